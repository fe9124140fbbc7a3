import { listWords } from "@games/internal";
import { type Game, boxLabels, ruleSets, totals } from "@games/yahtzee";
import type { Terminal } from "../terminal/terminal.js";
import { drawDice } from "./dice-faces.js";
import { printOffers, printScorecard } from "./scorecard.js";
import type { Control } from "./seats.js";
import { nameOf, rollsLeftWords } from "./wording.js";

export function announcePlayers(
  terminal: Terminal,
  game: Game,
  controls: readonly Control[],
): void {
  const players = controls.map(
    (control, player) =>
      nameOf(game, player) + (control === "person" ? "" : ` (computer, ${control})`),
  );
  terminal.say(`Players: ${listWords(players)}. Rules: ${game.rules}.`);
  if (game.over || !controls.includes("person")) return;
  terminal.say(
    terminal.style(
      "dim",
      'Type the dice to keep (3 3 5), "roll", a box (full house), "hint" or "help".',
    ),
  );
}

export function announceTurn(terminal: Terminal, game: Game): void {
  const rounds = ruleSets[game.rules].boxes.length;
  terminal.print(
    "",
    terminal.style("bold", `Round ${game.round} of ${rounds}: ${nameOf(game, game.current)}`),
  );
}

/** The dice that a person must decide on, and what they would score. */
export function showRoll(terminal: Terminal, game: Game): void {
  if (terminal.isScreen) {
    printScorecard(terminal, game);
    const dice = drawDice(game.dice);
    terminal.print(...dice.with(2, `${dice[2]!}  ${rollsLeftWords(game.rollsLeft)}`));
    return;
  }
  terminal.print(
    `${nameOf(game, game.current)} rolls ${game.dice.join(" ")}, with ${rollsLeftWords(game.rollsLeft)}.`,
  );
  printOffers(terminal, game);
}

/** What the move between two games did, as a phrase. */
function deedWords(terminal: Terminal, before: Game, after: Game): string {
  const { move } = after.history.at(-1)!;
  if ("keep" in move) return move.keep.length > 0 ? `keeps ${move.keep.join(" ")}` : "keeps none";
  const [was, is] = [before, after].map(({ players, rules }) =>
    totals(players[before.current]!.card, rules),
  );
  const points = after.players[before.current]!.card[move.score]!;
  const bonuses = [
    [is!.yahtzeeBonus - was!.yahtzeeBonus, "Yahtzee"],
    [is!.upperBonus - was!.upperBonus, "upper"],
  ] as const;
  const extras = bonuses.map(([bonus, kind]) =>
    bonus > 0 ? `, plus the ${kind} bonus of ${bonus}` : "",
  );
  const scored = terminal.style("green", `${points} in ${boxLabels[move.score]}`);
  return `scores ${scored}${extras.join("")}, for a total of ${is!.total}`;
}

/** Tells the move between two games. A computer's dice have not been shown, so they come first. */
export function announceMove(
  terminal: Terminal,
  before: Game,
  after: Game,
  control: Control,
): void {
  if (control === "person" && after.dice.length > 0) return;
  const rolled =
    control === "person" ? "" : `rolls ${terminal.style("cyan", before.dice.join(" "))} and `;
  terminal.say(`${nameOf(before, before.current)} ${rolled}${deedWords(terminal, before, after)}.`);
}

export function announceResult(terminal: Terminal, game: Game): void {
  const { players, winners, rules } = game;
  terminal.print("");
  printScorecard(terminal, game);
  const names = listWords(winners.map((player) => nameOf(game, player)));
  const { total } = totals(players[winners[0]!]!.card, rules);
  const verb = players.length === 1 ? "finishes" : winners.length > 1 ? "tie" : "wins";
  terminal.say(terminal.style("bold", `\n${names} ${verb} with ${total} points.`));
}
