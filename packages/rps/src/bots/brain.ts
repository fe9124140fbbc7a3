import { type Payoffs } from "../payoffs.js";
import { type Board, boardOf } from "./board.js";
import { Champion } from "./champion/champion.js";
import { History } from "./history.js";
import { type BotName } from "./names.js";
import { secondGuesser } from "./second-guesser.js";
import * as sparring from "./sparring.js";
import { Memory, type Setting, type Strategy } from "./strategy.js";

const STRATEGIES: Readonly<Record<BotName, (setting: Setting) => Strategy>> = {
  random: sparring.uniform,
  constant: sparring.constant,
  biased: sparring.biased,
  cycling: sparring.cycling,
  "beat-last": sparring.beatLast,
  "win-stay-lose-shift": sparring.winStayLoseShift,
  frequency: sparring.frequency,
  markov: sparring.markov,
  "second-guesser": secondGuesser,
  champion: (setting) => new Champion(setting),
};

/** A strategy with all that it knows: the inside of a bot. */
export class Brain implements Setting {
  readonly board: Board;
  readonly history: History;
  readonly memory = new Memory();
  readonly strategy: Strategy;

  /** `forgotten` is how many rounds came before the first that it will hear of. */
  constructor(
    readonly name: BotName,
    payoffs: Payoffs,
    forgotten = 0,
  ) {
    this.board = boardOf(payoffs);
    this.history = new History(forgotten);
    this.strategy = STRATEGIES[name](this);
  }

  observe(ours: number, theirs: number): void {
    this.strategy.learn?.(ours, theirs);
    this.history.add(ours, theirs);
  }
}
