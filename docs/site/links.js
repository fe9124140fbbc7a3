import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const REFERENCE = /<(\w+)\b[^>]*?\s(?:href|src)="([^"]*)"/g;

/** Each link in the site that leads nowhere, depends on the base path or loads from the network. */
export function brokenLinks(site) {
  const pages = new Map(
    readdirSync(site, { recursive: true })
      .filter((file) => file.endsWith(".html"))
      .map((file) => [join(site, file), readFileSync(join(site, file), "utf8")]),
  );

  function fault(page, tag, link) {
    if (link.startsWith("data:")) return undefined;
    if (/^(\w+:|\/\/)/.test(link)) return tag === "a" ? undefined : "loads from the network";
    const url = new URL(link, pathToFileURL(page));
    const path = fileURLToPath(url);
    if (link.startsWith("/") || !path.startsWith(site)) return "leaves the site";
    const target =
      existsSync(path) && statSync(path).isDirectory() ? join(path, "index.html") : path;
    if (!existsSync(target)) return "does not exist";
    if (target.endsWith(".md")) return "is Markdown that the site does not render";
    const anchor = decodeURIComponent(url.hash.slice(1));
    const isMissing = anchor && pages.has(target) && !pages.get(target).includes(`id="${anchor}"`);
    return isMissing ? "names no heading" : undefined;
  }

  return [...pages].flatMap(([page, html]) =>
    [...html.matchAll(REFERENCE)].flatMap(([, tag, link]) => {
      const reason = fault(page, tag, link);
      return reason ? [`${relative(site, page)}: ${link} ${reason}`] : [];
    }),
  );
}
