import {
  type Box,
  type Game,
  type Scores,
  type Totals,
  boxLabels,
  legalScores,
  ruleSets,
  totals,
  upperBoxes,
} from "@games/yahtzee";
import Table from "cli-table3";
import type { Terminal } from "../terminal/terminal.js";
import { alignColumns, nameOf } from "./wording.js";

type Row = string[];

const NAME_WIDTH = 10;
const LABEL_WIDTH = 22;

function offers({ players, current, dice, rules }: Game): Scores {
  return legalScores(players[current]!.card, dice, rules);
}

function numbered(game: Game, box: Box): string {
  return `${String(ruleSets[game.rules].boxes.indexOf(box) + 1).padStart(2)} ${boxLabels[box]}`;
}

/** The card's two halves, with a column for each of these players. */
function sections(terminal: Terminal, game: Game, players: readonly number[]): [Row[], Row[]] {
  const { boxes, upperBonus, yahtzeeBonus } = ruleSets[game.rules];
  const offered = terminal.isScreen ? offers(game) : {};
  const cell = (box: Box, player: number): string => {
    const points = game.players[player]!.card[box];
    if (points !== undefined) return `${points}`;
    const offer = player === game.current ? offered[box] : undefined;
    if (offer !== undefined)
      return terminal.style(offer > 0 ? ["green", "bold"] : "dim", `+${offer}`);
    return terminal.isScreen ? terminal.style("dim", "·") : "-";
  };
  const boxRow = (box: Box): Row => [
    numbered(game, box),
    ...players.map((player) => cell(box, player)),
  ];
  const sumRow = (label: string, part: keyof Totals): Row =>
    [
      `   ${label}`,
      ...players.map((player) => `${totals(game.players[player]!.card, game.rules)[part]}`),
    ].map((text) => terminal.style(part === "total" ? "bold" : "cyan", text));
  return [
    [
      ...upperBoxes.map(boxRow),
      sumRow("Upper sum", "upper"),
      sumRow(`Bonus at ${upperBonus.threshold}`, "upperBonus"),
    ],
    [
      ...boxes.slice(upperBoxes.length).map(boxRow),
      ...(yahtzeeBonus > 0 ? [sumRow("Yahtzee bonus", "yahtzeeBonus")] : []),
      sumRow("Total", "total"),
    ],
  ];
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > NAME_WIDTH ? `${letters.slice(0, NAME_WIDTH - 1).join("")}…` : name;
}

/** A ruled table. Its first column is to the left, as is any other without a heading. */
export function drawTable(head: Row, rows: readonly Row[]): string[] {
  const table = new Table({
    head,
    colAligns: head.map((title, column) => (column === 0 || title === "" ? "left" : "right")),
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows);
  return table.toString().split("\n");
}

/** The halves side by side where they fit, so that the card and the dice share a small screen. */
function drawCard(terminal: Terminal, game: Game, players: readonly number[]): string[] {
  const head = [
    "",
    ...players.map((player) => terminal.style("bold", shortened(nameOf(game, player)))),
  ];
  const [upper, lower] = sections(terminal, game, players);
  const blank = head.map(() => "");
  const wide = drawTable(
    [...head, ...head],
    lower.map((row, at) => [...(upper[at] ?? blank), ...row]),
  );
  return wide[0]!.length <= terminal.columns ? wide : drawTable(head, [...upper, ...lower]);
}

/** Everyone's card. A screen also shows, in each open box, what the dice would score there. */
export function printScorecard(terminal: Terminal, game: Game): void {
  const players = [...game.players.keys()];
  if (!terminal.isScreen) {
    const head = ["", ...players.map((player) => nameOf(game, player))];
    terminal.print(...alignColumns([head, ...sections(terminal, game, players).flat()]));
    return;
  }
  const perCard = Math.max(1, Math.floor((terminal.columns - LABEL_WIDTH) / (NAME_WIDTH + 3)));
  while (players.length > 0)
    terminal.print(...drawCard(terminal, game, players.splice(0, perCard)));
}

/** What each box that may be filled would score, a line for each. */
export function printOffers(terminal: Terminal, game: Game): void {
  const rows = Object.entries(offers(game)).map(([box, points]) => [
    numbered(game, box as Box),
    `${points}`,
  ]);
  terminal.print(...alignColumns(rows));
}
