// Reads one element of a compiled story, once every container has its address.
import { type Field, describe, isRecord } from "@games/internal";
import { listOf } from "./lists.js";
import { arityOf } from "./operators.js";
import {
  type Action,
  type Container,
  HAS_START_TEXT,
  type Jump,
  type Program,
  jumpTo,
} from "./program.js";
import { isCommand } from "./steps.js";
import { type Operand, float, readTexts } from "./values.js";

/** What an element may refer to. */
type Layout = Pick<Program, "globals" | "lists"> & { readonly root: Container };

export const push = (value: Operand): Action => ({ op: "push", value });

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
  let into = isRelative ? home : root;
  let element = 0;
  for (const part of path.split(".").slice(isRelative ? 2 : 0)) {
    const inner = into.parts.get(part);
    if (inner) into = inner;
    else if (into.addresses[(element = +part)] === undefined) {
      field.fail(`the story has no divert target ${describe(path)}`);
    }
  }
  return jumpTo(into, home, element);
}

/** The action of the element at an index among its siblings. Throws `bad-story`. */
export function readAction(
  layout: Layout,
  home: Container,
  field: Field,
  siblings: unknown[],
  at: number,
): Action {
  const { value } = field;
  if (typeof value === "number") return push(field.number() + 0);
  if (typeof value === "boolean") return push(value);
  if (typeof value !== "string") return readObject(layout, home, field, siblings, at);
  if (value === "void") return push(null);
  if (value === "\n") return { op: "text", text: value };
  if (value.startsWith("^")) return { op: "text", text: value.slice(1) };
  if (value === "visit") home.source ??= siblings;
  if (isCommand(value)) return { op: value };
  const arity = arityOf(value) || field.fail(`unknown command ${describe(value)}`);
  return { op: "operator", name: value, arity };
}

function readObject(
  { root, globals, lists }: Layout,
  home: Container,
  field: Field,
  siblings: unknown[],
  at: number,
): Action {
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
    const target = jump(found).into;
    const flags = get("flg")?.integer() ?? 0;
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
    const name = found.string();
    const arity = get("exArgs")?.integer(0) ?? 0;
    const knot = root.parts.get(name);
    return { op: "external", name, arity, fallback: knot && jumpTo(knot, home) };
  }
  if ((found = get("list"))) {
    const items = found.entries().map(([name, item]) => {
      return lists.names.get(name) ?? item.fail(`no list has an item ${describe(name)}`);
    });
    const origins = get("origins");
    return push(listOf(items, origins && readTexts(origins)));
  }
  if ((found = get("CNT?"))) return { op: "count", target: jump(found).into };
  if ((found = get("^var"))) return { op: "ref", name: found.string() };
  if ((found = get("float"))) return push(float(found.number()));
  if ((found = get("#"))) return { op: "tag", text: found.string() };
  return field.fail("unknown command");
}
