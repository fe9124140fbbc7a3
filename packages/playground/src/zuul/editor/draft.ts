import { type World, ZuulError, parseWorld } from "@games/zuul";
import { type Document, LineCounter, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { messageOf, shortened } from "../../wording.js";

const MOST_MISTAKES = 100;
const EXCERPT = 30;

type Span = readonly [from: number, to: number];

/** Something wrong in the editor's text, between two offsets. */
export interface Mistake {
  readonly from: number;
  readonly to: number;
  readonly line: number;
  readonly message: string;
}

/** A world, or the mistakes that keep the text from being one. */
export interface Parsed {
  readonly world?: World;
  readonly mistakes: readonly Mistake[];
}

/** The text at the end of a path: a plain value, or else its key. A missing part marks its parent. */
function spanOf(document: Document, keys: readonly (string | number)[]): Span {
  let node: unknown = document.contents;
  let span: Span = [0, 0];
  for (const key of keys) {
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === `${key}`) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marked = isScalar(node) && node.value !== null ? node : (pair?.key ?? node);
    if (!isNode(marked) || !marked.range) break;
    span = [marked.range[0], marked.range[1]];
  }
  return span;
}

/** Reads YAML, and so JSON too. */
export function parseDraft(text: string): Parsed {
  const lineCounter = new LineCounter();
  const options = { lineCounter, merge: true, prettyErrors: false, logLevel: "error" } as const;
  const document = parseDocument(text, options);
  const refuse = (found: readonly (readonly [Span, string])[]): Parsed => ({
    mistakes: found
      .slice(0, MOST_MISTAKES)
      .map(([[from, to], message]) => ({ from, to, line: lineCounter.linePos(from).line, message }))
      .sort((one, other) => one.from - other.from),
  });

  // One slip in YAML sets off a chain of errors, of which only the first is of use.
  const [slip] = [...document.errors, ...document.warnings];
  if (slip?.code === "MULTIPLE_DOCS") return refuse([[slip.pos, "A second world starts here."]]);
  if (slip) {
    const [excerpt = ""] = text.slice(slip.pos[0]).split("\n", 1);
    const place = excerpt.trim() ? `, at “${shortened(excerpt.trim(), EXCERPT)}”` : "";
    return refuse([[slip.pos, `${slip.message}${place}.`]]);
  }
  try {
    // The page keeps a world as JSON, and a `meta` in YAML can hold more than that, even itself.
    const json = JSON.stringify(parseWorld(document.toJS()));
    return { world: JSON.parse(json) as World, mistakes: [] };
  } catch (error) {
    if (!(error instanceof ZuulError)) return refuse([[[0, 0], messageOf(error)]]);
    return refuse(
      error.problems.map(({ keys, path, message }) => [
        spanOf(document, keys),
        path ? `${path}: ${message}` : message,
      ]),
    );
  }
}
