/**
 * Maps of a whole world, or of the part that a player has seen, with north up.
 *
 * @module
 */
export { toDot, toMermaid, toText } from "./formats.js";
export {
  type GraphDoor,
  type GraphLink,
  type GraphRoom,
  type WorldGraph,
  toGraph,
} from "./graph.js";
