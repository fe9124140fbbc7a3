import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { UsageError } from "../../errors.js";
import { readTextFile } from "../../files/text-file.js";
import type { Launch } from "./outside-bot.js";

/**
 * A program that speaks the line protocol for a module. The module gets a process of its own so
 * that an endless loop or a call to `process.exit` costs it the match and no more.
 */
const HOST = String.raw`
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";

const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
process.on("uncaughtException", (error) => {
  console.error(String(error).split("\n")[0]);
  process.exit(1);
});

const [url, rulesJson] = process.argv.slice(1);
const rules = JSON.parse(rulesJson);
const { default: create } = await import(url);
if (typeof create !== "function") throw new Error("its default export is not a function");

let player, words, draws = 0;
const moveOf = (word) => rules.moves[words.indexOf(word)];
for await (const line of createInterface({ input: process.stdin })) {
  const [command, first, second, ...rest] = line.split(" ");
  if (command === "match") {
    const bytes = () => createHash("sha256").update(second + " " + draws++).digest();
    words = rest;
    player = await create(() => bytes().readUIntBE(0, 6) / 2 ** 48, rules, Number(first));
  } else if (command === "move") {
    answer((String(await player.move()).replace(/\s/g, "_") || "nothing") + "\n");
  } else {
    await player.observe?.({ bot: moveOf(first), opponent: moveOf(second) });
  }
}
await player.close?.();
process.exit();
`;

export function launchModule(file: string): Launch {
  if (!/\.[cm]?js$/i.test(file)) {
    throw new UsageError(`${file} is not a .js, .mjs or .cjs file. Enter others with --program.`);
  }
  // A file that cannot be read is a slip in the command, not a forfeit.
  readTextFile(file);
  const { href } = pathToFileURL(resolve(file));
  return {
    command: process.execPath,
    args: (rules) => ["--input-type=module", "--eval", HOST, href, JSON.stringify(rules)],
  };
}
