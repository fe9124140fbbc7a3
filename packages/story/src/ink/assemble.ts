// Turns ink's tree of containers into a flat program, in two passes. The first lays the containers
// out and gives each element its address. The second reads the elements, and resolves their paths.
import { Field, describe, isRecord } from "@games/internal";
import { StoryError } from "../errors.js";
import { Lists, listOf } from "./lists.js";
import { arityOf } from "./operators.js";
import {
  type Action,
  COMMANDS,
  type Container,
  HAS_START_TEXT,
  type Jump,
  type Program,
  TOP,
  jumpTo,
} from "./program.js";
import { type Operand, float, readTexts } from "./values.js";

const OLDEST_VERSION = 18;
const NEWEST_VERSION = 21;
const DEEPEST_NESTING = 500;

const COUNTS_VISITS = 1;
const COUNTS_TURNS = 2;
const COUNTS_START_ONLY = 4;

/** The container that gives the global variables their first values. */
export const DECLARATIONS = "global decl";

const badStory = (reason: string): StoryError =>
  new StoryError("bad-story", `This is not a compiled ink story: ${reason}`);

const push = (value: Operand): Action => ({ op: "push", value });

/** The JSON, with each number that is written as a float, such as `3.0`, as `{ float: 3 }`. */
function parse(text: string): Field {
  const stringOrFloat = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+([.eE][-+.eE\d]+)?/g;
  try {
    // Trimming also takes off a byte order mark. The text as given places a syntax error rightly.
    JSON.parse(text.trim());
    const marked = text.replace(stringOrFloat, (token, fraction) =>
      fraction ? `{"float":${token}}` : token,
    );
    return new Field(JSON.parse(marked.trim()), badStory);
  } catch (error) {
    throw badStory(`it is not JSON (${(error as Error).message})`);
  }
}

/** The elements that make the label and condition of the choice at an index. */
function choiceSource(content: readonly unknown[], at: number, flags: number): unknown[] {
  const before = content.slice(0, at);
  const last = before.findLastIndex((part) => part === "\n" || (isRecord(part) && "*" in part));
  return [flags & HAS_START_TEXT && content.at(-1), ...before.slice(last + 1)];
}

/** The jump along a path. It leads to a container, or ends in the index of one of its elements. */
function follow(root: Container, home: Container, field: Field): Jump {
  const path = field.string();
  const isRelative = path.startsWith(".^");
  let [into, element] = [isRelative ? home : root, 0];
  for (const part of path.split(".").slice(isRelative ? 2 : 0)) {
    const inner = into.parts.get(part);
    if (inner) into = inner;
    else if (into.addresses[(element = +part)] === undefined) {
      field.fail(`nothing lies at ${describe(path)}`);
    }
  }
  return jumpTo(into, home, element);
}

