// Builds the site into site/: the guides and the reference by TypeDoc, and the playground by Vite.
import { resolve } from "node:path";
import { Application, Converter, JSX, ReflectionKind } from "typedoc";
import { build } from "vite";
import { brokenLinks } from "./links.js";

const SITE = resolve("site");

const typedoc = await Application.bootstrapWithPlugins();

// A package's main entry is its own page, not a module called "index".
typedoc.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  const main = project.getChildByName("index");
  if (main) project.mergeReflections(main, project);
});

// TypeDoc's own navigation links are written as given, and this one must suit any base path.
typedoc.renderer.hooks.on("sidebar.begin", (context) =>
  JSX.createElement(
    "a",
    { class: "playground-link", href: context.relativeURL("playground/index.html") },
    "Play in the browser",
  ),
);
// Without an icon, a browser asks the server's root for one.
typedoc.renderer.hooks.on("head.end", () =>
  JSX.createElement("link", { rel: "icon", href: "data:," }),
);

const project = await typedoc.convert();
if (!project) process.exit(1);
typedoc.validate(project);
for (const reflection of project.getReflectionsByKind(ReflectionKind.Function)) {
  const hasExample = [reflection, ...reflection.signatures].some(({ comment }) =>
    comment?.getTag("@example"),
  );
  if (!hasExample) typedoc.logger.error(`${reflection.getFriendlyFullName()} has no @example`);
}
await typedoc.generateDocs(project, SITE);

await build({
  root: "packages/playground",
  logLevel: "warn",
  build: { outDir: `${SITE}/playground`, emptyOutDir: true },
});

for (const problem of brokenLinks(SITE)) typedoc.logger.error(problem);
if (typedoc.logger.hasErrors() || typedoc.logger.hasWarnings()) process.exit(1);
console.log("The site is in site/. Serve it with: npm run docs:serve");
