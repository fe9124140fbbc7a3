import { Field } from "@games/internal";
import type { Value } from "../story.js";
import { nextRandom, shufflePick } from "./chance.js";
import { listOf } from "./lists.js";
import { cannot, isInteger, listRange } from "./operators.js";
import type { Instruction } from "./program.js";
import type { Turn } from "./turn.js";
import { type Operand, fail, fromHost, isList, print, toHost } from "./values.js";

/** Decides a draw among some outcomes, by index, or leaves it to the story's seed. */
export type Luck = (outcomes: number) => number | undefined;

const LARGEST_SHUFFLE = 10_000;

function draw(turn: Turn, outcomes: number): number {
  return (
    turn.luck?.(outcomes) ?? (turn.lastRandom = nextRandom(turn.seed + turn.lastRandom)) % outcomes
  );
}

/** Ink's built-in functions, by their commands. Each takes its arguments, last first, from the stack. */
export const BUILT_INS = {
  choiceCnt: ({ offers, fallbacks }) => offers.length + fallbacks.length,
  turn: (turn) => turn.choicesMade,
  turns: (turn) => turn.turnsSince(turn.targetOf(turn.pop(), "TURNS_SINCE's argument")),
  readc: (turn) => turn.visitsTo(turn.targetOf(turn.pop(), "READ_COUNT's argument")),
  visit: (turn) => turn.visitsTo(turn.home) - 1,
  seq(turn) {
    const size = turn.pop();
    const visit = turn.pop();
    if (!isInteger(visit) || !isInteger(size) || size < 1 || size > LARGEST_SHUFFLE) {
      return cannot(turn.program, "a shuffle", visit, size);
    }
    return turn.luck?.(size) ?? shufflePick(turn.seed, turn.home.path, visit, size);
  },
  rnd(turn) {
    const max = turn.pop();
    const min = turn.pop();
    const isRange = isInteger(min) && isInteger(max) && min <= max && isInteger(max - min);
    return isRange ? min + draw(turn, max - min + 1) : cannot(turn.program, "RANDOM", min, max);
  },
  srnd(turn) {
    const seed = turn.pop();
    turn.seed = isInteger(seed) ? seed : cannot(turn.program, "SEED_RANDOM", seed);
    turn.lastRandom = 0;
    return null;
  },
  lrnd(turn) {
    const list = turn.pop();
    const { items } = isList(list) ? list : cannot(turn.program, "LIST_RANDOM", list);
    return listOf(items.length > 0 ? [items[draw(turn, items.length)]!] : []);
  },
  listInt(turn) {
    const value = turn.pop();
    const origin = print(turn.program, turn.pop());
    if (!isInteger(value)) return cannot(turn.program, origin, value);
    return listOf(turn.program.lists.withValue(origin, value));
  },
  range(turn) {
    const to = turn.pop();
    const from = turn.pop();
    const list = turn.pop();
    if (!isList(list)) return cannot(turn.program, "LIST_RANGE", list);
    return listRange(turn.program.lists, list, from, to);
  },
} satisfies Record<string, (turn: Turn) => Operand>;

/** Records a call to an `EXTERNAL`, and runs the host's function or else the story's fallback. */
export function runExternal(turn: Turn, instruction: Instruction & { op: "external" }): void {
  const { program, stack } = turn;
  const { name, arity, fallback } = instruction;
  const first = Math.max(0, stack.length - arity);
  const args = (): Value[] => stack.slice(first).map((value) => toHost(program, value));
  const external = program.externals.get(name);
  turn.page.record({ name, args: args() });
  if (!external && fallback) {
    turn.call("function");
    return turn.jump(fallback);
  }
  if (!external && program.code[turn.address]!.op !== "pop") {
    fail(`the result of EXTERNAL ${name} is needed, but it is not bound and has no fallback`);
  }
  let result;
  try {
    result = external?.(...args()) ?? null;
  } catch (error) {
    fail(`EXTERNAL ${name} threw ${String(error)}`);
  }
  stack.splice(first, arity, fromHost(program, new Field(result, fail, `${name}()`)));
}
