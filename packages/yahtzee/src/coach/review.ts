// A player's expected final score moves for two reasons only: a choice, which can at best leave it
// where it is, and a roll. Adding up each kind of change gives the mistakes and the luck.
import { argument } from "../argument.js";
import type { Dice } from "../dice.js";
import type { Game } from "../game.js";
import type { Move } from "../move.js";
import { replayHistory } from "../replay.js";
import { addUp } from "../scorecard.js";
import { onGrid, rankMoves, worthOf } from "./advice.js";
import type { Turn } from "./turn.js";

/** A choice that a player made, beside the best one. */
export interface Decision {
  /** From 1. */
  readonly round: number;
  /** What was showing. */
  readonly dice: Dice;
  /** How many rolls were left to use. */
  readonly rollsLeft: number;
  /** What the player did. */
  readonly move: Move;
  /** The move with the most expected points. It is `move` itself when that gave nothing away. */
  readonly best: Move;
  /** The expected points that `move` gave away: 0 or more. */
  readonly cost: number;
}

/** One player's game. `expectation + luck + mistakes === total`, exactly. */
export interface Review {
  /** The player's name. */
  readonly name: string;
  /** The final score. Until the card is full, the expected final score from where play stands. */
  readonly total: number;
  /** What optimal play expects from an empty card. */
  readonly expectation: number;
  /** How much better, or worse, the rolls fell than expected. */
  readonly luck: number;
  /** The cost of every decision, as a sum of 0 or less. */
  readonly mistakes: number;
  /** Every move but each turn's first roll, in order. */
  readonly decisions: readonly Decision[];
}

interface Ledger {
  /** The expected final score after the player's last move. */
  projected: number;
  luck: number;
  mistakes: number;
  readonly decisions: Decision[];
}

export function reviewGame(turn: Turn, game: Game): Review[] {
  const { table } = turn;
  const { states } = table;
  const expectation = table.expected(states.of({}));
  const ledgers = game.players.map((): Ledger => ({
    projected: expectation,
    luck: 0,
    mistakes: 0,
    decisions: [],
  }));

  /** Books what the last roll did as luck, and returns the points that the player has in hand. */
  const bookRoll = (now: Game): number => {
    const { card } = now.players[now.current]!;
    const ledger = ledgers[now.current]!;
    const inHand = addUp(states.rules, card).total;
    const projected = inHand + onGrid(turn.plan(states.of(card)).worth(now));
    ledger.luck += projected - ledger.projected;
    ledger.projected = projected;
    return inHand;
  };

  const last = replayHistory(argument("game", game), (now, played) => {
    const { current, round, dice, rollsLeft } = now;
    if (dice.length === 0) return;
    const ledger = ledgers[current]!;
    const inHand = bookRoll(now);
    const move = "keep" in played ? { keep: played.keep.toSorted() } : played;
    const ranked = rankMoves(turn, states.of(now.players[current]!.card), now);
    const cost = Math.max(0, ledger.projected - inHand - worthOf(turn, ranked, move, now));
    ledger.decisions.push({
      round,
      dice,
      rollsLeft,
      move,
      best: cost > 0 ? ranked[0]!.move : move,
      cost,
    });
    ledger.mistakes -= cost;
    ledger.projected -= cost;
  });
  if (last.dice.length > 0) bookRoll(last);

  return ledgers.map(({ projected, luck, mistakes, decisions }, player) => {
    return {
      name: game.players[player]!.name,
      total: projected,
      expectation,
      luck,
      mistakes,
      decisions,
    };
  });
}
