import { type Game, type Move, boxLabels, totals } from "@games/yahtzee";
import { count } from "../wording.js";
import { COMPUTER, YOU } from "./seats.js";

/** `keep 3 3 5`, `roll all five` or `score Full house`. */
export function moveWords(move: Move): string {
  if ("score" in move) return `score ${boxLabels[move.score]}`;
  return move.keep.length === 0 ? "roll all five" : `keep ${move.keep.toSorted().join(" ")}`;
}

/** Whose turn it is, or who won. */
export function headline({ players, current, over, winners, rules }: Game): string {
  const { name } = players[COMPUTER]!;
  if (!over) return current === YOU ? "Your turn" : `${name}’s turn`;
  const [high, low] = players.map(({ card }) => totals(card, rules).total).sort((a, b) => b - a);
  if (winners.length > 1) return `A tie, at ${high}`;
  return `${winners[0] === YOU ? "You win" : `${name} wins`}, ${high} to ${low}`;
}

/** What the last move did. */
export function lastMoveWords({ history, players }: Game): string {
  const step = history.at(-1);
  if (!step) return "Roll the dice to begin.";
  const { player, move, points } = step;
  const { name } = players[player]!;
  if ("score" in move)
    return `${name} scored ${count(points, "point")} in ${boxLabels[move.score]}.`;
  const kept = move.keep.length > 0 ? `kept ${move.keep.toSorted().join(" ")} and ` : "";
  return `${name} ${kept}rolled ${move.rolled.join(" ")}.`;
}
