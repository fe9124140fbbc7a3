import { createRng } from "@games/rng";
import {
  type Game,
  type Move,
  boxLabels,
  newGame,
  play,
  saveGame,
  simpleMove,
  totals,
} from "@games/yahtzee";
import { createCoach } from "@games/yahtzee/coach";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import {
  button,
  hasFocus,
  panel,
  savedGame,
  settled,
  shows,
  startNewGame,
  tabTo,
} from "./player.js";
import { test } from "./site.js";

async function diceOn(page: Page): Promise<{ face: number; isHeld: boolean }[]> {
  return button(page, /^Keep die/).evaluateAll((dice) =>
    dice.map((die) => ({
      face: Number(die.ariaLabel!.at(-1)),
      isHeld: die.ariaPressed === "true",
    })),
  );
}

async function click(page: Page, move: Move): Promise<void> {
  if ("score" in move) return button(page, new RegExp(`in ${boxLabels[move.score]}$`)).click();
  const toKeep = [...move.keep];
  for (const [place, { face, isHeld }] of (await diceOn(page)).entries()) {
    const isWanted = toKeep.includes(face);
    if (isWanted) toKeep.splice(toKeep.indexOf(face), 1);
    if (isWanted !== isHeld)
      await button(page, /^Keep die/)
        .nth(place)
        .click();
  }
  await button(page, "Roll").click();
}

test("a seeded game, reloaded on the way, ends as it does in Node", async ({ page }) => {
  await page.goto("yahtzee.html?seed=7");
  await startNewGame(page, "Pip");
  const { random } = createRng(7);
  let game: Game = newGame({ players: ["You", "Pip"] });
  while (!game.over) {
    let move = simpleMove(game);
    if (game.current === 0) {
      if ("keep" in move) move = { keep: move.keep.toSorted() };
      await expect.poll(() => savedGame(page)).toBe(saveGame(game));
      if (game.round === 6) await page.reload();
      await settled(page);
      await click(page, move);
    }
    game = play(game, move, random);
  }

  await shows(panel(page, "Coach"), "You found the best move in");
  expect(await savedGame(page)).toBe(saveGame(game));
  const cells = page.getByRole("row", { name: "Total" }).getByRole("cell");
  expect(await cells.allTextContents()).toEqual(
    game.players.map(({ card }) => `${totals(card).total}`),
  );
  await shows(panel(page, "Table"), game.winners[0] === 0 ? "You win" : "Pip wins");
});

test("the coach ranks the moves and gives the chance of winning, as in Node", async ({ page }) => {
  await page.goto("yahtzee.html?seed=1");
  await button(page, "Roll").click();
  const coach = createCoach();
  const { random } = createRng(1);
  let game = play(newGame({ players: ["You", "Shark"] }), { keep: [] }, random);
  const advice = coach.advise({ card: {}, dice: game.dice, rollsLeft: 2 });

  const moves = page.getByRole("list", { name: "Best moves" }).getByRole("button");
  await shows(moves.nth(0), advice[0]!.expected.toFixed(1));
  await shows(moves.nth(3), advice[3]!.expected.toFixed(1));
  await shows(panel(page, "Coach"), `${(100 * coach.winChance(game)).toFixed(1)}%`);

  await moves.nth(1).click();
  await click(page, { score: "chance" });
  game = play(play(game, advice[1]!.move, random), { score: "chance" });
  while (game.current === 1) game = play(game, coach.bestMove(game), random);
  await expect.poll(() => savedGame(page)).toBe(saveGame(game));
});

test("a turn needs only the keyboard, and a held die stays in its place", async ({ page }) => {
  await page.goto("yahtzee.html?seed=1");
  await tabTo(button(page, "Roll"));
  await page.keyboard.press("Enter");
  expect((await diceOn(page)).map(({ face }) => face)).toEqual([3, 5, 6, 2, 5]);

  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const dice = await diceOn(page);
  expect(dice.map(({ isHeld }) => isHeld)).toEqual([false, false, false, false, true]);
  expect(dice[4]!.face).toBe(5);

  await tabTo(button(page, /in Fives$/));
  await page.keyboard.press("Enter");
  expect(await hasFocus(button(page, "Roll"))).toBe(true);
  await shows(panel(page, "Table"), "Round 2 of 13");
});

test("other rules are solved in a worker, with progress, while play goes on", async ({ page }) => {
  await page.goto("yahtzee.html?seed=1");
  await settled(page);
  await startNewGame(page, "Yatzy");
  await page.locator("progress[value]").waitFor({ state: "attached" });
  await button(page, "Roll").click();
  await button(page, "Score 10 in One pair").waitFor();
  await page.getByRole("list", { name: "Best moves" }).waitFor();
});
