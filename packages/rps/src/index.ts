/**
 * Rock-paper-scissors and its variants: rules as data, a running score, matches and saves.
 *
 * @module
 */
export { RpsError, type RpsErrorCode } from "./errors.js";
export { type Game, type GameOptions, newGame, play } from "./game.js";
export { parseMove } from "./parse-move.js";
export { type Outcome, type Round, judge } from "./round.js";
export {
  type ClassicMove,
  type MoveOf,
  type Rule,
  type Rules,
  classic,
  defineRules,
  lizardSpock,
} from "./rules.js";
export { loadGame, saveGame } from "./save.js";
