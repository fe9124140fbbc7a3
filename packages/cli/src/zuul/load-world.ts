import { extname, resolve } from "node:path";
import { describe, didYouMean, listWords } from "@games/internal";
import * as zuul from "@games/zuul";
import * as worlds from "@games/zuul/worlds";
import { UsageError } from "../errors.js";
import { parseJson } from "../files/json-text.js";
import { lineFinder } from "../files/lines.js";
import { isModuleFile, runModuleFile } from "../files/module-file.js";
import { readTextFile } from "../files/text-file.js";
import { type Source, offsetOf, outlineOfLiterals } from "./outline.js";

const DEFAULT_WORLD = "last-minute";
const BUNDLED = new Map([
  [DEFAULT_WORLD, worlds.lastMinute],
  ["cloak", worlds.cloakOfDarkness],
  ["cloak-of-darkness", worlds.cloakOfDarkness],
]);

/** What a save keeps, so that the world can be found again from any folder. */
export function worldAddress(name = DEFAULT_WORLD): string {
  return BUNDLED.has(name.toLowerCase()) ? name.toLowerCase() : resolve(name);
}

/** A bundled world, or the one in a file. Each problem in a file is reported with its line. */
export async function loadWorld(name = DEFAULT_WORLD): Promise<zuul.World> {
  const bundled = BUNDLED.get(name.toLowerCase());
  if (bundled) return bundled;

  const read = readerFor(name);
  const text = readTextFile(name);
  const { data, outline, repeats } = await read(name, text);
  const problems = repeats
    .slice(0, 100)
    .map(({ key, offset }) => ({ offset, text: `the key ${describe(key)} is here twice.` }));
  try {
    const world = zuul.parseWorld(data);
    if (problems.length === 0) return world;
  } catch (error) {
    if (!(error instanceof zuul.ZuulError)) throw error;
    for (const { path, keys, message } of error.problems) {
      problems.push({
        offset: offsetOf(outline, keys),
        text: path ? `${path}: ${message}` : message,
      });
    }
  }
  const lineAt = lineFinder(text);
  const lines = problems
    .sort((one, other) => one.offset - other.offset)
    .map((it) => `${name}:${lineAt(it.offset)}: ${it.text}`);
  const heading = lines.length > 1 ? [`${name} has ${lines.length} problems.`] : [];
  throw new UsageError([...heading, ...lines].join("\n"));
}

function readerFor(file: string): (file: string, text: string) => Source | Promise<Source> {
  const extension = extname(file).toLowerCase();
  if (isModuleFile(file)) return readModule;
  if (extension === ".json") return readJson;
  if (extension === ".yaml" || extension === ".yml") {
    return async (name, text) => (await import("./yaml-source.js")).readYaml(name, text);
  }
  const advice =
    didYouMean(file, BUNDLED.keys()) ||
    ` Name ${listWords([DEFAULT_WORLD, "cloak"], "or")}, or a file that ends in .ts, .js, .json or .yaml.`;
  throw new UsageError(`there is no world ${describe(file)}.${advice}`);
}

function readJson(file: string, text: string): Source {
  return { data: parseJson(file, text), ...outlineOfLiterals(text) };
}

async function readModule(file: string, text: string): Promise<Source> {
  // The world is checked once the program has run, when its problems can be given their lines.
  const unchecked = { ...zuul, defineWorld: (world: unknown) => world };
  const data = await runModuleFile(file, {
    "@games/zuul": unchecked,
    "@games/zuul/worlds": worlds,
  });
  return { data, outline: outlineOfLiterals(text).outline, repeats: [] };
}
