// Installs the packages into empty projects, from tarballs and from a git URL, and uses them there.
import assert from "node:assert/strict";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ENGINES, PUBLISHED, entriesOf } from "./packages.js";
import { emptyFolder, run } from "./shell.js";

const TSC = resolve("node_modules/typescript/bin/tsc");
const specifiers = ENGINES.flatMap(entriesOf).map(({ specifier }) => specifier);

function installAndUse(name, sources) {
  const project = emptyFolder();
  writeFileSync(join(project, "package.json"), '{ "private": true }');
  run(project, "npm", ["install", "--no-audit", "--no-fund", ...sources]);

  // One program, compiled both as ESM and as CJS, with every entry imported.
  const imports = specifiers.map((specifier) => `import "${specifier}";\n`).join("");
  for (const extension of ["mts", "cts"]) {
    cpSync(".ci/consumer.ts", join(project, `consumer.${extension}`));
    writeFileSync(join(project, `entries.${extension}`), imports);
  }
  const sourceFiles = readdirSync(project).filter((file) => /\.[cm]ts$/.test(file));
  run(project, "node", [TSC, "--strict", "--module", "node16", "--lib", "es2022", ...sourceFiles]);
  for (const file of sourceFiles) run(project, "node", [file.replace(/ts$/, "js")]);

  const games = (args, input) => run(project, "node_modules/.bin/games", args, input);
  assert.match(games(["rps", "--seed", "1"], "1\ny\n2\nn\n"), /We have matched wits 2 times/);
  assert.match(games(["yahtzee", "--computer", "optimal", "--computer", "easy"], "\n"), /Yahtzee/);
  assert.match(games(["zuul", "map", "--format", "svg"]), /<svg/);
  writeFileSync(join(project, "hello.ink"), "Hello.\n* Leave\n-> END\n");
  assert.match(games(["story", "hello.ink"], "1\n"), /Hello\./);
  console.log(`Installed from ${name}: TypeScript, ESM, CJS and the games command all work.`);
}

const tarballs = emptyFolder();
const workspaces = PUBLISHED.map((name) => `--workspace=packages/${name}`);
run(".", "npm", ["pack", "--pack-destination", tarballs, ...workspaces]);
installAndUse(
  "tarballs",
  readdirSync(tarballs).map((file) => join(tarballs, file)),
);
installAndUse("a git URL", [`git+${pathToFileURL(".").href}`]);
