import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { root } from "./pages.js";

/**
 * An `sh` sample installs something or runs a script of this repository. Those are too slow for a
 * test, and CI runs the installs, so this checks that each script exists.
 */
export function expectKnownCommands(code: string) {
  for (const line of code.split("\n").filter((text) => /^[^#\s]/.test(text))) {
    const command = line.replace(/^(\w+=\S+ )+/, "");
    expect(command).toMatch(/^(git|cd|npm|npx|bash \.ci\/run)\b/);
    const script = /^npm (?:run (?:-s |--silent )?|(?=start|test))([\w:-]+)/.exec(command)?.[1];
    if (!script) continue;
    const workspace = /(?:-w|--workspace)[ =](?:packages|@games)\/(\w+)/.exec(command)?.[1];
    const manifest = join(root, workspace ? `packages/${workspace}` : "", "package.json");
    expect(Object.keys(JSON.parse(readFileSync(manifest, "utf8")).scripts)).toContain(script);
  }
}
