import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** A module that plays ink stories, with these functions of the main entry. */
export const inkWith = (functions: string): string =>
  `export { loadInk } from "@games/story/ink"; export { ${functions} } from "@games/story";`;

/** The bytes of a module, bundled from built packages, minified and gzipped. */
export function bundleBytes(contents: string): number {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  return gzipSync(outputFiles[0]!.contents, { level: 9 }).length;
}
