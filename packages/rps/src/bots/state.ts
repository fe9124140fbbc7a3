// Observing never draws, so a bot is a function of the rounds that it has seen, and its state is
// those rounds. Only when a game outgrows the history does the state also hold what was learned.
import { type Field, type SaveFormat, readSave } from "@games/internal";
import { RpsError } from "../errors.js";
import { payoffsOf } from "../payoffs.js";
import { type ClassicMove, type Rules, readRules } from "../rules.js";
import { Brain } from "./brain.js";
import { REMEMBERED_ROUNDS } from "./history.js";
import { type BotName, botNames } from "./names.js";

/** Raise this whenever a strategy's memory changes its layout or its meaning. */
const MEMORY_EDITION = 1;
const LARGEST_NUMBER = Number.MAX_SAFE_INTEGER;

const FORMAT = {
  name: "@games/rps/bots",
  version: 1,
  toError: (code, message) => new RpsError(code, message),
} as const satisfies SaveFormat;

const KEYS = ["format", "version", "name", "rules", "rounds", "bot", "opponent", "memory"];

/** A saved bot, as plain JSON of bounded size. It does not hold the bot's source of chance. */
export interface BotState<Move extends string = ClassicMove> {
  /** The name of this format. */
  readonly format: "@games/rps/bots";
  /** The version of this format. */
  readonly version: number;
  /** Which bot it is. */
  readonly name: BotName;
  /** The rules that it plays. */
  readonly rules: Rules<Move>;
  /** How many rounds it has observed. */
  readonly rounds: number;
  /** Its own moves in the latest 1,000 rounds, oldest first, as indexes into `rules.moves`. */
  readonly bot: readonly number[];
  /** Its opponent's moves in those rounds. */
  readonly opponent: readonly number[];
  /**
   * What it has learned, once that goes back further than those rounds. A release whose bots
   * learn differently leaves this aside, and learns again from the rounds.
   */
  readonly memory?: unknown;
}

export function stateOf({ name, board, history, memory }: Brain): BotState<string> {
  const { length, rounds } = history;
  const agos = Array.from({ length }, (_, index) => length - index);
  const state = {
    format: FORMAT.name,
    version: FORMAT.version,
    name,
    rules: board.payoffs.rules,
    rounds,
    bot: agos.map((ago) => history.ours(ago)),
    opponent: agos.map((ago) => history.theirs(ago)),
  };
  if (rounds === length) return state;
  // Adding 0 turns -0, which JSON lacks, into 0.
  const blocks = memory.blocks.map((block) => Array.from(block, (value) => value + 0));
  return { ...state, memory: { edition: MEMORY_EDITION, blocks } };
}

export function brainOf(state: unknown): Brain {
  const save = readSave(FORMAT, textOf(state)).only(KEYS);
  const payoffs = payoffsOf(readRules(save.get("rules")));
  const rounds = save.get("rounds").integer(0);
  const length = Math.min(rounds, REMEMBERED_ROUNDS);
  const readMoves = (key: string): number[] =>
    save
      .get(key)
      .items(length, length)
      .map((move) => move.integer(0, payoffs.size - 1));
  const [ours, theirs] = [readMoves("bot"), readMoves("opponent")];

  const brain = new Brain(save.get("name").oneOf(botNames), payoffs, rounds - length);
  const memory = rounds > length ? save.get("memory") : undefined;
  const isUsable = memory?.get("edition").integer(1) === MEMORY_EDITION;
  if (isUsable) fillMemory(brain.memory.blocks, memory.get("blocks"));
  for (const [index, move] of ours.entries()) {
    if (isUsable) brain.history.add(move, theirs[index]!);
    else brain.observe(move, theirs[index]!);
  }
  return brain;
}

function textOf(state: unknown): string {
  try {
    return JSON.stringify(state ?? null);
  } catch {
    throw new RpsError("corrupt-save", "The save is damaged: it is not a JSON value");
  }
}

function fillMemory(blocks: readonly Float64Array[], saved: Field): void {
  for (const [index, field] of saved.items(blocks.length, blocks.length).entries()) {
    const block = blocks[index]!;
    const values = field.items(block.length, block.length);
    block.set(values.map((value) => value.number(-LARGEST_NUMBER, LARGEST_NUMBER)));
  }
}
