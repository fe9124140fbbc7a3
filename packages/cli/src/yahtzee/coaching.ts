import { type Game, type Move, totals } from "@games/yahtzee";
import type { Advice, Coach } from "@games/yahtzee/coach";
import type { Terminal } from "../terminal/terminal.js";
import { alignColumns, moveWords, percent } from "./wording.js";

const HINTED_MOVES = 3;
/** A smaller cost would be shown as 0.00. */
export const LEAST_COST = 0.005;

/** Ranked moves, each with the final score that it expects and how far that is behind the best. */
export function printMoves(terminal: Terminal, ranked: readonly Advice[], inHand: number): void {
  const rows = ranked.map(({ move, expected }, rank) => [
    moveWords(move),
    (inHand + expected).toFixed(2),
    rank === 0 ? "" : (ranked[0]!.expected - expected).toFixed(2),
  ]);
  const [heading, best, ...others] = alignColumns([["move", "expected score", "cost"], ...rows]);
  terminal.print(terminal.style("dim", heading!), terminal.style("green", best!), ...others);
}

export function printHint(terminal: Terminal, coach: Coach, game: Game): void {
  const { players, current, dice, rollsLeft, rules } = game;
  const { card } = players[current]!;
  printMoves(
    terminal,
    coach.advise({ card, dice, rollsLeft }).slice(0, HINTED_MOVES),
    totals(card, rules).total,
  );
  if (players.length === 1) return;
  terminal.say(
    `To win: ${moveWords(coach.bestMove(game))}. Your chance is ${percent(coach.winChance(game))}.`,
  );
}

function isBestToWin(coach: Coach, game: Game, move: Move): boolean {
  return game.players.length > 1 && moveWords(coach.bestMove(game)) === moveWords(move);
}

/** Judges the move between two games. */
export function printComment(terminal: Terminal, coach: Coach, before: Game, after: Game): void {
  const { move, best, cost } = coach.review(after)[before.current]!.decisions.at(-1)!;
  const gaveAway = `That gave away ${cost.toFixed(2)} points`;
  const comment =
    cost < LEAST_COST
      ? "The best move."
      : isBestToWin(coach, before, move)
        ? `${gaveAway}, but it was your best chance to win.`
        : `${gaveAway}. The best move was to ${moveWords(best)}.`;
  terminal.say(terminal.style("magenta", `Coach: ${comment}`));
}
