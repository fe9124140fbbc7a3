// What the champion costs: CPU time for a move and what is learned from it, and memory as it plays.
import { createRng } from "@games/rng";
import { type Rules, classic, lizardSpock } from "@games/rps";
import { type Bot, createBot } from "@games/rps/bots";

const MATCH = 1000;
const MATCHES = 41;
const STRETCH = 100_000;
const STRETCHES = 10;

const rng = createRng("cost");

/** Microseconds a round, against a random opponent. */
function timeRounds(bot: Bot<string>, rounds: number): number {
  const start = process.cpuUsage();
  for (let round = 0; round < rounds; round++) {
    bot.observe({ bot: bot.move(), opponent: rng.pick(bot.rules.moves) });
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / rounds;
}

function timeMatches(rules: Rules): number {
  const times = Array.from({ length: MATCHES }, () =>
    timeRounds(createBot("champion", rng.random, rules), MATCH),
  );
  return times.sort((a, b) => a - b)[MATCHES >> 1]!;
}

function kilobytesInUse(): number {
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 1000);
}

const bot = createBot("champion", rng.random);
const stretches = Array.from({ length: STRETCHES }, (_, index) => ({
  rounds: (index + 1) * STRETCH,
  "µs a move": Number(timeRounds(bot, STRETCH).toFixed(1)),
  "process kB": kilobytesInUse(),
  "save kB": Math.round(JSON.stringify(bot.save()).length / 1000),
}));
console.log("One champion, for a million rounds:");
console.table(stretches);

console.log(`A fresh champion for each match of ${MATCH} rounds (median of ${MATCHES}):`);
for (const rules of [classic, lizardSpock]) {
  console.log(`  ${rules.name}: ${timeMatches(rules).toFixed(1)} µs a move`);
}
