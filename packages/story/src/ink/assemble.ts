// Turns ink's tree of containers into a flat program, in two passes. The first lays the containers
// out and gives each element its address. The second reads the elements, and resolves their paths.
import { Field, isRecord, parseJson } from "@games/internal";
import { StoryError } from "../errors.js";
import { push, readAction } from "./actions.js";
import { Lists } from "./lists.js";
import { type Action, type Container, type Externals, type Program, TOP } from "./program.js";
import { stepOf } from "./steps.js";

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

/** The JSON, with each number that is written as a float, such as `3.0`, as `{ float: 3 }`. */
function parse(text: string): Field {
  const stringOrFloat = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+([.eE][-+.eE\d]+)?/g;
  // Only the text as given places a syntax error rightly.
  parseJson(text, badStory);
  const marked = text.replace(stringOrFloat, (token, fraction) =>
    fraction ? `{"float":${token}}` : token,
  );
  return new Field(parseJson(marked, badStory), badStory);
}

/** The program for a compiled story. Throws `bad-story` or `unsupported-version`. */
export function assemble(text: string, externals: Externals): Program {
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
          isOperand
            ? push(value.slice(1))
            : readAction(layout, container, element, field.value as unknown[], at),
      ]);
    });
    container.addresses.push(laidOut.length);
    if (!isInline || !parent) laidOut.push([container, () => ({ op: "leave" })]);
    for (const [part, inner] of extras?.entries() ?? []) {
      if (!part.startsWith("#")) waiting.push(() => layOut(inner, container, part, depth + 1));
    }
    return container;
  }

  // Named containers are not run into, so each waits until the code around it is complete.
  const waiting: (() => void)[] = [];
  const layout = { root: layOut(json.get("root")), globals, lists };
  for (const layOutNamed of waiting) layOutNamed();
  const code = laidOut.map(([home, read]) => {
    const action = read();
    return { home, step: stepOf(action.op), ...action };
  });
  return { code, containers, globals, counters, lists, externals };
}
