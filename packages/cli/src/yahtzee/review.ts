import { listWords } from "@games/internal";
import { type AnyGame, formatMove } from "@games/yahtzee";
import type { AnyCoach, Decision, Review } from "@games/yahtzee/coach";
import { alignColumns, drawTable } from "../terminal/table.js";
import type { Terminal } from "../terminal/terminal.js";
import type { Settings } from "./seats.js";
import { nameOf, rollsLeftWords } from "./wording.js";

/** What moves are judged by: the chance of a target, that of beating rivals, or else points. */
interface Measure {
  readonly name: string;
  readonly decisions: (player: number, since?: number) => readonly Decision<string>[];
  readonly amount: (cost: number) => string;
}

const byPoints = (coach: AnyCoach, game: AnyGame): Measure => ({
  name: "points",
  decisions: (player) => coach.review(game)[player]!.decisions,
  amount: (cost) => cost.toFixed(2),
});

function measureOf(coach: AnyCoach, game: AnyGame, target: number | undefined): Measure {
  if (target === undefined && game.players.length === 1) return byPoints(coach, game);
  return {
    name: `chance of ${target ?? "winning"}`,
    decisions: (player, since) => coach.reviewToWin(game, { player, since, target }).decisions,
    amount: (cost) => `${(100 * cost).toFixed(2)}%`,
  };
}

const isMistake = ({ amount }: Measure, cost: number): boolean => amount(cost) !== amount(0);

const caveatOf = (isExact = true): string => (isExact ? "" : ", by estimate");

/** What there is to say of a game's last move. */
export function commentOn(coach: AnyCoach, game: AnyGame, target: number | undefined): string {
  const { player } = game.history.at(-1)!;
  const [measure, points] = [measureOf(coach, game, target), byPoints(coach, game)];
  const { cost, best, isExact } = measure.decisions(player, game.history.length - 1).at(-1)!;
  const [goal, better] = [measure.name + caveatOf(isExact), formatMove(game, best)];
  if (isMistake(measure, cost))
    return `That gave away ${measure.amount(cost)} ${goal}. The best move was to ${better}.`;
  const inPoints = points.decisions(player).at(-1)!.cost;
  if (!isMistake(points, inPoints)) return `The best move${caveatOf(isExact)}.`;
  return `That gave away ${points.amount(inPoints)} points, but no ${goal}.`;
}

/** The figures to one decimal place, with luck taking up the rounding so that they still add up. */
function reviewRow(name: string, { total, expectation, mistakes }: Review<string>): string[] {
  const tenths = (points: number): number => Math.round(10 * points);
  const [end, expected, lost] = [tenths(total), tenths(expectation), tenths(mistakes)];
  const signed = (tenths: number): string => `${tenths > 0 ? "+" : ""}${(tenths / 10).toFixed(1)}`;
  const luck = end - expected - lost;
  return [name, (expected / 10).toFixed(1), signed(luck), signed(lost), `${end / 10}`];
}

function printMistakes(terminal: Terminal, game: AnyGame, player: number, measure: Measure): void {
  const decisions = measure.decisions(player);
  if (decisions.length === 0) return;
  const costly = decisions.filter(({ cost }) => isMistake(measure, cost));
  costly.sort((first, second) => second.cost - first.cost);
  const tally = `${decisions.length - costly.length} of ${decisions.length} decisions`;
  const rest = costly.length > 0 ? ` The others cost this much in ${measure.name}:` : "";
  terminal.say(`\n${nameOf(game, player)} found the best move in ${tally}.${rest}`);
  for (const { round, dice, rollsLeft, move, best, cost, isExact } of costly) {
    const position = `Round ${round}, ${dice.join(" ")}, ${rollsLeftWords(rollsLeft)}`;
    const moves = `${formatMove(game, best)}, not ${formatMove(game, move)}`;
    terminal.say(`  ${position}: ${moves} (${measure.amount(cost)}${caveatOf(isExact)})`);
  }
}

export function printReview(
  terminal: Terminal,
  coach: AnyCoach,
  game: AnyGame,
  { seats, target }: Settings,
): void {
  const reviews = coach.review(game);
  const rows = reviews.map((review, player) => reviewRow(nameOf(game, player), review));
  // A card that was not finished has only an expected score.
  const last = reviews.every(({ total }) => Number.isInteger(total)) ? "score" : "outlook";
  const head = ["Review", "expected", "luck", "mistakes", last];
  terminal.print(
    "",
    ...(terminal.isScreen ? drawTable(head, rows) : alignColumns([head, ...rows])),
  );

  const gamblers = reviews.flatMap(({ mistakes }, player) =>
    seats[player] === "plays-to-win" && mistakes <= -0.05 ? nameOf(game, player) : [],
  );
  const excuse = `${listWords(gamblers)} gave points away on purpose, for a better chance of winning.`;
  if (gamblers.length > 0) terminal.say(excuse, "dim");
  seats.forEach((seat, player) => {
    if (seat === "person") printMistakes(terminal, game, player, measureOf(coach, game, target));
  });
}
