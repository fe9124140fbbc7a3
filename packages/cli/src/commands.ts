import type { Command } from "commander";
import { rpsCommand } from "./rps/command.js";
import { rollCommand } from "./roll/command.js";
import { storyCommand } from "./story/command.js";
import type { Terminal } from "./terminal/terminal.js";
import { yahtzeeCommand } from "./yahtzee/command.js";
import { zuulCommand } from "./zuul/command.js";

/** Every command, in the order of the help and the menu: rps, zuul, story, yahtzee, roll. */
export const COMMANDS: readonly ((terminal: Terminal) => Command)[] = [
  rpsCommand,
  zuulCommand,
  storyCommand,
  yahtzeeCommand,
  rollCommand,
];
