import { listWords } from "@games/internal";
import { type Game, type Move, totals } from "@games/yahtzee";
import type { Advice, Coach, Decision, Review } from "@games/yahtzee/coach";
import type { Terminal } from "../terminal/terminal.js";
import type { Control } from "./seats.js";
import { alignColumns, moveWords, nameOf, percent, rollsLeftWords } from "./wording.js";

const HINTED_MOVES = 3;
const REVIEWED_MISTAKES = 5;
/** A smaller cost would be shown as 0.00. */
const LEAST_COST = 0.005;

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

/** The figures to one decimal place, with luck taking up the rounding so that they still add up. */
function reviewRow(name: string, { total, expectation, mistakes }: Review): string[] {
  const [expected, lost] = [Math.round(10 * expectation), Math.round(10 * mistakes)];
  const signed = (tenths: number): string => `${tenths > 0 ? "+" : ""}${(tenths / 10).toFixed(1)}`;
  return [
    name,
    (expected / 10).toFixed(1),
    signed(10 * total - expected - lost),
    signed(lost),
    `${total}`,
  ];
}

function mistakeLine({ round, dice, rollsLeft, move, best, cost }: Decision): string {
  const position = `Round ${round}, ${dice.join(" ")}, ${rollsLeftWords(rollsLeft)}`;
  return `${cost.toFixed(2).padStart(7)}  ${position}: ${moveWords(best)}, not ${moveWords(move)}`;
}

function printMistakes(terminal: Terminal, name: string, decisions: readonly Decision[]): void {
  const costly = decisions
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((first, second) => second.cost - first.cost);
  const tally = `${name} found the best move in ${decisions.length - costly.length} of ${decisions.length} decisions.`;
  terminal.say(`\n${tally}${costly.length > 0 ? " These cost most:" : ""}`);
  for (const decision of costly.slice(0, REVIEWED_MISTAKES)) terminal.print(mistakeLine(decision));
}

export function printReview(
  terminal: Terminal,
  coach: Coach,
  game: Game,
  controls: readonly Control[],
): void {
  const reviews = coach.review(game);
  const rows = reviews.map((review, player) => reviewRow(nameOf(game, player), review));
  const [heading, ...lines] = alignColumns([
    ["Review", "expected", "luck", "mistakes", "score"],
    ...rows,
  ]);
  terminal.print("", terminal.style("bold", heading!), ...lines);

  const gamblers = [...reviews.keys()].filter(
    (player) => controls[player] === "plays-to-win" && reviews[player]!.mistakes <= -0.05,
  );
  if (gamblers.length > 0) {
    const names = listWords(gamblers.map((player) => nameOf(game, player)));
    terminal.say(
      terminal.style(
        "dim",
        `${names} gave points away on purpose, for a better chance of winning.`,
      ),
    );
  }
  reviews.forEach(({ decisions }, player) => {
    if (controls[player] === "person") printMistakes(terminal, nameOf(game, player), decisions);
  });
}
