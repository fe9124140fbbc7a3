// Loads and checks a compiled story once, from cold, and prints what the whole process cost.

import { readFileSync } from "node:fs";
import { check } from "@games/story/check";
import { loadInk } from "@games/story/ink";

const PROBLEMS_TO_NAME = 4;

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
const named = problems.slice(0, PROBLEMS_TO_NAME).map(({ kind, where }) => `${kind} ${where}`);
const cost: CheckCost = {
  complete,
  states,
  seen: `${coverage.seen} of ${coverage.total}`,
  problems: [problems.length, ...named].join("; "),
  seconds: process.uptime(),
  cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
  megabytes: (maxRSS * 1024) / 1e6,
};
console.log(JSON.stringify(cost));
