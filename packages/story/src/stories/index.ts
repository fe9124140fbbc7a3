/**
 * The bundled stories.
 *
 * @module
 */
export { lostProperty } from "./lost-property/story.js";
export type { LostPropertyScene, LostPropertyVars } from "./lost-property/night.js";
