// Finds everything that holds code samples: the Markdown pages, and each engine's doc comments.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export interface Sample {
  /** `file:line`. */
  place: string;
  language: string;
  /** The name of the file that this sample is. */
  title?: string;
  code: string;
}

const FENCE = /^( *)(`{3,})(\w*)(?: +title="([^"]+)")?.*\n([^]*?)^\1\2$/gm;

function samplesIn(file: string, markdown: string): Sample[] {
  return [...markdown.matchAll(FENCE)].map(
    ({ 1: indent, 3: language, 4: title, 5: code, index }) => ({
      place: `${file}:${markdown.slice(0, index).split("\n").length}`,
      language: language!,
      title,
      code: code!.replace(new RegExp(`^${indent}`, "gm"), ""),
    }),
  );
}

function samplesInComments(file: string): Sample[] {
  const source = readFileSync(join(root, file), "utf8").replace(/^ *\*(?: |$)/gm, "");
  if (/@example.*\n(?!\s*```)/.test(source)) {
    const place = `${file}, an @example without a fence`;
    return [{ place, language: "", code: "" }];
  }
  return samplesIn(file, source);
}

function filesIn(folder: string, ending: string, recursive = false) {
  if (!existsSync(join(root, folder))) return [];
  const names = readdirSync(join(root, folder), { recursive, encoding: "utf8" });
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
}

const packages = readdirSync(join(root, "packages")).map((name) => `packages/${name}`);

export const markdownFiles = [".", "docs", ...packages]
  .flatMap((folder) => filesIn(folder, ".md"))
  .filter((file) => !file.endsWith("CHANGELOG.md"));

export const pages = [
  ...markdownFiles.map((name) => ({
    name,
    samples: samplesIn(name, readFileSync(join(root, name), "utf8")),
  })),
  ...packages.map((folder) => ({
    name: `${folder}/src`,
    samples: filesIn(`${folder}/src`, ".ts", true).flatMap(samplesInComments),
  })),
].filter(({ samples }) => samples.length > 0);
