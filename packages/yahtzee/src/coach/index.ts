/**
 * Optimal advice, exact odds, game review and the move most likely to win.
 *
 * @module
 */
export type { Advice, Position } from "./advice.js";
export type { Coach, DistributionOptions, WinChanceOptions, WinOptions } from "./coach.js";
export { type SolveOptions, createCoach, loadCoach, solve } from "./create.js";
export { type Distribution, type Outcome, chanceOfAtLeast } from "./distribution.js";
export type { OnProgress } from "./progress.js";
export type { Decision, Review } from "./review.js";
