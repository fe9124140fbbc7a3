// The champion against every sparring bot and three strong rivals: 100 matches each, or as given.
import { createRng } from "@games/rng";
import { type Estimate, playField } from "@games/rps/arena";
import { botNames } from "@games/rps/bots";
import { contextTree } from "../test/rivals/context-tree.js";
import { mindReader } from "../test/rivals/mind-reader.js";
import { reservoir } from "../test/rivals/reservoir.js";

const matches = Number(process.argv[2] ?? 100);
const opponents = [...botNames, contextTree, reservoir, mindReader];
const { matchups } = await playField("champion", opponents, createRng("strength").random, {
  matches,
});

const figure = ({ mean, high }: Estimate): string =>
  `${mean.toFixed(1)} ± ${(high - mean).toFixed(1)}`;
console.log(`The champion's score in 1,000 rounds, over ${matches} matches, with 95% intervals:`);
console.table(Object.fromEntries(matchups.map((matchup) => [matchup.opponent, figure(matchup)])));
