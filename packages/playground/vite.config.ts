import { appendFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Compiler } from "inkjs/full";
import { type Plugin, defineConfig } from "vite";

const root = import.meta.dirname;

/** CodeMirror writes its styles into the page, and Vite inlines small images. */
const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:";

/** What every page's HTML has in common. */
const sharedTags: Plugin = {
  name: "shared-tags",
  transformIndexHtml: {
    order: "pre",
    handler: () => [
      { tag: "meta", attrs: { charset: "utf-8" } },
      { tag: "meta", attrs: { name: "viewport", content: "width=device-width, initial-scale=1" } },
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
      { tag: "link", attrs: { rel: "icon", href: "./src/shell/favicon.svg" } },
      { tag: "noscript", children: "The games need JavaScript.", injectTo: "body" },
    ],
  },
};

/** Importing an `.ink` file gives its compiled JSON, as text. */
const ink: Plugin = {
  name: "ink",
  transform: {
    filter: { id: /\.ink$/ },
    handler: (source) => ({
      code: `export default ${JSON.stringify(new Compiler(source).Compile().ToJson())}`,
      moduleType: "js",
      map: null,
    }),
  },
};

const LICENCES = "licences.txt";

/** Vite lists the licences of what the pages bundle, but not of what only a worker does. */
const workerLicences: Plugin = {
  name: "worker-licences",
  writeBundle({ dir }) {
    for (const name of ["@dagrejs/dagre", "@dagrejs/graphlib"]) {
      const text = readFileSync(join(root, "../../node_modules", name, "LICENSE"), "utf8");
      appendFileSync(join(dir!, LICENCES), `\n## ${name}\n\n${text}`);
    }
  },
};

export default defineConfig({
  root,
  base: "./",
  appType: "mpa",
  plugins: [sharedTags, ink, workerLicences],
  worker: { format: "es" },
  build: {
    // The policy allows no font as a data URL.
    assetsInlineLimit: (file) => (file.endsWith(".woff2") ? false : undefined),
    license: { fileName: LICENCES },
    rolldownOptions: {
      input: readdirSync(root)
        .filter((file) => file.endsWith(".html"))
        .map((file) => join(root, file)),
    },
  },
});
