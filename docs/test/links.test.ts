import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { brokenLinks } from "../site/links.js";

test("the link check finds each kind of broken link, and passes sound ones", () => {
  const site = mkdtempSync(join(tmpdir(), "games-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  const links = ["#top", "./", "https://example.com", "gone.html", "#gone", "/index.html"];
  const anchors = links.map((link) => `<a href="${link}">`).join("");
  writeFileSync(join(site, "index.html"), `<h1 id="top">${anchors}<img src="https://example.com">`);

  expect(brokenLinks(site)).toEqual([
    "index.html: gone.html does not exist",
    "index.html: #gone names no heading",
    "index.html: /index.html leaves the site",
    "index.html: https://example.com loads from the network",
  ]);
});
