// Times and weighs the built package. An argument selects the cases whose name it matches.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { CASES, type Time } from "./cases.js";

type Result = Time & { readonly megabytes: number };

/** The case that each is measured against. */
const PEERS: Readonly<Record<string, string>> = {
  "solve, official": "plain solver, official",
  "solve, official, without WebAssembly": "plain solver, official",
  "distribution, empty card": "distribution, baseline",
};
const MOST_ROUNDS = 7;

function roundsOf(name: string): number {
  return name.startsWith("plain") || name.startsWith("slowest") ? 3 : MOST_ROUNDS;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function measure(name: string): Result {
  const args = [here("generated/measure.js"), name];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as Result;
}

/** The median of each figure. Cases take turns, so a busy spell does not fall on one alone. */
function measureAll(names: readonly string[]): Map<string, Result> {
  const runs = new Map(names.map((name): [string, Result[]] => [name, []]));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const [name, results] of runs) {
      if (round < roundsOf(name)) results.push(measure(name));
    }
  }
  return new Map(
    [...runs].map(([name, results]) => {
      const median = (figure: keyof Result): number =>
        results.map((result) => result[figure]).sort((low, high) => low - high)[
          results.length >> 1
        ]!;
      return [name, { clock: median("clock"), cpu: median("cpu"), megabytes: median("megabytes") }];
    }),
  );
}

function printSize(entry: string): void {
  const { outputFiles } = buildSync({
    entryPoints: [here(`../dist/${entry}.js`)],
    bundle: true,
    format: "esm",
    write: false,
  });
  const kilobytes = gzipSync(outputFiles[0]!.contents).length / 1000;
  console.log(`dist/${entry}.js with its imports, gzipped: ${kilobytes.toFixed(1)} KB`);
}

// Plain JavaScript, so that no TypeScript loader is timed or weighed.
buildSync({
  entryPoints: [here("measure.ts")],
  outdir: here("generated"),
  tsconfig: here("../../../tsconfig.json"),
  external: ["@games/yahtzee"],
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
});

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]!.model}\n`);
const selection = new RegExp(process.argv[2] ?? "");
const results = measureAll(Object.keys(CASES).filter((name) => selection.test(name)));
console.log("| Case | Clock, ms | CPU, ms | Peer's CPU ÷ CPU | Peak memory, MB |");
console.log("| --- | ---: | ---: | ---: | ---: |");
for (const [name, { clock, cpu, megabytes }] of results) {
  const times = [clock, cpu].map((time) => time.toFixed(time < 1 ? 3 : 0));
  const peer = results.get(PEERS[name] ?? "");
  const ratio = peer ? `${(peer.cpu / cpu).toFixed(1)}×` : "";
  console.log(`| ${[name, ...times, ratio, megabytes.toFixed(0)].join(" | ")} |`);
}
console.log();

printSize("index");
printSize("coach");
