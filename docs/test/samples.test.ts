// Compiles and runs every code sample in the docs. CONTRIBUTING.md says how to write one.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { withAssertions } from "./claims.js";
import { compileErrors } from "./compile.js";
import { runConsole } from "./console.js";
import { type Sample, pages, root } from "./pages.js";
import { expectKnownCommands } from "./shell.js";

const SHOWN_ONLY = ["text", "mermaid"];
const isTypeScript = ({ language }: Sample) => language === "ts" || language === "tsx";

for (const { name, samples } of pages) {
  test(`the samples in ${name} compile and run as shown`, async () => {
    // Inside the repository, where the packages resolve.
    mkdirSync(join(root, ".scratch"), { recursive: true });
    const scratch = mkdtempSync(join(root, ".scratch/docs-"));
    const log = vi.spyOn(console, "log").mockReturnValue();
    onTestFinished(() => {
      log.mockRestore();
      process.chdir(root);
      rmSync(scratch, { recursive: true });
    });

    const toCompile = new Map<string, string>();
    const failures: string[] = [];
    let folder = join(scratch, "0");
    for (const [index, sample] of samples.entries()) {
      // A file that the page rewrites goes in a copy of the folder, as modules load only once.
      if (sample.title && existsSync(join(folder, sample.title))) {
        cpSync(folder, (folder = join(scratch, `${index}`)), { recursive: true });
      }
      const path = join(folder, sample.title ?? `sample-${index}.${sample.language}`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, sample.code);
      if (isTypeScript(sample)) toCompile.set(path, sample.place);
      process.chdir(folder);
      await run(sample, path, samples).catch((error: Error) => {
        failures.push(`${sample.place}: ${error.message}${difference(error)}`);
      });
    }
    expect([...compileErrors(toCompile), ...failures].join("\n")).toBe("");
  });
}

async function run(sample: Sample, path: string, page: Sample[]) {
  const { language, title, code } = sample;
  if (isTypeScript(sample) && (!title || code.includes("// =>"))) {
    const asserting = path.replace(/\.tsx?$/, ".claims$&");
    writeFileSync(asserting, withAssertions(code, path));
    await import(asserting);
  } else if (title) {
    const isUsed = page.some((other) => other !== sample && other.code.includes(parse(title).name));
    expect(isUsed, `another sample must use ${title}`).toBe(true);
  } else if (language === "console") await runConsole(code, dirname(path));
  else if (language === "sh") expectKnownCommands(code);
  else expect(SHOWN_ONLY, "a sample in this language needs a title").toContain(language);
}

function difference(error: Error) {
  if (!("actual" in error && "expected" in error)) return "";
  const show = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  return `\nshown:\n${show(error.expected)}\nreal:\n${show(error.actual)}`;
}
