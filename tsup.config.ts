// The build of every engine. It runs in the package's folder, and makes one entry for each export.
import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as { exports: object };
const entries = Object.keys(exports)
  .filter((subpath) => subpath !== "./package.json")
  .map((subpath) => [subpath.slice(2) || "index", `src/${subpath}/index.ts`] as const);

export default defineConfig({
  entry: Object.fromEntries(entries),
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  // Without splitting, each CJS subpath would have its own copy of the rules and the error class.
  splitting: true,
  // This has Rollup write the CJS chunks. Sucrase, the default, breaks `a ?? (yield* b)`.
  treeshake: true,
  noExternal: ["@games/internal"],
  dts: { resolve: ["@games/internal"], compilerOptions: { ignoreDeprecations: "6.0" } },
  clean: true,
});
