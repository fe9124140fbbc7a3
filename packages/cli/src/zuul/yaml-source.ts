import { type YAMLError, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { UsageError, messageOf } from "../errors.js";
import { lineFinder } from "../files/lines.js";
import type { Outline, Source } from "./outline.js";

/** YAML is read at about a megabyte a second, so a world larger than this belongs in JSON. */
const LARGEST_MEGABYTES = 4;

export function readYaml(file: string, text: string): Source {
  if (text.length > LARGEST_MEGABYTES * 2 ** 20) {
    throw new UsageError(
      `${file} is larger than the limit of ${LARGEST_MEGABYTES} MB for YAML. Use JSON.`,
    );
  }
  // The library's own search for repeated keys takes quadratic time, so the outline does that.
  const options = {
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  } as const;
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), options);
  const [mistake] = [...document.errors, ...document.warnings];
  if (mistake) {
    const line = lineFinder(text)(mistake.pos[0]);
    const written = text.split(/\r\n?|\n/)[line - 1] ?? "";
    throw new UsageError(
      `${file}:${line}: this is not valid YAML: ${reasonFor(mistake, written)}.`,
    );
  }

  const repeats: { key: string; offset: number }[] = [];
  const outlineOf = (node: unknown, offset: number): Outline => {
    const children = new Map<string, Outline>();
    const start = (it: unknown): number => (isNode(it) ? it.range?.[0] : undefined) ?? offset;
    if (isSeq(node))
      node.items.forEach((item, at) => children.set(`${at}`, outlineOf(item, start(item))));
    for (const pair of isMap(node) ? node.items : []) {
      if (!isScalar(pair.key) || typeof pair.key.value === "symbol") continue;
      const key = String(pair.key.value);
      if (children.has(key)) repeats.push({ key, offset: start(pair.key) });
      children.set(key, outlineOf(pair.value, start(pair.key)));
    }
    return { offset, children };
  };
  try {
    return { data: document.toJS(), outline: outlineOf(document.contents, 0), repeats };
  } catch (error) {
    throw new UsageError(`${file}: this is not valid YAML: ${messageOf(error)}.`);
  }
}

/** The library's reason, or a plainer one for the mistakes that authors often make. */
function reasonFor({ code, message }: YAMLError, line: string): string {
  if (/^\s*\u00a0|:\u00a0/.test(line))
    return "this line has a no-break space in place of a plain one";
  if (code === "MULTIPLE_DOCS") return "a file holds one world, and a second document starts here";
  if (code === "BLOCK_AS_IMPLICIT_KEY") return 'text that holds ": " needs quotation marks';
  return /[:,[-] *\*(?!\w)/.test(line)
    ? 'a "*" at the start of a value needs quotation marks'
    : message;
}