/** The program for a compiled story. Throws `bad-story` or `unsupported-version`. */
export function assemble(text: string): Program {
  const json = parse(text);
  const version = json.get("inkVersion").integer();
  if (version < OLDEST_VERSION || version > NEWEST_VERSION) {
    throw new StoryError(
      "unsupported-version",
      `The story has ink version ${version}, and this runtime plays versions ` +
        `${OLDEST_VERSION} to ${NEWEST_VERSION}`,
    );
  }
  const lists = new Lists(json.get("listDefs").optional());
  const containers = new Map<string, Container>();
  const globals = new Map<string, number>();
  const laidOut: (readonly [home: Container, read: () => Action])[] = [];
  let counters = 0;
  let isEvaluating = false;

  function layOut(field: Field, parent?: Container, key = "", depth = 0): Container {
    if (depth > DEEPEST_NESTING) json.fail(`it nests more than ${DEEPEST_NESTING} deep`);
    const content = field.items(1);
    const last = content.pop()!;
    const extras = last.value === null ? undefined : last;
    const isInline = /^\d*$/.test(key);
    const name = isInline ? extras?.get("#n").optional()?.string() : key;
    const path = (parent?.path ? `${parent.path}.` : "") + (name ?? key);
    const flags = extras?.get("#f").optional()?.integer() ?? 0;
    // No story can ask about a gather without a label, though some compilers count them.
    const isCounted = flags & (COUNTS_VISITS | COUNTS_TURNS) && !name?.startsWith("g-");
    const isPlace = !isInline && (depth === 1 || (depth === 2 && parent!.place !== TOP));
    const place = isPlace && !/-\d/.test(key) ? path : (parent?.place ?? TOP);
    const container: Container = {
      parent,
      name,
      path,
      place,
      knot: place.split(".")[0]!,
      isFirst: key === "0",
      countsStartOnly: !!(flags & COUNTS_START_ONLY),
      visits: isCounted ? counters++ : -1,
      lastTurn: isCounted && flags & COUNTS_TURNS ? counters++ : -1,
      start: laidOut.length,
      addresses: [],
      parts: new Map(),
    };
    containers.set(path, container);
    parent?.parts.set(key, container).set(name ?? key, container);
    if (parent) container.parts.set("^", parent);

    if (isCounted) laidOut.push([container, () => ({ op: "enter" })]);
    content.forEach((element, at) => {
      const { value } = element;
      container.addresses.push(laidOut.length);
      if (Array.isArray(value)) return layOut(element, container, String(at), depth + 1);
      // The mode is known here, so switching it needs no instruction.
      if (value === "ev" || value === "/str") isEvaluating = true;
      if (value === "/ev" || value === "str") isEvaluating = false;
      if (value === "ev" || value === "/ev" || value === "nop") return;
      if (isRecord(value) && value["temp="] === "$r") return;
      if (name === DECLARATIONS && isRecord(value) && "VAR=" in value) {
        const variable = element.get("VAR=").string();
        globals.set(variable, globals.get(variable) ?? globals.size);
      }
      const isOperand = isEvaluating && typeof value === "string" && value.startsWith("^");
      return laidOut.push([
        container,
        () =>
          isOperand ? push(value.slice(1)) : read(element, container, field.value as unknown[], at),
      ]);
    });
    container.addresses.push(laidOut.length);
    if (!isInline || !parent) laidOut.push([container, () => ({ op: "leave" })]);
    for (const [part, inner] of extras?.entries() ?? []) {
      if (!part.startsWith("#")) waiting.push(() => layOut(inner, container, part, depth + 1));
    }
    return container;
  }

  function read(field: Field, home: Container, siblings: unknown[], at: number): Action {
    const { value } = field;
    if (typeof value === "number") return push(field.number() + 0);
    if (typeof value === "boolean") return push(value);
    if (typeof value !== "string") return readObject(field, home, siblings, at);
    if (value === "void") return push(null);
    if (/^\^|^\n$/.test(value)) return { op: "text", text: value.replace(/^\^/, "") };
    if (value === "visit") home.source ??= siblings;
    const op = COMMANDS.find((command) => command === value);
    if (op) return { op };
    const arity = arityOf(value) || field.fail(`unknown command ${describe(value)}`);
    return { op: "operator", name: value, arity };
  }

  function readObject(field: Field, home: Container, siblings: unknown[], at: number): Action {
    const get = (key: string): Field | undefined => field.get(key).optional();
    const jump = (path: Field): Jump => follow(root, home, path);
    let found;
    if ((found = get("->") ?? get("f()") ?? get("->t->"))) {
      if (found.value === "$r") return { op: "resume" };
      const call = get("f()") ? "function" : get("->t->") && "tunnel";
      const to = get("var") ? found.string() : jump(found);
      return { op: "divert", to, call, isConditional: !!get("c")?.value };
    }
    if ((found = get("^->"))) {
      const { name, start, path } = jump(found).into;
      if (name?.startsWith("$r")) return { op: "remember", address: start };
      return push({ divert: path });
    }
    if ((found = get("*"))) {
      const [target, flags] = [jump(found).into, get("flg")?.integer() ?? 0];
      target.source = choiceSource(siblings, at, flags);
      return { op: "choice", target, flags };
    }
    if ((found = get("VAR?"))) {
      const name = found.string();
      const item = globals.has(name) ? undefined : lists.names.get(name);
      return item ? push(listOf([item])) : { op: "get", name };
    }
    if ((found = get("VAR=") ?? get("temp="))) {
      const isNew = !get("re") && !get("VAR=");
      return { op: isNew ? "declare" : "set", name: found.string() };
    }
    if ((found = get("x()"))) {
      const [name, arity] = [found.string(), get("exArgs")?.integer(0) ?? 0];
      const knot = root.parts.get(name);
      return { op: "external", name, arity, fallback: knot && jumpTo(knot, home) };
    }
    if ((found = get("list"))) {
      const items = found.entries().map(([name, item]) => {
        return lists.names.get(name) ?? item.fail("no list has this item");
      });
      const origins = get("origins");
      return push(listOf(items, origins && readTexts(origins)));
    }
    if ((found = get("CNT?"))) return { op: "count", target: jump(found).into };
    if ((found = get("^var"))) return { op: "ref", name: found.string() };
    if ((found = get("float"))) return push(float(found.number()));
    if ((found = get("#"))) return { op: "tag", text: found.string() };
    return field.fail("unknown instruction");
  }

  // Named containers are not run into, so each waits until the code around it is complete.
  const waiting: (() => void)[] = [];
  const root = layOut(json.get("root"));
  for (const layOutNamed of waiting) layOutNamed();
  const code = laidOut.map(([home, action]) => ({ home, ...action() }));
  return { code, containers, globals, counters, lists };
}
