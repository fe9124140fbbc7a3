import { readFileSync } from "node:fs";
import { parseWorld } from "@games/zuul";
import fc from "fast-check";
import { deepFreeze } from "../../internal/test/deep-freeze.js";

export const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** A world that uses the whole format, with names chosen to trip a parser. */
export const ferry = parseWorld(deepFreeze(JSON.parse(fixture("ferry.json"))));

const from = (words: string) => fc.constantFrom(...words.split("|"));
const noun = from(
  "lamp|key|tin key|brass|keys|all|all but cap|it|them|him|basket|ship|bench|door|cap|scarf|" +
    "ferryman|net|till|shilling|clapper|bread and butter|lamp and cap|lnatern|the red one",
);
const join = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((it) => it.join(" "));
const command = fc.oneof(
  from("n|s|e|w|u|d|sw|ne|aboard|go back|go to quay|go to market|look|i|z|take|drop|put|give cap"),
  from("undo|again|oops lamp|yes|both|1|tin|help|score|quit|never mind|use brass key|"),
  join(from("take|drop|x|open|close|use|light|wear|remove|unlock|ring|talk to|look in"), noun),
  join(from("put|take|give|unlock|ask"), noun, from("in|on|from|to|with|about"), noun),
);

/** A line that a player of the ferry might type: sensible, mistaken or half finished. */
export const ferryLine = fc.oneof(
  { weight: 5, arbitrary: command },
  { weight: 1, arbitrary: join(command, from("then|and|,|."), command) },
);
export const ferryLines = fc.array(ferryLine, { maxLength: 40, size: "max" });
