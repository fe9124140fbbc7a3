// Compiles each package's source under its own tsconfig, which gives an engine neither Node nor the DOM.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

for (const name of readdirSync("packages")) {
  const args = ["node_modules/typescript/bin/tsc", "--project", `packages/${name}`];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
