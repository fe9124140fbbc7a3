/**
 * Lock-and-key worlds, winnable and free of soft-locks by construction.
 *
 * @module
 */
export { type GenerateOptions, generateWorld } from "./generate.js";
