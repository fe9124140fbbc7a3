/**
 * The rules of Yahtzee and Yatzy for any number of players, as pure functions over plain values.
 *
 * @module
 */
export { type Box, type LowerBox, type UpperBox, boxLabels, upperBoxes } from "./boxes.js";
export type { Dice } from "./dice.js";
export { YahtzeeError, type YahtzeeErrorCode } from "./errors.js";
export { type Game, type GameOptions, type Player, type Step, newGame, play } from "./game.js";
export type { KeepMove, Move, ScoreMove } from "./move.js";
export { parseCard, parseDice, parseMove } from "./parse.js";
export { type Rules, type RulesName, type UpperBonusRule, ruleSets } from "./rules.js";
export { loadGame, saveGame } from "./save.js";
export { type Card, type Scores, type Totals, legalScores, totals } from "./scorecard.js";
export { simpleMove } from "./simple-move.js";
