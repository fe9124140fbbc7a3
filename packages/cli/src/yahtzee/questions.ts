import { type Game, type Move, YahtzeeError, boxLabels, parseMove, ruleSets } from "@games/yahtzee";
import type { Coach } from "@games/yahtzee/coach";
import { BadAnswer, InputEnded } from "../errors.js";
import type { Terminal } from "../terminal/terminal.js";
import { printHint } from "./coaching.js";
import { printScorecard } from "./scorecard.js";

type Request = "hint" | "card" | "help" | "quit";

const REQUESTS = new Map<string, Request>([
  ["hint", "hint"],
  ["h", "hint"],
  ["card", "card"],
  ["scorecard", "card"],
  ["help", "help"],
  ["?", "help"],
  ["quit", "quit"],
  ["q", "quit"],
  ["exit", "quit"],
]);

const HELP = [
  "3 3 5       keep these dice and roll the others; 335 and 3,3,5 do too",
  "roll        roll all five again",
  "full house  score a box, by its name or the start of it",
  "score 9     score a box by its number; with no rolls left, 9 is enough",
  "hint        rank the best moves",
  "card        show the scorecard",
  "quit        leave the game",
];

function readAnswer(game: Game, answer: string): Move | Request {
  try {
    return REQUESTS.get(answer.toLowerCase()) ?? parseMove(game, answer);
  } catch (error) {
    throw error instanceof YahtzeeError ? new BadAnswer(error.message) : error;
  }
}

function completions({ players, current, rules }: Game): string[] {
  const open = ruleSets[rules].boxes.filter((box) => players[current]!.card[box] === undefined);
  return [
    ...open.map((box) => boxLabels[box].toLowerCase()),
    "roll",
    ...new Set(REQUESTS.values()),
  ];
}

/** Asks until the answer is a legal move, and serves whatever else is asked for on the way. */
export async function askMove(
  terminal: Terminal,
  game: Game,
  coach: () => Promise<Coach>,
): Promise<Move> {
  const prompt = game.rollsLeft > 0 ? "Keep which dice, or score which box? " : "Score which box? ";
  for (;;) {
    const answer = await terminal.askUntil(
      prompt,
      (line) => readAnswer(game, line),
      () => completions(game),
    );
    if (typeof answer === "object") return answer;
    if (answer === "quit") throw new InputEnded();
    if (answer === "hint") printHint(terminal, await coach(), game);
    else if (answer === "card") printScorecard(terminal, game);
    else terminal.print(...HELP);
  }
}
