import { Command, Option } from "commander";
import { jsonOption, seedOption, wholeNumber } from "../options.js";
import type { Terminal } from "../terminal/terminal.js";
import type { RollOptions } from "./roll.js";

const MOST_TIMES = 10_000;

const NOTATION_HELP = `
Notation (quote it if it has ! * ( ) < or >):
  d20  3d6+2  d%  4dF   plain, percentile and Fate dice
  4d6kh3  2d20kl1       keep the highest 3, or the lowest 1
  4d6dl1  5d6dl1dh1     drop the lowest, or one from each end
  3d6!  3d6!!  d10!>=9  explode into another die, or add to the same one
  2d6r1  2d6ro<3        reroll until it stands, or once
  8d10>=7  8d10>=7f1    count successes, less failures
  (2d6+3)*2  8d6/2      arithmetic; division rounds down`;

export function rollCommand(terminal: Terminal): Command {
  return new Command("roll")
    .description("roll dice, or show their exact odds")
    .argument("<notation...>", "the dice, such as 4d6kh3+2")
    .option("--odds", "draw the chance of each total instead of rolling")
    .addOption(
      new Option("--times <count>", "roll this many times")
        .argParser(wholeNumber(1, MOST_TIMES))
        .conflicts("odds"),
    )
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText("after", NOTATION_HELP)
    .action(async (words: string[], options: RollOptions) => {
      const { roll } = await import("./roll.js");
      roll(terminal, words.join(" "), options);
    });
}
