/**
 * Branching stories: write them as typed scenes, then play, steer, save and load them.
 *
 * @module
 */
export { StoryError, type StoryErrorCode } from "./errors.js";
export { goTo, newGame, play, setVars } from "./game.js";
export { loadGame, saveGame } from "./save.js";
export type {
  Answer,
  Call,
  Game,
  GameOptions,
  Line,
  Move,
  OfferedChoice,
  Question,
  Story,
  Value,
  Variables,
} from "./story.js";
export { defineStory } from "./typed/define.js";
export type { Changes, SpellCheckedPage, SpellCheckedScenes } from "./typed/keys.js";
export type {
  Choice,
  Effects,
  Input,
  Outcome,
  Page,
  Reply,
  Scene,
  StoryDefinition,
} from "./typed/scene.js";
