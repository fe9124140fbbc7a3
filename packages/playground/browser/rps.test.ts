import { createRng } from "@games/rng";
import { classic, newGame, play, playOn, saveGame } from "@games/rps";
import { createBot } from "@games/rps/bots";
import { expect } from "vitest";
import { button, panel, savedGame, shows, startNewGame } from "./player.js";
import { test } from "./site.js";

test("a seeded match, reloaded on the way, ends as it does in Node", async ({ page }) => {
  await page.goto("rps.html?seed=tuesday");
  const bot = createBot("champion", createRng("tuesday").random);
  const person = createRng(2);
  let game = newGame({ firstTo: 10 });
  while (!game.over) {
    if (game.rounds === 5) await page.reload();
    const [move, botMove] = [person.pick(classic.moves), bot.move()];
    bot.observe({ bot: botMove, opponent: move });
    game = play(game, move, botMove);
    await button(page, new RegExp(move, "i")).click();
    expect(await savedGame(page)).toBe(saveGame(game));
  }

  await shows(page.getByRole("status"), "the match");
  expect(await button(page, "Rock").isDisabled()).toBe(true);
  const chart = page.getByRole("img", { name: `after ${game.rounds} rounds` });
  const line = await chart.locator(".score").getAttribute("d");
  expect(line!.split("L")).toHaveLength(game.rounds + 1);

  await button(page, "Play on").click();
  await button(page, "Rock").click();
  expect(await savedGame(page)).toBe(saveGame(play(playOn(game), "rock", bot.move())));
});

test("the champion names a habit, in a game that is played by its keys", async ({ page }) => {
  await page.goto("rps.html?seed=1");
  await startNewGame(page, "No end");
  await page.keyboard.type("r".repeat(20));
  await shows(page.getByRole("status"), "After round 20");
  await shows(panel(page, "Your habits"), "You favour rock.You100% 19 of 19Chance33% 6 of 19");

  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("p");
  await page.keyboard.up("p");
  await button(page, "New game").click();
  await page.keyboard.press("s");
  await shows(page.getByRole("status"), "After round 21");
});

test("cancelling a new game keeps the one in play", async ({ page }) => {
  await page.goto("rps.html");
  await button(page, "Rock").click();
  await button(page, "New game").click();
  await button(page, "Cancel").click();
  await button(page, "Rock").click();
  await shows(page.getByRole("status"), "After round 2");
});

test("a key that is pressed the moment a dialog closes plays a round", async ({ page }) => {
  await page.goto("rps.html");
  await button(page, "New game").click();
  await button(page, "Cancel").evaluate((cancel: HTMLElement) => {
    cancel.click();
    dispatchEvent(new KeyboardEvent("keydown", { key: "r" }));
  });
  await shows(page.getByRole("status"), "After round 1");
});
