// Loads and checks a compiled story once, from cold, and prints what the whole process cost.

import { readFileSync } from "node:fs";
import { check } from "@games/story/check";
import { loadInk } from "@games/story/ink";

export interface CheckCost {
  readonly complete: boolean;
  readonly states: number;
  readonly seen: string;
  readonly problems: string;
  /** These three include Node's own start. */
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

const { complete, states, coverage, problems } = check(
  loadInk(readFileSync(process.argv[2]!, "utf8")),
);
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
const named = problems
  .filter(({ path, scene }) => path ?? coverage.unseen.includes(scene))
  .map(({ kind, where }) => `${kind} ${where}`);
const cost: CheckCost = {
  complete,
  states,
  seen: `${coverage.seen} of ${coverage.total}`,
  problems: [...named, `${problems.length - named.length} unreachable parts`].join("; "),
  seconds: process.uptime(),
  cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
  megabytes: (maxRSS * 1024) / 1e6,
};
console.log(JSON.stringify(cost));
