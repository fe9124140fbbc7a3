import { expect } from "vitest";
import { button, shows } from "./player.js";
import { test } from "./site.js";

test("the docs' search finds a function, whose page has an example", async ({ page }) => {
  await page.goto("../index.html");
  await button(page, "Search").click();
  await expect
    .poll(() => page.locator("#tsd-search-status").textContent())
    .not.toContain("Preparing");
  await page.getByRole("combobox", { name: /search/i }).fill("diceOdds");
  await page.getByRole("option", { name: "diceOdds" }).first().getByRole("link").click();
  await shows(page.getByRole("heading", { level: 1 }), "diceOdds");
  await page.getByRole("heading", { name: "Example" }).waitFor();
});

test("the docs and the playground link to each other, and share a theme", async ({ page }) => {
  await page.goto("../index.html");
  await page.getByRole("link", { name: "Play in the browser" }).first().click();
  await page.getByRole("main").getByRole("link", { name: "Dice" }).click();
  await button(page, "Switch between light and dark").click();
  await page.reload();
  await page.getByRole("main").waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe("dark");
  await page.getByRole("link", { name: "Docs" }).click();
  await button(page, "Search").waitFor();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
});
