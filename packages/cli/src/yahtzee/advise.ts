import { type RulesName, parseCard, parseDice, totals } from "@games/yahtzee";
import { chanceOfAtLeast } from "@games/yahtzee/coach";
import type { Terminal } from "../terminal/terminal.js";
import { printChart } from "./chart.js";
import { openCoach } from "./coach-cache.js";
import { printMoves } from "./coaching.js";
import { drawDice } from "./dice-faces.js";
import { percent, rollsLeftWords } from "./wording.js";

export interface AdviseOptions {
  readonly dice?: string;
  readonly rollsLeft?: number;
  readonly card?: string;
  readonly rules?: RulesName;
  readonly target?: number;
  readonly chart: boolean;
  readonly json?: boolean;
}

const LISTED_MOVES = 6;

export async function advise(terminal: Terminal, options: AdviseOptions): Promise<void> {
  const { rules = "official", target } = options;
  const card = parseCard(options.card ?? "", rules);
  const dice = options.dice === undefined ? [] : parseDice(options.dice);
  const { rollsLeft = dice.length > 0 ? 2 : 3 } = options;
  const { total } = totals(card, rules);
  const coach = await openCoach(terminal, rules);
  const moves = coach.advise({ card, dice, rollsLeft });

  if (!options.json) {
    if (terminal.isScreen && dice.length > 0) terminal.print(...drawDice(dice));
    const showing = dice.length > 0 ? `Dice ${dice.join(" ")}` : "No dice yet";
    terminal.say(`${showing}, ${rollsLeftWords(rollsLeft)}, ${total} points so far.\n`);
    printMoves(terminal, moves.slice(0, LISTED_MOVES), total);
  }

  const distribution =
    options.chart || target !== undefined
      ? await terminal.withProgress("Following every game from here", (onProgress) =>
          coach.distribution(card, { dice, rollsLeft, onProgress }),
        )
      : undefined;
  const goal =
    distribution && target !== undefined
      ? { score: target, chance: chanceOfAtLeast(distribution, target) }
      : undefined;

  if (options.json) {
    terminal.printJson({
      rules,
      card,
      dice,
      rollsLeft,
      total,
      moves,
      target: goal,
      ...(options.chart && { distribution }),
    });
    return;
  }
  if (distribution && options.chart) {
    terminal.print("");
    printChart(terminal, distribution);
  }
  if (goal) terminal.say(`\nThe chance of ${goal.score} or more is ${percent(goal.chance)}.`);
}
