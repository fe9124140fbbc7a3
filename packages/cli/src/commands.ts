import type { Command } from "commander";
import type { Terminal } from "./terminal/terminal.js";

/** Every command, in the order of the help and the menu: rps, zuul, story, yahtzee, roll. */
export const COMMANDS: readonly ((terminal: Terminal) => Command)[] = [];
