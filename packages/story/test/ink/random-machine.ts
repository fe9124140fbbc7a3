// Writes small ink stories at random whose fate hangs on what they remember. Each thing that the
// checker may forget or cap is read somewhere, in a way that decides what the player can see.
import { randomPlayer } from "./random-player.js";

const KNOTS = ["north", "south", "east"];

/** The source of a story. Each of its words, such as `w12`, is written once. */
export function randomMachine(seed: number): string {
  const below = randomPlayer(seed);
  const oneOf = <Item>(...items: Item[]) => items[below(items.length)]!;
  const any = (...makers: (() => string)[]) => oneOf(...makers)();
  const some = (most: number, make: () => string) =>
    Array.from({ length: 1 + below(most) }, make).join("\n");
  let serial = 0;
  const word = () => `w${serial++}`;
  const labels: string[] = [];

  const place = () => oneOf(...KNOTS, "aside", ...labels);
  const count = () =>
    oneOf(place(), place(), "tally", "x", "t", "TURNS()", `TURNS_SINCE(-> ${place()})`, "peek()");
  const comparison = () => oneOf("==", "==", "!=", "<", ">", "<=", ">=");
  const test = () =>
    any(
      () => `${count()} ${comparison()} ${below(5)}`,
      () => `${below(5)} ${comparison()} ${count()}`,
      () => `${count()} % ${2 + below(2)} == ${below(2)}`,
      () => `${oneOf("", "not ")}${oneOf(place(), "x", "t", "bag")}`,
      () => oneOf("bag ? red", "LIST_COUNT(LIST_INVERT(bag)) == 1", 's == "1"', "next == -> east"),
      () => oneOf("RANDOM(0, 1)", "READ_COUNT(next) == 2", `MIN(${place()}, 2) == x + 1`),
    );
  // Ink reads a name alone in brackets as a list.
  const operand = () => test().replace(/.* .*/, "($&)");
  const condition = () => any(test, test, () => `${operand()} ${oneOf("and", "or")} ${operand()}`);
  const change = () =>
    any(
      () => `~ ${oneOf("x", "t")} = ${oneOf("0", "1", "2", "x", "t", "RANDOM(0, 1)")}`,
      () => oneOf("~ tally++", "~ tally++", "~ tally += 2", "~ tally = 0"),
      () => `~ bag ${oneOf("=", "+=", "-=")} ${oneOf("red", "blue", "()", "cat")}`,
      () => `~ flip(${oneOf("x", "t")})`,
      () => `~ s = "${oneOf("{x}", "{t}", "{echo()}", "{&0|1|2}")}"`,
      () => `~ next = -> ${oneOf(...KNOTS)}`,
    );
  const line = () =>
    any(
      change,
      change,
      () => `{${condition()}:${word()}}`,
      () => `{${condition()}:\n${change()}\n}`,
      () => `{${oneOf("", "&", "!")}${word()}|${word()}|${word()}} {tally}`,
    );
  const lines = () => some(2, line);
  const away = () => `-> ${oneOf(...KNOTS, "next")}`;
  // Each of the ways to stop has a knot of its own, so that the two searches name it alike.
  const stop = () => `{${condition()}:-> ${oneOf("win", "win", "lose", "hole", "fault")}}`;
  const choice = (knot: string, exit: () => string) => {
    const name = word();
    if (below(2)) labels.push(`${knot}.${name}_`);
    const guard = oneOf("", `{${condition()}}`);
    const body = `${lines()}\n${oneOf("", stop())}\n${exit()}`;
    return `${oneOf("*", "+")} (${name}_) ${guard} [${name}]\n${body}`;
  };
  const opening = (knot: string) => `== ${knot}\n~ temp t = ${below(2)}\n${lines()}`;
  const knot = (name: string) => {
    const thread = oneOf("", "", "<- extras");
    const exit = () => oneOf(away(), away(), `-> aside -> ${name}.hub`, `-> ${name}.hub`);
    const choices = some(2, () => choice(name, exit));
    const last = oneOf(`+ [${word()}] ${away()}`, `+ [${word()}] ${away()}`, "+ -> lose");
    return `${opening(name)}\n- (hub)\n${thread}\n${choices}\n${last}`;
  };

  const back = () => oneOf("->->", "->->", `->-> ${oneOf(...KNOTS)}`);
  return [
    "LIST hues = red, blue\nLIST pets = cat",
    'VAR x = 0\nVAR tally = 0\nVAR s = ""\nVAR bag = (red)\nVAR next = -> east\n-> north',
    `${opening("aside")}\n${below(2) ? "" : `${choice("aside", back)}\n+ [${word()}]`}\n->->`,
    `${opening("extras")}\n${choice("extras", away)}`,
    ...KNOTS.map(knot),
    "== win\n-> END\n== lose\n-> END\n== hole\n{false:-> END}\n== fault\n{s - 1}\n-> END",
    "== function flip(ref v)\n~ v = not v",
    `== function peek\n~ return ${oneOf("x", "x", "x", place())}`,
    `== function echo\n{${oneOf("x", "x", "x", "tally > 1")}}\n`,
  ].join("\n");
}
