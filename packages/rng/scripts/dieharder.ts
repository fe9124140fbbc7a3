// Runs dieharder on the generator's streams, and fails if any of its tests does.
//
//   npm run dieharder -w packages/rng -- [--all | --test NUMBER...] [raw] [seeds] [forks]
//
// By default it runs each test that dieharder rates "Good", which takes minutes. `--all` runs the
// whole battery (`dieharder -a`), which takes hours. `--test` looks again at a weak result: it runs
// that test with more and more samples, until it passes or fails outright.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { parseArgs } from "node:util";
import { createRng } from "@games/rng";

const STREAMS: Record<string, () => () => number> = {
  /** The words of one generator. */
  raw() {
    const rng = createRng(1);
    return () => rng.uint32();
  },
  /** The first word of seeds 0, 1, 2, … */
  seeds() {
    let seed = 0;
    return () => createRng(seed++).uint32();
  },
  /** A word from each of 1,024 forks in turn, labelled 0, 1, 2, … */
  forks() {
    const parent = createRng(1);
    const forks = Array.from({ length: 1024 }, (_, label) => parent.fork(label));
    let turn = 0;
    return () => forks[(turn = (turn + 1) % 1024)]!.uint32();
  },
};

const PLAIN_TESTS = [
  0, 1, 2, 3, 4, 8, 9, 10, 11, 12, 13, 15, 16, 100, 101, 102, 204, 205, 206, 207, 208, 209,
];
/** The tests that take a tuple size or a lag, and those to run them with. */
const TUPLE_TESTS = { 200: [1, 2, 3, 4], 201: [2, 3], 202: [2, 3, 4, 5], 203: [0, 1] };
/** With its usual 100 samples, the GCD test would read as many words as all the others. */
const GCD_TEST = ["-d", "17", "-p", "10"];

const GOOD_TESTS = [
  ...PLAIN_TESTS.map((test) => ["-d", `${test}`]),
  ...Object.entries(TUPLE_TESTS).flatMap(([test, sizes]) =>
    sizes.map((size) => ["-d", test, "-n", `${size}`]),
  ),
  GCD_TEST,
];

function* blocks(nextWord: () => number): Generator<Uint8Array> {
  for (;;) {
    const words = new Uint32Array(1 << 16);
    for (let at = 0; at < words.length; at++) words[at] = nextWord();
    yield new Uint8Array(words.buffer);
  }
}

/** Prints each line of results as it comes, and returns their verdicts. */
async function runTest(name: string, nextWord: () => number, test: string[]): Promise<string[]> {
  const child = spawn("dieharder", ["-g", "200", ...test], { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  closed.catch(() => {
    console.error("Cannot start dieharder. On Debian and Ubuntu: apt install dieharder");
    process.exit(2);
  });
  const source = Readable.from(blocks(nextWord), { objectMode: false });
  // The stream is endless, so dieharder always ends by closing the pipe.
  source.pipe(child.stdin).on("error", () => source.destroy());

  const verdicts = [];
  for await (const line of createInterface(child.stdout)) {
    const verdict = /PASSED|WEAK|FAILED/.exec(line)?.[0];
    if (!verdict) continue;
    console.log(name.padEnd(6) + line.trimEnd());
    verdicts.push(verdict);
  }
  const [status] = await closed;
  source.destroy();
  if (status !== 0 || verdicts.length === 0)
    throw new Error(`dieharder ${test.join(" ")} broke off`);
  return verdicts;
}

const { values, positionals } = parseArgs({
  options: { all: { type: "boolean" }, test: { type: "string", multiple: true } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(STREAMS);
if (!names.every((name) => Object.hasOwn(STREAMS, name))) {
  console.error(`The streams are: ${Object.keys(STREAMS).join(", ")}`);
  process.exit(2);
}

const retests = values.test?.map((test) => ["-d", test, "-k", "2", "-Y", "1"]);

for (const name of names) {
  const nextWord = STREAMS[name]!();
  const verdicts: string[] = [];
  for (const test of values.all ? [["-a"]] : (retests ?? GOOD_TESTS)) {
    verdicts.push(...(await runTest(name, nextWord, test)));
  }
  const count = (verdict: string): number => verdicts.filter((each) => each === verdict).length;
  console.log(
    `${name}: ${count("PASSED")} passed, ${count("WEAK")} weak, ${count("FAILED")} failed`,
  );
  if (count("FAILED") > 0) process.exitCode = 1;
}
