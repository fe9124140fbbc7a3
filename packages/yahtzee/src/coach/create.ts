import { readOnProgress } from "@games/internal";
import { argument } from "../argument.js";
import { type RulesName, rulesNamed } from "../rules.js";
import { type Coach, coachFor } from "./coach.js";
import type { OnProgress } from "./progress.js";
import { loadTable } from "./save.js";
import { shippedTable } from "./shipped-table.js";
import { Table } from "./table.js";

/** Who hears of a solver's progress. */
export interface SolveOptions {
  /** Called now and then, with counts of states. */
  readonly onProgress?: OnProgress;
}

function progressIn(options: SolveOptions): OnProgress | undefined {
  return readOnProgress(argument("options", options).only(["onProgress"]));
}

const coaches = new Map<RulesName, Coach>();

/**
 * A coach for a rule set, `"official"` unless given. That one's table ships with the package and
 * is right to 1/8000 of a point. Any other is solved on first use, which takes a few seconds.
 *
 * @example
 * ```ts
 * import { createCoach } from "@games/yahtzee/coach";
 *
 * const [best] = createCoach().advise({ card: {}, dice: [1, 1, 2, 5, 6], rollsLeft: 2 });
 * best?.move; // => { keep: [5] }
 * best?.expected; // => 249.93…
 * ```
 */
export function createCoach(rules?: RulesName, options: SolveOptions = {}): Coach {
  const ruleSet = rulesNamed(rules);
  const onProgress = progressIn(options);
  let coach = coaches.get(ruleSet.name);
  if (!coach) {
    coach = coachFor(
      ruleSet.name === "official" ? shippedTable() : Table.solve(ruleSet, onProgress),
    );
    coaches.set(ruleSet.name, coach);
  }
  return coach;
}

/**
 * Computes a coach from nothing, by backward induction over every state between turns. It takes a
 * few seconds, and its values are right to seven decimal places.
 *
 * @example
 * ```ts
 * import { solve } from "@games/yahtzee/coach";
 *
 * solve("no-bonus").expected({}); // => 245.870774…
 * ```
 */
export function solve(rules?: RulesName, options: SolveOptions = {}): Coach {
  return coachFor(Table.solve(rulesNamed(rules), progressIn(options)));
}

/**
 * The coach whose `save()` gave these bytes.
 *
 * @throws `YahtzeeError` with the code `corrupt-save`, `foreign-save` or `newer-save`.
 *
 * @example
 * ```ts
 * import { createCoach, loadCoach } from "@games/yahtzee/coach";
 *
 * const bytes = createCoach().save();
 * loadCoach(bytes).expected({}); // => 254.587…
 * ```
 */
export function loadCoach(bytes: Uint8Array): Coach {
  return coachFor(loadTable(bytes));
}
