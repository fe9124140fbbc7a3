import { createRng } from "@games/rng";
import { diceOdds, formatRoll, rollDice } from "@games/rng/dice";
import { expect } from "vitest";
import { MARKUP, button, panel, shows, tabTo } from "./player.js";
import { test } from "./site.js";

test("seeded rolls, with a reload between them, are those of Node", async ({ page }) => {
  await page.goto("dice.html?seed=42");
  const rng = createRng(42);
  for (const notation of ["4d6kh3+2", "3d6!", "8d10>=7", "4dF"]) {
    await page.getByLabel("Notation").fill(notation);
    await page.keyboard.press("Enter");
    const expected = formatRoll(rollDice(rng, notation));
    await shows(panel(page, "Table"), expected);
    await page.reload();
    await shows(panel(page, "Table"), expected);
  }
});

test("the chart has a bar for each total, which the keyboard can read", async ({ page }) => {
  await page.goto("dice.html");
  await page.getByLabel("Notation").fill("2d6");
  const odds = panel(page, "Odds of 2d6");
  await shows(odds, "7: 16.67%");
  await expect.poll(() => odds.locator(".bar").count()).toBe(11);
  await tabTo(page.getByRole("slider"));
  await page.keyboard.press("ArrowRight");
  expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe(
    "8: 13.89%. 8 or more: 41.67%",
  );
});

test("every example has the mean that Node gives, in a chart that can be read", async ({
  page,
}) => {
  await page.goto("dice.html");
  await shows(panel(page, "Try one"), "Fate dice");
  for (const example of await panel(page, "Try one").getByRole("button").all()) {
    await example.click();
    const { notation, mean } = diceOdds(await page.getByLabel("Notation").inputValue());
    const odds = panel(page, `Odds of ${notation}`);
    await shows(odds, `Mean${mean.toLocaleString("en", { maximumFractionDigits: 2 })}`);
    expect(await odds.locator(".bar").count()).toBeLessThanOrEqual(120);
  }
});

test("totals that are far apart get a bar each, and many totals share one", async ({ page }) => {
  await page.goto("dice.html");
  await page.getByLabel("Notation").fill("d2 * 1000");
  await shows(panel(page, /^Odds/), "1,000: 50.00%");
  await page.getByLabel("Notation").fill("d1000 * 5");
  await shows(panel(page, /^Odds/), "2,480 to 2,520: 0.90%");
});

test("bad notation gets its reason, as text, and the next is plotted", async ({ page }) => {
  await page.goto("dice.html");
  await page.getByLabel("Notation").fill(`2d6 ${MARKUP}`);
  await button(page, "Roll").click();
  await shows(panel(page, "Table"), "column");
  await shows(panel(page, "Odds"), "no odds");
  expect(await page.getByLabel("Notation").getAttribute("aria-invalid")).toBe("true");
  await page.getByLabel("Notation").fill("7");
  await shows(panel(page, "Odds of 7"), "7: 100.00%");
});
