import type { Game, Outcome, Round } from "@games/rps";
import type { Habit } from "@games/rps/bots";
import type { Terminal } from "../terminal/terminal.js";

const COLOURS = { win: "green", loss: "red", tie: "yellow" } as const;

const VERDICTS: Readonly<Record<Outcome, string>> = {
  win: "I have been vanquished!",
  loss: "You have met your doom!",
  tie: "We are equally matched. You are a worthy adversary.",
};

const MATCH_VERDICTS: Readonly<Record<Outcome, string>> = {
  win: "You win the match",
  loss: "I win the match",
  tie: "The match is drawn",
};

export function announceRound(terminal: Terminal, round: Round<string>): void {
  const { first, second, outcome, reason } = round;
  terminal.print(`You chose ${first}!`, `I choose ${second}!`);
  const aside = terminal.isScreen && reason ? terminal.style("dim", ` (${reason})`) : "";
  terminal.print(terminal.style(COLOURS[outcome], VERDICTS[outcome]) + aside);
}

export function announceScore(terminal: Terminal, { rounds, score }: Game<string>): void {
  terminal.print(`We have matched wits ${rounds} times, and your score is ${score}`);
}

/** How a best-of match stands, or how it ended. */
export function announceMatch(terminal: Terminal, game: Game<string>): void {
  const { bestOf, wins, losses, outcome } = game;
  if (outcome) {
    const result = `${Math.max(wins, losses)} to ${Math.min(wins, losses)}`;
    const verdict = `${MATCH_VERDICTS[outcome]}, ${result}.`;
    terminal.print(terminal.style(["bold", COLOURS[outcome]], verdict));
  } else if (bestOf !== undefined) {
    terminal.print(`Best of ${bestOf}: you have won ${wins}, and I have won ${losses}.`);
  }
}

export function announceHabits(terminal: Terminal, habits: readonly Habit[]): void {
  terminal.print("");
  if (habits.length === 0) {
    terminal.say("I found no habits of yours that luck would not explain.");
    return;
  }
  terminal.print(terminal.style("bold", "The habits that I found:"));
  for (const { text, times, outOf, expected } of habits) {
    const evidence = `${times} times out of ${outOf}, where luck gives ${Math.round(expected)}`;
    terminal.say(`- ${text} ${terminal.style("dim", `(${evidence})`)}`);
  }
}
