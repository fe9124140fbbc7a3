// What each instruction does to a turn.
import { BUILT_INS, runExternal } from "./built-ins.js";
import { operate } from "./operators.js";
import type { Action, Container, Instruction } from "./program.js";
import type { Stop, Turn } from "./turn.js";
import { isTruthy, print } from "./values.js";

/** What a step gives: a stop, or nothing when the turn goes on. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- Most end in a call that returns void.
export type Progress = Stop | void;

/** Runs an instruction. `from` is the container of the one before. */
export type Step<Op = Action["op"]> = (
  turn: Turn,
  instruction: Instruction & { op: Op },
  from: Container,
) => Progress;

/** The name of a command or a built-in function in ink's JSON format. */
export type Command = keyof typeof COMMANDS | keyof typeof BUILT_INS;

function closeTag(turn: Turn): void {
  const choiceTag = turn.page.closeTag();
  if (choiceTag !== undefined) turn.choiceTags.push(choiceTag);
}

/** The commands of ink's JSON format, apart from its operators and built-in functions. */
const COMMANDS = {
  out(turn) {
    const value = turn.stack.pop() ?? null;
    if (value !== null) turn.page.writeValue(print(turn.program, value));
  },
  pop: (turn) => void turn.pop(),
  du(turn) {
    const value = turn.pop();
    turn.stack.push(value, value);
  },
  str: (turn) => turn.page.open("string"),
  "/str": (turn) => turn.push(turn.page.close("string")),
  "<>": (turn) => turn.page.glue(),
  "#"(turn) {
    closeTag(turn);
    turn.page.open("tag");
  },
  "/#": closeTag,
  "~ret": (turn) => turn.returnFrom("function"),
  "->->"(turn) {
    const onward = turn.pop();
    turn.returnFrom("tunnel");
    if (onward !== null) turn.address = turn.targetOf(onward, "what follows ->->").start;
  },
  // The divert that starts the thread is next, and this flow goes on after it.
  thread: (turn) => void turn.threads.push(turn.fork(turn.address + 1)),
  done: (turn) => turn.endFlow("ending"),
  end(turn) {
    turn.offers = [];
    turn.choices = [];
    return "ending";
  },
} satisfies Record<string, (turn: Turn) => Progress>;

const STEPS: { readonly [Op in Exclude<Action["op"], keyof typeof BUILT_INS>]: Step<Op> } = {
  ...COMMANDS,
  text: (turn, { text }) => turn.say(text),
  tag: (turn, { text }) => turn.page.addTag(text),
  push: (turn, { value }) => turn.push(value),
  operator(turn, { name, arity }) {
    const second = arity > 1 ? turn.pop() : undefined;
    turn.push(operate(turn.program, name, turn.pop(), second));
  },
  get(turn, { name }) {
    // A temporary whose declaration was skipped reads as 0, as it does in inkjs.
    const value = turn.read(turn.locate(name));
    turn.push(value === undefined ? 0 : value);
  },
  ref: (turn, { name }) => turn.push(turn.locate(name)),
  set: (turn, { name }) => turn.assign(name, turn.pop()),
  declare: (turn, { name }) => turn.write({ ref: name, frame: turn.frames.length - 1 }, turn.pop()),
  count: (turn, { target }) => turn.push(turn.visitsTo(target)),
  enter: (turn, { home }) => turn.visit(home),
  leave(turn) {
    if (turn.frames.at(-1)!.call !== "function") return turn.endFlow("dead-end");
    turn.stack.push(null);
    return turn.returnFrom("function");
  },
  divert(turn, { to, call, isConditional }) {
    if (isConditional && !isTruthy(turn.pop())) return;
    const jump =
      typeof to === "string"
        ? { address: turn.targetOf(turn.read(turn.locate(to)), to).start, entered: [] }
        : to;
    if (call) turn.call(call);
    turn.jump(jump);
  },
  remember(turn, { address }) {
    turn.resumeAt = address;
  },
  resume(turn) {
    turn.address = turn.resumeAt;
    turn.resumeAt = 0;
  },
  choice: (turn, instruction, from) => turn.offer(instruction, from),
  external: runExternal,
};

export const isCommand = (name: string): name is Command =>
  Object.hasOwn(COMMANDS, name) || Object.hasOwn(BUILT_INS, name);

const runBuiltIn: Step<keyof typeof BUILT_INS> = (turn, { op }) => turn.push(BUILT_INS[op](turn));

export const stepOf = (op: Action["op"]): Step =>
  ((STEPS as Record<string, unknown>)[op] ?? runBuiltIn) as Step;
