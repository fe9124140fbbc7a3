// Times and weighs the built package. An argument selects the cases whose name contains it.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { CASES, type Time } from "./cases.js";

type Result = Time & { readonly megabytes: number };

const [PLAIN, OURS] = ["plain solver, official", "solve, official"];
const ROUNDS: Readonly<Record<string, number>> = {
  [PLAIN]: 3,
  [OURS]: 3,
  "import and first advice": 7,
  "later advice, mean": 3,
};

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function measure(name: string): Result {
  const args = [here("generated/measure.js"), name];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as Result;
}

/** The median of each figure. Cases take turns, so a busy spell does not fall on one alone. */
function measureAll(names: readonly string[]): Map<string, Result> {
  const runs = new Map(names.map((name): [string, Result[]] => [name, []]));
  for (let round = 0; round < Math.max(...Object.values(ROUNDS)); round++) {
    for (const [name, results] of runs) {
      if (round < (ROUNDS[name] ?? 1)) results.push(measure(name));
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
console.log("| Case | Clock, ms | CPU, ms | Peak memory, MB |\n| --- | ---: | ---: | ---: |");
const results = measureAll(
  Object.keys(CASES).filter((name) => name.includes(process.argv[2] ?? "")),
);
for (const [name, { clock, cpu, megabytes }] of results) {
  const times = [clock, cpu].map((time) => time.toFixed(time < 1 ? 3 : 0));
  console.log(`| ${[name, ...times, megabytes.toFixed(0)].join(" | ")} |`);
}
console.log();

const [plain, ours] = [results.get(PLAIN), results.get(OURS)];
if (plain && ours) {
  const ratio = (figure: keyof Time): string => `${(plain[figure] / ours[figure]).toFixed(2)}×`;
  console.log(`solve against the plain solver: ${ratio("clock")} by clock, ${ratio("cpu")} by CPU`);
}
printSize("index");
printSize("coach");
