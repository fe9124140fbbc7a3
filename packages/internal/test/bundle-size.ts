import { fileURLToPath } from "node:url";
import { type ZlibOptions, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** The bytes of a module, bundled, minified and gzipped. Its imports resolve from the folder. */
export function bundleBytes(contents: string, folder: URL, gzip?: ZlibOptions): number {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: fileURLToPath(folder) },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  return gzipSync(outputFiles[0]!.contents, gzip).length;
}
