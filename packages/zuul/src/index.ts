/**
 * Text adventures as plain data, played through a real parser.
 *
 * @module
 */
export { ZuulError, type ZuulErrorCode } from "./errors.js";
export type { Game } from "./game.js";
export { type MessageId, defaultMessages } from "./text/messages.js";
export {
  type DeclaredIds,
  type KnownPattern,
  type RuleDefinition,
  type WorldDefinition,
  defineWorld,
} from "./format/define.js";
export type {
  ById,
  Condition,
  Counter,
  Effect,
  Exit,
  Ids,
  Item,
  ItemState,
  Many,
  Outcome,
  Place,
  Room,
  Rule,
  Text,
  TextChoice,
  World,
} from "./format/world.js";
