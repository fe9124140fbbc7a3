// Fits the champion's prior on people, writes it into the source, and reports what it is worth.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { estimateOf, measure } from "../src/arena/estimate.js";
import {
  EARLY_ROUNDS,
  type ReplayScore,
  crossValidate,
  fitPrior,
  parseHumanGames,
  replay,
} from "./human-games.js";

const FOLDS = 10;

function figure(values: readonly number[]): string {
  const { mean, high } = estimateOf(measure(values));
  return `${mean.toFixed(3)} ± ${(high - mean).toFixed(3)}`;
}

function summary(scores: readonly ReplayScore[]): Record<string, string> {
  return {
    "whole game": figure(scores.map(({ whole }) => whole)),
    [`first ${EARLY_ROUNDS} rounds`]: figure(scores.map(({ early }) => early)),
  };
}

const folder = process.env.GAMES_DATA;
if (!folder) {
  console.error("Set GAMES_DATA to the folder that holds rps/human-games.json.");
  process.exit(2);
}
const games = parseHumanGames(readFileSync(join(folder, "rps/human-games.json"), "utf8"));
const prior = fitPrior(games);

writeFileSync(
  new URL("../src/bots/champion/human-prior.ts", import.meta.url),
  `// Written by \`npm run fit-prior\`, from ${games.length} games in the data (CC0) of Brockbank, E. and Vul, E.
// (2024), "Repeated rock, paper, scissors play reveals limits in adaptive sequential behavior",
// Cognitive Psychology 151, 101654.
import { type Prior } from "./prior.js";

export const HUMAN_PRIOR: Prior = [
${prior.map((row) => `  [${row.join(", ")}],\n`).join("")}];
`,
);

const flat = fitPrior([]);
console.log(`Points a round on ${games.length} games, with 95% intervals:`);
console.table({
  [`${FOLDS}-fold cross-validation`]: summary(crossValidate(games, FOLDS)),
  "fitted to all games": summary(games.map((game) => replay(game, prior))),
  "no prior": summary(games.map((game) => replay(game, flat))),
});
