import { Field, describe, listWords } from "@games/internal";
import { argument } from "../arguments.js";
import { StoryError } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Game, Line, Variables } from "../story.js";
import { absences, withDefaults } from "./absences.js";
import { drawnOutcome, namedOutcome } from "./chance.js";
import {
  type Script,
  type ShownScene,
  type Turn,
  deadEnd,
  followChoice,
  followText,
  readSceneId,
  showScene,
} from "./script.js";
import { readChanges, readVariables } from "./variables.js";
import { viewOf } from "./view.js";

/** The runtime of a typed story, which also lends its script to the checker. */
export interface TypedRuntime extends Runtime {
  readonly script: Script;
}

interface Position {
  readonly scene: string;
  /** The text of the turn that led here. */
  readonly leadIn: string;
}

function toLines(text: string, tags: readonly string[]): Line[] {
  if (!text && tags.length === 0) return [];
  return text.split(/\r?\n/).map((line, index) => ({ text: line, tags: index === 0 ? tags : [] }));
}

function show(script: Script, scene: string, vars: Variables): ShownScene {
  return showScene(script, scene, viewOf(Object.getOwnPropertyDescriptors(vars)));
}

function gameAt(script: Script, position: Position, values: Variables): Game {
  const vars = Object.freeze(values);
  const shown = show(script, position.scene, vars);
  const { input, ending } = shown;
  const lines = [...toLines(position.leadIn, []), ...toLines(shown.text, shown.tags)];
  const error = deadEnd(position.scene, shown);
  return {
    scene: position.scene,
    text: lines.map((line) => line.text).join("\n"),
    lines,
    choices: shown.choices
      .filter((each) => each.isOffered)
      .map(({ label, tags }) => ({ label, tags })),
    ...(input && { input: { prompt: input.prompt } }),
    vars,
    over: Boolean(ending ?? error),
    ...(ending && { ending }),
    ...(error && { error }),
    position,
  };
}

/** Where a game stands. It may have come through JSON, or from another story. */
function readGame(script: Script, game: Game): [Position, Variables] {
  const field = argument("game", game);
  const position = field.get("position");
  const scene = readSceneId(script.scenes, position.get("scene"));
  const vars = Object.freeze({ ...script.vars, ...readChanges(script.vars, field.get("vars")) });
  return [{ scene, leadIn: position.get("leadIn").string() }, vars];
}

/** The game after the turn that `pick` finds in the scene on show, or with the reason for none. */
function advance(
  script: Script,
  game: Game,
  pick: (shown: ShownScene) => Turn | string | undefined,
): Game {
  const [{ scene }, vars] = readGame(script, game);
  const turn = pick(show(script, scene, vars));
  if (turn === undefined) {
    const reason = "no longer shows what the game does. A scene must depend on its vars alone.";
    throw new StoryError("story-failed", `The scene ${describe(scene)} ${reason}`);
  }
  if (typeof turn === "string") return { ...game, error: turn };
  return gameAt(script, { scene: turn.to, leadIn: turn.text }, { ...vars, ...turn.set });
}

function load(script: Script, save: Field): Game {
  save.only(["format", "version", "kind", "title", "scene", "leadIn", "vars", "absent", "error"]);
  const title = save.get("title").string();
  if (title !== script.title) {
    const message = `This is a save of ${describe(title)}, not of ${describe(script.title)}`;
    throw new StoryError("foreign-save", message);
  }
  const scene = save.get("scene").string();
  const leadIn = save.get("leadIn").string();
  const saved = readVariables(save.get("vars"));
  const paths = save.get("absent").optional()?.items() ?? [];
  const absent = paths.map((path) => path.items(2).map((key) => key.string()));

  const stale = (reason: string): StoryError =>
    new StoryError("stale-save", `The save does not fit the story as it is now: ${reason}`);
  const lost = Object.keys(saved).filter((name) => !Object.hasOwn(script.vars, name));
  const added = Object.keys(script.vars).filter((name) => !Object.hasOwn(saved, name));
  // Either is harmless alone. Together they may be a new name, and a default would undo progress.
  if (lost.length > 0 && added.length > 0) {
    const [has, lacks] = [lost, added].map((names) => listWords(names.map(describe)));
    throw stale(`it has the variable ${has} but not ${lacks}, so one may have been renamed`);
  }
  const kept = Object.fromEntries(Object.entries(saved).filter(([name]) => !lost.includes(name)));
  const filled = new Field(withDefaults(script.vars, kept, absent), stale, "vars");
  const vars = { ...script.vars, ...readChanges(script.vars, filled) };
  readSceneId(script.scenes, new Field(scene, stale));
  try {
    return gameAt(script, { scene, leadIn }, vars);
  } catch (error) {
    throw stale((error as Error).message);
  }
}

export function typedRuntime(script: Script): TypedRuntime {
  return {
    script,
    places: [...script.scenes.keys()],
    start(_seed, vars) {
      const values = { ...script.vars, ...readChanges(script.vars, vars) };
      return gameAt(script, { scene: script.start, leadIn: "" }, values);
    },
    choose: (game, index, outcomes, random) =>
      advance(script, game, (shown) => {
        const choice = shown.choices.filter((each) => each.isOffered)[index];
        const turns = choice && followChoice(script, choice);
        if (!Array.isArray(turns)) return turns;
        const named = outcomes?.[0];
        return named ? namedOutcome(turns, named) : drawnOutcome(turns, random);
      }),
    enter(game, answer) {
      const text =
        typeof answer.value === "string"
          ? answer.value
          : answer.fail("the story asks for text, so the answer must be a string");
      return advance(script, game, ({ input }) => input && followText(script, input, text));
    },
    setVars(game, changes) {
      const [position, vars] = readGame(script, game);
      return gameAt(script, position, { ...vars, ...readChanges(script.vars, changes) });
    },
    goTo: (game, scene) => gameAt(script, { scene, leadIn: "" }, readGame(script, game)[1]),
    save(game) {
      const [position, vars] = readGame(script, game);
      const absent = absences(script.vars, vars);
      return {
        title: script.title,
        ...position,
        vars,
        ...(absent.length > 0 && { absent }),
        // Loading finds a dead end again, unless the writer has mended it.
        ...(game.over && game.ending === undefined && { error: undefined }),
      };
    },
    load: (save) => load(script, save),
  };
}
