// Holds one contender, alone in this process. At each message, it takes a turn and answers with its
// median nanoseconds a draw.

import { Bench } from "tinybench";
import { CASES } from "./cases.js";

/** A batch lasts about this long: far above the clock's grain, and below a scheduler's slice. */
const BATCH_MILLISECONDS = 0.25;
const TURN_MILLISECONDS = 10;

function sumOfDraws(draw: () => number, count: number): number {
  let sum = 0;
  for (let done = 0; done < count; done++) sum += draw();
  return sum;
}

/** The median time of a batch, in milliseconds. */
function timeBatches(draw: () => number, count: number, time: number): number {
  const bench = new Bench({ time, iterations: 5, warmup: false, throws: true });
  bench.add(
    "batch",
    () => {
      // Using the sum keeps the compiler from dropping the draws.
      if (!Number.isFinite(sumOfDraws(draw, count))) throw new Error("A draw was not a number");
    },
    { async: false },
  );
  const { result } = bench.runSync()[0]!;
  if (result.state !== "completed") throw new Error(`The timing ended as ${result.state}`);
  return result.latency.p50;
}

const [caseName, peerName] = process.argv.slice(2);
const { ours, peers } = CASES[caseName!]!;
const draw = await (peerName ? peers[peerName]! : ours)();

// Finding the size of a batch is also the warm-up.
let count = 10;
for (let step = 0; step < 4; step++) {
  count = Math.ceil((count * BATCH_MILLISECONDS) / timeBatches(draw, count, step === 0 ? 2 : 25));
}
process.on("message", () => {
  process.send!((timeBatches(draw, count, TURN_MILLISECONDS) * 1e6) / count);
});
process.send!("ready");
