// What the champion costs: CPU time for a move and what is learned from it, and memory as it plays.
// `--peers FILE` times the bots that a module exports beside it. Their players must not be async.
import { parseArgs } from "node:util";
import { createRng } from "@games/rng";
import { type Rules, classic, lizardSpock } from "@games/rps";
import { type Player } from "@games/rps/arena";
import { createBot } from "@games/rps/bots";
import { outsideEntrants } from "./outside.js";

const MATCH = 1000;
const MATCHES = 101;
const STRETCH = 100_000;
const STRETCHES = 10;

const { values } = parseArgs({ options: { peers: { type: "string" } } });
const peers = values.peers ? await outsideEntrants(values.peers) : [];
const rng = createRng("cost");

/** Microseconds a round against a random opponent, with whatever it takes to get the player. */
function timeRounds(playerOf: () => Player<string>, { moves }: Rules, rounds: number): number {
  const start = process.cpuUsage();
  const player = playerOf();
  for (let round = 0; round < rounds; round++) {
    player.observe?.({ bot: player.move() as string, opponent: rng.pick(moves) });
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / rounds;
}

function kilobytesInUse(): number {
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 1000);
}

/** The players take turns, match by match, so that a change in the machine's load hits them all. */
function reportMatches(rules: Rules, players: readonly [string, () => Player<string>][]): void {
  const turns = Array.from({ length: MATCHES }, () =>
    players.map(([, playerOf]) => timeRounds(playerOf, rules, MATCH)),
  );
  const medians = players.map(
    (_, index) => turns.map((times) => times[index]!).sort((a, b) => a - b)[MATCHES >> 1]!,
  );
  for (const [index, [name]] of players.entries()) {
    const ratio = `; the champion takes ${(medians[0]! / medians[index]!).toFixed(2)} of that`;
    const time = `${medians[index]!.toFixed(1)} µs a move`;
    console.log(`  ${name}, ${rules.name}: ${time}${index > 0 ? ratio : ""}`);
  }
}

const bot = createBot("champion", rng.random);
const stretches = Array.from({ length: STRETCHES }, (_, index) => ({
  rounds: (index + 1) * STRETCH,
  "µs a move": Number(timeRounds(() => bot, classic, STRETCH).toFixed(1)),
  "process kB": kilobytesInUse(),
  "save kB": Math.round(JSON.stringify(bot.save()).length / 1000),
}));
console.log("One champion, for a million rounds:");
console.table(stretches);

console.log(`A fresh bot for each match of ${MATCH} rounds (median of ${MATCHES}):`);
reportMatches(classic, [
  ["champion", () => createBot("champion", rng.random)],
  ...peers.map((peer): [string, () => Player<string>] => [
    peer.name,
    () => peer.create(rng.random, classic, MATCH) as Player<string>,
  ]),
]);
reportMatches(lizardSpock, [["champion", () => createBot("champion", rng.random, lizardSpock)]]);
