import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type InkOptions, loadInk } from "@games/story/ink";
import { Compiler, CompilerOptions } from "inkjs/full";

/** Ink as compiled JSON, from inkjs's compiler. */
export function compile(
  source: string,
  { include = (name: string) => name, countAllVisits = false } = {},
): string {
  const errors: string[] = [];
  const files = { ResolveInkFilename: (name: string) => name, LoadInkFileContents: include };
  const onError = (message: string) => /^ERROR/.test(message) && errors.push(message);
  const options = new CompilerOptions(null, [], countAllVisits, onError, files);
  try {
    return new Compiler(source, options).Compile().ToJson() as string;
  } catch (cause) {
    throw new Error(errors.join("\n"), { cause });
  }
}

export function compileFile(file: string, countAllVisits = false): string {
  const read = (path: string) => readFileSync(path, "utf8").replace(/^\uFEFF/, "");
  const include = (name: string) => read(join(dirname(file), name));
  return compile(read(file), { include, countAllVisits });
}

export const ink = (source: string, options?: InkOptions) => loadInk(compile(source), options);

const folder = fileURLToPath(new URL("../fixtures/ink/", import.meta.url));

export const fixturePath = (name: string) => join(folder, name);

export const fixtureJson = (name: string) => compileFile(fixturePath(name));

export const FIXTURES = readdirSync(folder).filter((name) => name.endsWith(".ink"));

/** Within the reference data: the story, and an older copy of it that has a dead end. */
export const INTERCEPT = [
  "story/the-intercept/TheIntercept.ink",
  "story/the-intercept/TheIntercept-dead-end.ink",
] as const;

export const REFERENCE_STORIES = [
  ...INTERCEPT,
  "story/emoji/emoji.ink",
  "story/tsiolkov-sky/main.ink",
];
