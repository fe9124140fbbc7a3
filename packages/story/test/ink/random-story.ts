// Writes small ink stories at random, dense with the constructs whose combinations are hard to foresee.
import { compile } from "./compile.js";
import { randomPlayer } from "./random-player.js";

export const FIRST_SEED = Number(process.env.GAMES_SEED ?? 1);

const KNOTS = ["north", "south", "east"];

/** The source of a story. It never loops without a choice, which would hang inkjs. */
function randomInk(seed: number): string {
  const below = randomPlayer(seed);
  const oneOf = <Item>(...items: Item[]) => items[below(items.length)]!;
  const any = (...makers: (() => string)[]) => oneOf(...makers)();
  const some = (most: number, make: () => string, between = "") =>
    Array.from({ length: 1 + below(most) }, make).join(between);
  let serial = 0;
  const word = () => `w${serial++}`;
  const labels: string[] = [];
  /** Functions call only those before them. */
  let callable: string[] = [];
  let locals: string[] = [];

  const place = () => oneOf(...KNOTS, "north.yard", "aside", ...labels);
  const list = (depth = 2): string =>
    depth === 0
      ? oneOf("bag", "bag", "pets", "cat", "red", "blue", "(red, dog)", "(green, blue)", "hues(2)")
      : any(
          () => list(0),
          () => `(${list(depth - 1)} ${oneOf("+", "-", "^")} ${list(depth - 1)})`,
          () => `(${list(depth - 1)} ${oneOf("+", "-")} 1)`,
          () => `LIST_${oneOf("ALL", "INVERT", "MIN", "MAX")}(${list(depth - 1)})`,
          () =>
            `LIST_RANGE(${list(depth - 1)}, ${oneOf("2", "red", "bag")}, ${oneOf("2", "pets")})`,
          () => `LIST_RANDOM(${list(depth - 1)})`,
        );
  const number = (depth = 2): string =>
    depth === 0
      ? oneOf("x", "y", "0", "1", "2", "2.5", place(), ...locals)
      : any(
          () => number(0),
          () => number(0),
          () => `(${number(depth - 1)} ${oneOf("+", "-", "*")} ${number(depth - 1)})`,
          () => `(${number(depth - 1)} ${oneOf("/", "%")} ${oneOf("2", "3")})`,
          () => `${oneOf("MIN", "MAX")}(${number(depth - 1)}, ${number(depth - 1)})`,
          () => `${oneOf("INT", "FLOAT", "FLOOR", "CEILING")}(${number(depth - 1)})`,
          () => `LIST_${oneOf("COUNT", "VALUE")}(${list(depth - 1)})`,
          () => oneOf("TURNS()", "CHOICE_COUNT()", `TURNS_SINCE(-> ${place()})`),
          () => oneOf("RANDOM(0, 1)", `READ_COUNT(-> ${place()})`),
        );
  const comparison = () => oneOf("==", "!=", "<", ">", "<=", ">=");
  const condition = (): string =>
    any(
      () => oneOf("", "not ") + oneOf(place(), "x", "y", "bag"),
      () => `${number(0)} ${comparison()} ${below(3)}`,
      () => `${below(3)} ${comparison()} ${number(1)}`,
      () => `${number(1)} ${comparison()} ${number(1)}`,
      () => `${list(1)} ${oneOf(comparison(), "?", "!?")} ${list(1)}`,
      () => `${condition()} ${oneOf("and", "or")} ${condition()}`,
    );
  const call = () =>
    callable.length > 0 ? `${oneOf(...callable)}(${number(0)} + 0)` : "RANDOM(1, 1)";
  const piece = (depth: number): string =>
    any(
      word,
      word,
      () => oneOf(" ", "  ", "\t", "<>"),
      () => `{${any(number, list, call, call, () => oneOf('""', '" "', "s"))}}`,
      () =>
        depth ? `{${condition()}:${text(0).trim() || word()}${oneOf("", `|${text(0)}`)}}` : " ",
      () => (depth ? `{${oneOf("", "&", "!", "~")}${word()}|${oneOf("", text(0))}|${word()}}` : ""),
    );
  const text = (depth = 1) => some(3, () => piece(depth), oneOf("", " "));
  const tag = () => oneOf("", "", "", "", ` #${word()}`, ` # ${word()} {${number(0)}} #${word()}`);
  const assignment = () =>
    any(
      () => `~ ${oneOf("x", "y", ...locals)} = INT(${number(1)}) % 7`,
      () => `~ bag ${oneOf("=", "+=", "-=")} ${list(1)}`,
      () => `~ flip(${oneOf("x", "y", ...locals)})`,
      () => `~ ${call()}`,
      () => `~ s = "${word()} {${call()}}"`,
      () => `~ next = -> ${oneOf(...KNOTS, "north.yard")}`,
    );
  const line = (): string =>
    any(
      () => text() + tag(),
      () => text() + tag(),
      assignment,
      () => oneOf(`# ${word()}`, assignment(), assignment()),
      () =>
        `{${condition()}:\n${text(0).trim() || word()}\n${oneOf("", `- else:\n${assignment()}\n`)}}`,
      () => `{${oneOf("shuffle", "shuffle once", "cycle")}:\n- ${word()}\n- ${assignment()}\n}`,
    );
  const lines = () => some(3, line, "\n");
  const label = (knot: string) => {
    if (below(3) > 0) return "";
    const name = word();
    labels.push(`${knot}.${name}`);
    return `(${name}) `;
  };
  const away = () => oneOf(...KNOTS, "north.yard", "next", "END", ...labels.filter(isAfterChoice));
  const gathers = new Set<string>();
  const isAfterChoice = (name: string) => gathers.has(name);
  const choice = (knot: string, depth: number, exit: () => string): string => {
    const bullets = oneOf("*", "*", "+").repeat(depth);
    const guard = oneOf("", "", `{${condition()}} `);
    const words = oneOf(`[${word()}]`, `${word()}${text(0)}`, `${word()} [${text(0)}${tag()}] a`);
    const inner = depth === 1 && below(4) === 0 ? some(2, () => choice(knot, 2, exit), "\n") : "";
    return `${bullets} ${label(knot)}${guard}${words}${tag()}\n${lines()}\n${inner || exit()}`;
  };
  const weave = (knot: string) => {
    const exit = () => oneOf("", "", `-> ${away()}`, `-> aside ->`);
    const thread = oneOf("", "", "", "<- extras\n");
    // A fallback leads to a choice or to the end, so that it cannot close a loop.
    const fallback = oneOf(
      "",
      `+ [${word()}]`,
      `+ [${word()}]`,
      "* -> END",
      `+ ->\n++ [${word()}]`,
    );
    const choices = some(2, () => choice(knot, 1, exit), "\n");
    const gather = label(knot);
    if (gather) gathers.add(labels.at(-1)!);
    const last = `+ [${word()}]\n{${condition()}: -> ${away()}}\n-> ${away()}`;
    return `${lines()}\n${thread}${choices}\n${fallback}\n- ${gather}${lines()}\n${last}`;
  };

  const functions = ["f", "g", "h"].map((name) => {
    locals = ["n"];
    const body = `${lines()}\n${oneOf("", "~ return n", `~ return "${word()}{${call()}}"`)}`;
    callable = [...callable, name];
    return `== function ${name}(n)\n${body}`;
  });
  locals = [];
  const aside = `== aside\n${lines()}\n${oneOf("", `+ ${word()}\n+ ${word()}\n${lines()}\n-`)}\n->->`;
  const extras = `== extras\n${lines()}\n${choice("extras", 1, () => `-> ${away()}`)}\n- -> south`;
  locals = ["t"];
  const knot = (name: string) => `~ temp t = ${below(2)}\n${weave(name)}`;
  return [
    "LIST hues = red, (green), blue\nLIST pets = (cat), dog",
    'VAR x = 0\nVAR y = 1\nVAR s = ""\nVAR bag = (red)\nVAR next = -> east\n-> north',
    `== north\n${knot("north")}\n= yard\n${knot("north.yard")}`,
    `== south\n${knot("south")}\n== east\n${knot("east")}`,
    aside,
    extras,
    ...functions,
    "== function flip(ref v)\n~ v = 1 - v\n",
  ].join("\n");
}

/** The first few random stories that inkjs's compiler accepts. */
export function* randomStories(count: number) {
  for (let seed = FIRST_SEED, made = 0; made < count; seed++) {
    const source = randomInk(seed);
    let json;
    try {
      json = compile(source, { countAllVisits: seed % 2 === 0 });
    } catch (error) {
      if (seed - FIRST_SEED > 20 * (made + 1)) throw error;
      continue;
    }
    made++;
    yield { seed, source, json };
  }
}
