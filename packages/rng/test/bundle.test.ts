import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

test("a bundle that uses only createRng is at most 2 KB, minified and gzipped", () => {
  const resolveDir = fileURLToPath(new URL("../src", import.meta.url));
  const { outputFiles } = buildSync({
    stdin: { contents: 'export { createRng } from "./index.js";', resolveDir },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  expect(gzipSync(outputFiles[0]!.contents).length).toBeLessThanOrEqual(2000);
});
