/**
 * Plays stories written in inkle's ink, from their compiled JSON, as immutable games.
 *
 * @module
 */
export { type External, type InkOptions, loadInk } from "./load.js";
