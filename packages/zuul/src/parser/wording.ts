import type { Action, Model } from "../model/model.js";
import { phraseOf } from "../model/nouns.js";
import { NONE } from "../model/numbers.js";
import type { State } from "../model/state.js";
import { GO } from "../rules/verbs.js";
import { fillTemplate, isNoun } from "../schema/wording.js";
import { areAlike } from "../text/fill.js";
import { ORDINALS } from "./grammar.js";
import { firstCommand } from "./line.js";
import { type Scene, sceneOf } from "./reading.js";
import type { Template } from "./template.js";
import { quote, tokenise, isWord } from "./tokens.js";
import { writeTwoWords } from "./two-word.js";

/**
 * A line that the parser reads, in this state, as exactly this action. Each wording is tried on the
 * parser itself. Names are quoted only where they would be misread, as "ship in a bottle" may be.
 * With `isAnyAlike`, an item that is like the one meant will do.
 */
export function wordAction(model: Model, state: State, action: Action, isAnyAlike = false): string {
  const scene = sceneOf(model, state);
  if (model.world.twoWordParser) return writeTwoWords(scene, action);
  let line = "";
  for (line of wordingsOf(scene, action)) if (isReadAs(scene, line, action, isAnyAlike)) break;
  return line;
}

function* wordingsOf(scene: Scene, action: Action): Generator<string> {
  const { model, vocabulary } = scene;
  const { verb, first, second } = action;
  const nouns = [first, second].filter((noun) => noun !== NONE);
  if (verb === GO) yield model.directions[first]!;
  const templates = vocabulary.templates.filter(
    ({ meaning, parts }) => meaning === verb && parts.filter(isNoun).length === nouns.length,
  );
  const builtInFirst = templates.toSorted((one, other) => Number(one.isOwn) - Number(other.isOwn));
  for (const { parts } of builtInFirst) {
    for (const variant of variantsOf(parts, model.items[second]?.kind === "supporter")) {
      for (const write of [String, quote]) {
        const [firsts = [""], seconds = [""]] = nouns.map((_, at) =>
          namesOf(scene, action, at, write),
        );
        for (const one of firsts)
          for (const other of seconds) yield fillTemplate(variant, [one, other]);
      }
    }
  }
}

/** Ways to put an action's first or second noun, the plainest first. */
function namesOf(
  scene: Scene,
  action: Action,
  at: number,
  write: (name: string) => string,
): string[] {
  const { model, inView } = scene;
  const noun = at === 0 ? action.first : action.second;
  const kind = model.verbs[action.verb]!.nouns[at]!;
  if (kind === "direction") return [write(model.directions[noun]!)];
  const phrase = phraseOf(model, noun);
  switch (phrase?.kind) {
    case undefined: {
      const name = write(model.items[noun]!.source.name);
      const place = inView.filter((item) => areAlike(model, item, noun)).indexOf(noun) + 1;
      return place > 0 ? [name, `${ordinal(place)} ${name}`] : [name];
    }
    case "topic":
      return [write(phrase.names[0]!)];
    case "text":
    case "number":
      return [write(phrase.id)];
    case "order": {
      const line = wordAction(model, scene.state, phrase.action);
      if (phrase.action.verb === GO) return [`go ${line}`, line];
      // A stock verb that only an order names is no move for the player, so no line reads as it.
      const [plainest = line] = wordingsOf(scene, phrase.action);
      return [plainest, line];
    }
    case "other":
      return kind === "number" ? ["0", "1", "987654321"] : ["something", "anything", "hocus pocus"];
  }
}

function ordinal(place: number): string {
  const isTeen = place % 100 > 10 && place % 100 < 14;
  return (
    ORDINALS[place - 1] ?? `${place}${(!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`
  );
}

/** A wording with each of its opening words in turn, and with "on" for a supporter. */
function variantsOf([opening, ...rest]: Template["parts"], isOn: boolean): Template["parts"][] {
  const tail = rest.map((part) =>
    isOn && typeof part !== "number" && part.includes("on") ? ["on"] : part,
  );
  return (opening as readonly string[]).map((word) => [[word], ...tail]);
}

function isReadAs(scene: Scene, line: string, action: Action, isAnyAlike: boolean): boolean {
  const tokens = tokenise(scene.vocabulary, line);
  if (!tokens.some(isWord)) return false;
  const { reading, rest } = firstCommand(scene, tokens);
  if (reading.kind !== "actions" || reading.actions.length > 1 || rest.some(isWord)) return false;
  const { verb, first, second } = reading.actions[0]!;
  const isMeant = (noun: number, meant: number): boolean =>
    noun === meant || (isAnyAlike && verb !== GO && areAlike(scene.model, noun, meant));
  return verb === action.verb && isMeant(first, action.first) && isMeant(second, action.second);
}
