// A player's expected final score moves for two reasons only: a choice, which can at best leave it
// where it is, and a roll. Adding up each kind of change gives the mistakes and the luck.
import { argument } from "../argument.js";
import type { Box } from "../boxes.js";
import type { Dice } from "../dice.js";
import { type AnyGame, currentCard } from "../game.js";
import type { AnyMove, Move } from "../move.js";
import { replayHistory } from "../replay.js";
import { addUp } from "../scorecard.js";
import { onGrid } from "./advice.js";
import { CERTAIN, type PlanForChance, type Planner } from "./planner.js";
import type { Turn } from "./turn.js";

/** A choice that a player made, beside the best one. */
export interface Decision<Name extends string = Box> {
  /** From 1. */
  readonly round: number;
  /** What was showing. */
  readonly dice: Dice;
  /** How many rolls were left to use. */
  readonly rollsLeft: number;
  /** What the player did. */
  readonly move: Move<Name>;
  /** The best move. It is `move` itself when that gave nothing away. */
  readonly best: Move<Name>;
  /** What `move` gave away, 0 or more: expected points, or in `reviewToWin` a chance of winning. */
  readonly cost: number;
  /**
   * In `reviewToWin`, whether `cost` and `best` are exact, and not estimates. A chance of winning is
   * exact for later turns that are played for points.
   */
  readonly isExact?: boolean;
}

/** One player's game. `expectation + luck + mistakes === total`, exactly. */
export interface Review<Name extends string = Box> {
  /** The player's name. */
  readonly name: string;
  /** The final score. Until the card is full, the expected final score from where play stands. */
  readonly total: number;
  /** What optimal play expects from the card that the player began with. */
  readonly expectation: number;
  /** How much better, or worse, the rolls fell than expected. */
  readonly luck: number;
  /** The cost of every decision, as a sum of 0 or less. */
  readonly mistakes: number;
  /** Every move but each turn's first roll, in order. */
  readonly decisions: readonly Decision<Name>[];
}

/** One player's game, judged by the chance of winning. */
export interface WinReview<Name extends string = Box> {
  /** The player's name. */
  readonly name: string;
  /** The chance of winning that all the decisions gave away, as a sum of 0 or less. */
  readonly mistakes: number;
  /** Every move but each turn's first roll, in order. One that `bestMove` gives costs 0. */
  readonly decisions: readonly Decision<Name>[];
}

interface Ledger {
  /** The expected final score after the player's last move. */
  projected: number;
  luck: number;
  mistakes: number;
  readonly decisions: Decision<string>[];
}

/** Chances of winning this close are equal: only the points that part them differ. */
const SAME_CHANCE = 1e-7;

function decision(
  now: AnyGame,
  played: AnyMove,
  turn: Turn | undefined,
  cost: number,
): Decision<string> {
  const { round, dice, rollsLeft } = now;
  const move = "keep" in played ? { keep: played.keep.toSorted() } : played;
  return { round, dice, rollsLeft, move, best: turn && cost > 0 ? turn.bestMove(now) : move, cost };
}

export function reviewByPoints(planner: Planner, game: AnyGame): Review<string>[] {
  const { table } = planner;
  const { states } = table;
  const ledgers: Ledger[] = [];
  const expectationOf = (player: number): number => {
    const card = game.startingCards?.[player] ?? {};
    return addUp(states.book, card).total + table.expected(states.of(card));
  };
  const ledgerOf = (player: number): Ledger =>
    (ledgers[player] ??= { projected: expectationOf(player), luck: 0, mistakes: 0, decisions: [] });

  /** Books what the last roll did as luck, and returns the plan from there. */
  const bookRoll = (now: AnyGame): Turn => {
    const card = currentCard(now);
    const ledger = ledgerOf(now.current);
    const turn = planner.plan(states.of(card));
    const projected = addUp(states.book, card).total + onGrid(turn.worth(now));
    ledger.luck += projected - ledger.projected;
    ledger.projected = projected;
    return turn;
  };

  const last = replayHistory(argument("game", game), (now, move) => {
    if (now.dice.length === 0) return;
    const turn = bookRoll(now);
    if (!move) return;
    const ledger = ledgerOf(now.current);
    const cost = Math.max(0, onGrid(turn.worth(now)) - onGrid(turn.worthOf(move, now)));
    ledger.decisions.push(decision(now, move, turn, cost));
    ledger.mistakes -= cost;
    ledger.projected -= cost;
  });
  if (last.dice.length > 0) bookRoll(last);

  return game.players.map(({ name }, player) => {
    const { projected, luck, mistakes, decisions } = ledgerOf(player);
    return {
      name,
      total: projected,
      expectation: expectationOf(player),
      luck,
      mistakes,
      decisions,
    };
  });
}

/** `plan` gives nothing where no chance is at stake. */
export function reviewByChance(
  game: AnyGame,
  player: number,
  since: number,
  plan: (game: AnyGame) => PlanForChance | undefined,
): WinReview<string> {
  const decisions: Decision<string>[] = [];
  let mistakes = 0;
  replayHistory(argument("game", game), (now, move) => {
    const isChoice = move !== undefined && now.dice.length > 0;
    if (!isChoice || now.current !== player || now.history.length < since) return;
    const { turn, isExact = true } = plan(now) ?? {};
    const lost = turn ? (turn.worth(now) - turn.worthOf(move, now)) / CERTAIN : 0;
    const cost = lost > SAME_CHANCE ? lost : 0;
    decisions.push({ ...decision(now, move, turn, cost), isExact });
    mistakes -= cost;
  });
  return { name: game.players[player]!.name, mistakes, decisions };
}
