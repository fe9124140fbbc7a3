// Runs a writer's scene functions and checks what they return. Playing and checking share this.
import { Field, describe, didYouMean, listWords } from "@games/internal";
import { StoryError } from "../errors.js";
import type { OfferedChoice, Question, Variables } from "../story.js";
import { readChanges } from "./variables.js";

/** A typed story, once its definition has been checked. */
export interface Script {
  readonly title: string;
  readonly start: string;
  readonly vars: Variables;
  readonly scenes: ReadonlyMap<string, (context: { readonly vars: Variables }) => unknown>;
}

/** What a scene returned. Where its answers lead is checked when they are given. */
export interface ShownScene {
  readonly text: string;
  readonly tags: readonly string[];
  /** Those on offer and those that are not. */
  readonly choices: readonly ShownChoice[];
  readonly input?: ShownInput;
  readonly ending?: string;
}

export interface ShownChoice extends OfferedChoice {
  readonly isOffered: boolean;
  readonly field: Field;
}

export interface ShownInput extends Question {
  readonly examples: readonly string[];
  readonly read: Field;
}

/** Where an answer leads, and what happens on the way. */
export interface Turn {
  readonly to: string;
  readonly set: Variables;
  readonly text: string;
}

export interface WeightedTurn extends Turn {
  readonly weight: number;
}

const PAGE_KINDS = ["choices", "input", "ending"];
const PAGE_KEYS = ["text", "tags", ...PAGE_KINDS];
const TURN_KEYS = ["to", "set", "text"];
const CHOICE_KEYS = ["label", "when", "tags", "chance", ...TURN_KEYS];

const storyFailed = (message: string): StoryError => new StoryError("story-failed", message);

/** Calls a writer's function. Whatever goes wrong in it, or in its result, names the place. */
function call<Given>(path: string, run: (given: Given) => unknown, given: Given): Field {
  try {
    const result = run(given);
    if (result instanceof Promise) {
      // Left alone, its failure would end the program, after this error had been dealt with.
      result.catch(() => undefined);
      throw new Error("a scene cannot be async");
    }
    return new Field(result, storyFailed, path);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : describe(cause);
    const isFrozen = /read.?only|not extensible|only a getter|getter-only/.test(reason);
    const advice = isFrozen ? ". To change a variable, give a choice a `set`." : "";
    throw Object.assign(storyFailed(`${path}: ${reason}${advice}`), { cause });
  }
}

function readTexts(field: Field): string[] {
  const items = field.optional()?.items() ?? [];
  return items.map((item) => item.string());
}

/** The one of these keys that an object has. */
function soleKey(field: Field, keys: readonly string[]): string {
  const found = keys.filter((key) => field.get(key).value !== undefined);
  if (found.length === 1) return found[0]!;
  return field.fail(
    `expected one of ${listWords(keys, "or")}, found ${listWords(found) || "none"}`,
  );
}

/** A function that a writer gave. */
export function readFunction(field: Field): (given: unknown) => unknown {
  if (typeof field.value === "function") return field.value as (given: unknown) => unknown;
  return field.expected("a function");
}

/** The name of one of these scenes. */
export function readSceneId(scenes: Script["scenes"], field: Field): string {
  const id = field.string();
  return scenes.has(id)
    ? id
    : field.fail(`no scene ${describe(id)}.${didYouMean(id, scenes.keys())}`);
}

function readChoice(field: Field): ShownChoice {
  field.only(CHOICE_KEYS);
  // A condition that comes to `undefined` is refused: writers mean "hidden" by it as often as "shown".
  const hasCondition = Object.hasOwn(field.value as object, "when");
  return {
    label: field.get("label").string(),
    tags: readTexts(field.get("tags")),
    isOffered: !hasCondition || field.get("when").boolean(),
    field,
  };
}

function readInput(field: Field): ShownInput {
  field.only(["prompt", "examples", "read"]);
  const read = field.get("read");
  readFunction(read);
  return { prompt: field.get("prompt").string(), examples: readTexts(field.get("examples")), read };
}

/** What a scene shows with this view of the variables. */
export function showScene(script: Script, scene: string, vars: Variables): ShownScene {
  const page = call(`scenes.${scene}`, script.scenes.get(scene)!, { vars }).only(PAGE_KEYS);
  const text = page.get("text").string();
  const tags = readTexts(page.get("tags"));
  const kind = soleKey(page, PAGE_KINDS);
  const field = page.get(kind);
  if (kind === "choices") return { text, tags, choices: field.items().map(readChoice) };
  if (kind === "input") return { text, tags, choices: [], input: readInput(field) };
  return {
    text,
    tags,
    choices: [],
    ending: field.string() || field.fail("an ending needs a name"),
  };
}

/** What a writer is told when a scene leaves the player nothing to do. */
export function deadEnd(scene: string, shown: ShownScene): string | undefined {
  if (shown.ending || shown.input || shown.choices.some((choice) => choice.isOffered))
    return undefined;
  return `The scene ${describe(scene)} has no choice on offer, and is not an ending.`;
}

function readEffects(script: Script, field: Field): Omit<Turn, "to"> {
  return {
    set: readChanges(script.vars, field.get("set").optional()),
    text: field.get("text").optional()?.string() ?? "",
  };
}

function readTurn(script: Script, field: Field): Turn {
  return { to: readSceneId(script.scenes, field.get("to")), ...readEffects(script, field) };
}

/** Where a choice leads: one way, or a list of the ways that chance can fall. */
export function followChoice(script: Script, { field }: ShownChoice): Turn | WeightedTurn[] {
  if (soleKey(field, ["to", "chance"]) === "to") return readTurn(script, field);
  const shared = readEffects(script, field);
  const chance = field.get("chance");
  const turns = chance.items().map((outcome) => {
    const { to, set, text } = readTurn(script, outcome.only(["weight", ...TURN_KEYS]));
    return {
      weight: outcome.get("weight").number(0),
      to,
      set: { ...shared.set, ...set },
      text: [shared.text, text].filter(Boolean).join("\n"),
    };
  });
  return turns.some(({ weight }) => weight > 0)
    ? turns
    : chance.fail("no outcome has a weight above 0");
}

/** Where a player's text leads, or why it is refused. */
export function followText(script: Script, { read }: ShownInput, text: string): Turn | string {
  const answer = text.trim();
  if (!answer) return "Type an answer.";
  const reply = call(`${read.path}()`, readFunction(read), answer).only(["error", ...TURN_KEYS]);
  return soleKey(reply, ["to", "error"]) === "to"
    ? readTurn(script, reply)
    : reply.get("error").string();
}
