/**
 * Draws a story's scenes and choices, with its endings and problems marked.
 *
 * @module
 */
export type { CheckOptions } from "../check/report.js";
export { toDot, toMermaid } from "./formats.js";
