import { basename } from "node:path";
import { type BotName, botNames } from "@games/rps/bots";
import { type Entrant, playTournament } from "@games/rps/arena";
import { rngFromSeed } from "../../session/seed.js";
import type { Terminal } from "../../terminal/terminal.js";
import { botCalled, rulesCalled } from "../choices.js";
import { launchModule } from "./module-bot.js";
import { type Launch, outsideBot } from "./outside-bot.js";
import { printResults, warnOfForfeits } from "./results.js";

export interface ArenaOptions {
  readonly program?: readonly string[];
  readonly rules?: string;
  readonly rounds: number;
  readonly matches: number;
  readonly timeout: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export async function runArena(
  terminal: Terminal,
  bots: readonly string[],
  options: ArenaOptions,
): Promise<void> {
  const { rounds, matches } = options;
  const rules = rulesCalled(options.rules);
  const entrants = entrantsOf(bots, options);
  const { random } = rngFromSeed(options.seed);
  const tournament = await terminal.withProgress("Playing", (onProgress) =>
    playTournament(entrants, random, { rules, rounds, matches, onProgress }),
  );
  warnOfForfeits(terminal, tournament);
  if (options.json) terminal.printJson({ rules: rules.name, rounds, matches, ...tournament });
  else printResults(terminal, tournament, options);
}

function entrantsOf(
  bots: readonly string[],
  { program = [], timeout }: ArenaOptions,
): (BotName | Entrant<string>)[] {
  const isFile = (word: string): boolean => /[.\\/]/.test(word);
  const files = bots.filter(isFile);
  const outside = (name: string, launch: Launch): Entrant<string> =>
    outsideBot(name, launch, timeout);
  const fileName = (file: string): string =>
    files.filter((other) => basename(other) === basename(file)).length > 1 ? file : basename(file);

  const entrants = [
    ...bots.map((bot) =>
      isFile(bot) ? outside(fileName(bot), launchModule(bot)) : botCalled(bot),
    ),
    ...program.map((command) => outside(command, { command })),
  ];
  return entrants.length > 1 ? entrants : [...new Set([...entrants, ...botNames])];
}
