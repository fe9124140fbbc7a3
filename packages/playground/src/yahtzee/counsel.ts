import { type Game, type Move, simpleMove, totals } from "@games/yahtzee";
import { type Coach, type Review, createCoach } from "@games/yahtzee/coach";
import type { OnProgress } from "../work/serve.js";
import { type Level, YOU } from "./seats.js";

const RANKED_MOVES = 4;

const STRATEGIES: Record<Level, (coach: Coach, game: Game) => Move> = {
  easy: (_, game) => simpleMove(game),
  optimal: (coach, { players, current, dice, rollsLeft }) =>
    coach.advise({ card: players[current]!.card, dice, rollsLeft })[0]!.move,
  "plays-to-win": (coach, game) => coach.bestMove(game),
};

export interface Question {
  readonly game: Game;
  readonly level: Level;
}

/** What the coach makes of a game. Which parts it has depends on whose turn it is. */
export interface Counsel {
  /** The person's. */
  readonly winChance: number;
  /** The person's best moves, each with the final score that it expects. */
  readonly ranked?: readonly { readonly move: Move; readonly finalScore: number }[];
  readonly bestToWin?: Move;
  readonly computerMove?: Move;
  readonly review?: Review;
}

export function counsel({ game, level }: Question, onProgress: OnProgress): Counsel {
  const { rules, dice, rollsLeft } = game;
  const coach = createCoach(rules, { onProgress });
  const winChance = coach.winChance(game, { player: YOU });
  if (game.over) return { winChance, review: coach.review(game)[YOU] };
  if (game.current !== YOU) return { winChance, computerMove: STRATEGIES[level](coach, game) };
  if (dice.length === 0) return { winChance };

  const { card } = game.players[YOU]!;
  const ranked = coach
    .advise({ card, dice, rollsLeft })
    .slice(0, RANKED_MOVES)
    .map(({ move, expected }) => ({ move, finalScore: totals(card, rules).total + expected }));
  return { winChance, ranked, bestToWin: coach.bestMove(game) };
}
