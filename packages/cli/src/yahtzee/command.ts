import type { RulesName } from "@games/yahtzee";
import { Command, Option } from "commander";
import { jsonOption, oneOf, wholeNumber, withSessionOptions } from "../options.js";
import type { Terminal } from "../terminal/terminal.js";
import type { AdviseOptions } from "./advise.js";
import { LEVELS, type SeatRequest } from "./levels.js";
import type { PlayOptions } from "./play.js";

const RULES: readonly RulesName[] = ["official", "free-joker", "no-bonus", "yatzy"];

const SEATS_HELP = `
Seats are taken in the order given. With no --player, and at most one --computer,
you are asked for your name and play the computer.`;

const rulesOption = (): Option =>
  new Option("--rules <name>", "official (the default), free-joker, no-bonus or yatzy").argParser(
    oneOf(RULES),
  );

export function yahtzeeCommand(terminal: Terminal): Command {
  // Both options fill one list, so that people and computers sit in the order they were named.
  const requests: SeatRequest[] = [];
  const command = new Command("yahtzee")
    .description("play Yahtzee")
    .option("--player <name>", "seat a person; may be repeated", (name) => requests.push({ name }))
    .option(
      "--computer <level>",
      "seat a computer: easy, optimal or plays-to-win (the default); may be repeated",
      (level) => requests.push({ level: oneOf(LEVELS)(level) }),
    )
    .addOption(rulesOption())
    .option("--coach", "comment on each of your moves")
    .addHelpText("after", SEATS_HELP)
    .addCommand(adviseCommand(terminal))
    .action(async (options: PlayOptions) => {
      const { playYahtzee } = await import("./play.js");
      await playYahtzee(terminal, requests, options);
    });
  return withSessionOptions(command);
}

function adviseCommand(terminal: Terminal): Command {
  return new Command("advise")
    .description("rank the moves in a position, and chart the final score")
    .option("--dice <faces>", "the five dice, such as 11256; leave out between turns")
    .option(
      "--rolls-left <count>",
      "2 after the first roll (the default), then 1 and 0",
      wholeNumber(0),
    )
    .option(
      "--card <boxes>",
      "the filled boxes, such as ones=3,yahtzee=50; may be repeated",
      (boxes, earlier?: string) => (earlier === undefined ? boxes : `${earlier},${boxes}`),
    )
    .addOption(rulesOption())
    .option("--target <score>", "also give the chance of at least this final score", wholeNumber(0))
    .option("--no-chart", "leave out the chart, which takes some seconds early in a game")
    .addOption(jsonOption())
    .action(async (options: AdviseOptions) => {
      const { advise } = await import("./advise.js");
      await advise(terminal, options);
    });
}
