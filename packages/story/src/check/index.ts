/**
 * Proves that no playthrough of a story breaks, or gives the answers that break it.
 *
 * @module
 */
export { check, checkInSteps } from "./check.js";
export { type RouteStyle, describeRoute } from "./describe-route.js";
export type { CheckOptions, Entry } from "./findings/options.js";
export type {
  Cause,
  ChoiceStep,
  Coverage,
  Ending,
  HostAction,
  Passage,
  Place,
  Problem,
  ProblemKind,
  Report,
  Route,
  Step,
  Warning,
} from "./findings/report.js";
export { replay } from "./replay.js";
