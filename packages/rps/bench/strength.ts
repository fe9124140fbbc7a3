// The champion's score against a field: the sparring bots and three strong rivals, or the bots that
// `--field FILE` exports. `--matches` and `--seed` change the sample.
import { parseArgs } from "node:util";
import { createRng } from "@games/rng";
import { type Estimate, playField } from "@games/rps/arena";
import { botNames } from "@games/rps/bots";
import { contextTree } from "../test/rivals/context-tree.js";
import { mindReader } from "../test/rivals/mind-reader.js";
import { reservoir } from "../test/rivals/reservoir.js";
import { outsideEntrants } from "./outside.js";

const { values } = parseArgs({
  options: {
    field: { type: "string" },
    matches: { type: "string", default: "100" },
    seed: { type: "string", default: "held-out" },
  },
});
const opponents = values.field
  ? await outsideEntrants(values.field)
  : [...botNames, contextTree, reservoir, mindReader];
const standing = await playField("champion", opponents, createRng(values.seed).random, {
  matches: Number(values.matches),
});
const [forfeit] = standing.forfeits;
if (forfeit) throw new Error(`${forfeit.name} forfeited, which voids the run: ${forfeit.reason}`);

const row = ({ mean, low, high }: Estimate): Record<string, string> => ({
  mean: mean.toFixed(1),
  "95% interval": `${low.toFixed(1)} to ${high.toFixed(1)}`,
});
console.log(`The champion's score in 1,000 rounds, over ${values.matches} matches:`);
console.table(
  Object.fromEntries(standing.matchups.map((matchup) => [matchup.opponent, row(matchup)])),
);
console.table({
  return: row(standing.return),
  exploitability: row(standing.exploitability),
  aggregate: row(standing.aggregate),
});
