// Solves the official rules, and writes the table that `createCoach()` ships with.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { saveTable } from "../src/coach/save.js";
import { Table } from "../src/coach/table.js";
import { ruleSets } from "../src/rules.js";

/** Steps of 1/4096 of a point. Each further place adds about 40 KB. */
const PLACES = 12;

const bytes = saveTable(Table.solve(ruleSets.official, undefined, PLACES));
const base64 = Buffer.from(bytes).toString("base64").replace(/=+$/, "");

const folder = new URL("../src/coach/generated/", import.meta.url);
const draft = new URL(`official-table.${process.pid}.tmp`, folder);
mkdirSync(folder, { recursive: true });
writeFileSync(
  draft,
  `// Made by scripts/generate-table.ts.\nexport const OFFICIAL_TABLE: string = "${base64}";\n`,
);
renameSync(draft, new URL("official-table.ts", folder));
