import { listWords } from "@games/internal";
import type { Game } from "@games/yahtzee";
import type { Coach, Decision, Review } from "@games/yahtzee/coach";
import type { Terminal } from "../terminal/terminal.js";
import { LEAST_COST } from "./coaching.js";
import { drawTable } from "./scorecard.js";
import type { Control } from "./seats.js";
import { alignColumns, moveWords, nameOf, rollsLeftWords } from "./wording.js";

const REVIEWED_MISTAKES = 5;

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
  return `  ${position}: ${moveWords(best)}, not ${moveWords(move)} (${cost.toFixed(2)})`;
}

function printMistakes(terminal: Terminal, name: string, decisions: readonly Decision[]): void {
  const costly = decisions
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((first, second) => second.cost - first.cost);
  const tally = `${name} found the best move in ${decisions.length - costly.length} of ${decisions.length} decisions.`;
  terminal.say(`\n${tally}${costly.length > 0 ? " These cost the most points:" : ""}`);
  for (const decision of costly.slice(0, REVIEWED_MISTAKES)) terminal.say(mistakeLine(decision));
}

export function printReview(
  terminal: Terminal,
  coach: Coach,
  game: Game,
  controls: readonly Control[],
): void {
  const reviews = coach.review(game);
  const rows = reviews.map((review, player) => reviewRow(nameOf(game, player), review));
  const head = ["Review", "expected", "luck", "mistakes", "score"];
  terminal.print(
    "",
    ...(terminal.isScreen ? drawTable(head, rows) : alignColumns([head, ...rows])),
  );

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
