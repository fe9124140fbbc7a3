// Where each key of a world stands in its file, so that a problem's path can become a line.

/** A key or list entry, with the place in the text where it starts and those within it. */
export interface Outline {
  readonly offset: number;
  readonly children: Map<string, Outline>;
}

/** A world's data as read from a file, not yet checked. */
export interface Source {
  readonly data: unknown;
  readonly outline: Outline;
  /** Keys that an object has twice, where the later would silently replace the earlier. */
  readonly repeats: readonly { readonly key: string; readonly offset: number }[];
}

/** The offset of a path, or of as much of it as the file spells out. */
export function offsetOf(outline: Outline, keys: readonly (string | number)[]): number {
  let found = outline;
  for (const key of keys) {
    const child = found.children.get(String(key));
    if (!child) break;
    found = child;
  }
  return found.offset;
}

const TOKEN =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|`[^`]*`|\/\/.*|\/\*[^]*?\*\/|[\p{L}\p{N}_$]+|\S/gu;

interface Open {
  readonly bracket: string;
  readonly outline: Outline;
  /** The key or entry whose value is being read. */
  current: Outline | undefined;
}

/**
 * The outline of the object literals in JSON, JavaScript or TypeScript. For a program it is a best
 * effort: a variable counts as a key, so `const rooms = {…}` is found as well as `rooms: {…}`.
 */
export function outlineOfLiterals(text: string): Omit<Source, "data"> {
  const outline: Outline = { offset: 0, children: new Map() };
  const repeats: { key: string; offset: number }[] = [];
  const open: Open[] = [];
  let variable = "";
  let previous = { token: "", offset: 0 };
  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(token)) continue;
    const inner = open.at(-1);
    if (inner && !inner.current && (inner.bracket === "[" ? token !== "]" : token === ":")) {
      const isEntry = inner.bracket === "[";
      const key = isEntry ? `${inner.outline.children.size}` : unquote(previous.token);
      inner.current = { offset: isEntry ? offset : previous.offset, children: new Map() };
      if (inner.outline.children.has(key)) repeats.push({ key, offset: previous.offset });
      inner.outline.children.set(key, inner.current);
    }
    if (token === "{" || token === "[") {
      const parent = inner ? inner.current : topLevel(outline, variable, offset);
      open.push({
        bracket: token,
        outline: parent ?? { offset, children: new Map() },
        current: undefined,
      });
    } else if (token === "}" || token === "]") {
      open.pop();
    } else if (inner && token === ",") {
      inner.current = undefined;
    } else if (!inner && (previous.token === "const" || token === "default")) {
      variable = token;
    }
    previous = { token, offset };
  }
  return { outline, repeats };
}

const PARTS_OF_A_WORLD = ["rooms", "items", "flags", "counters", "verbs", "rules", "messages"];

function topLevel(root: Outline, variable: string, offset: number): Outline {
  if (!PARTS_OF_A_WORLD.includes(variable)) return root;
  const part = { offset, children: new Map() };
  root.children.set(variable, part);
  return part;
}

function unquote(token: string): string {
  try {
    return token.startsWith('"') ? (JSON.parse(token) as string) : token.replace(/^'|'$/g, "");
  } catch {
    return token;
  }
}
