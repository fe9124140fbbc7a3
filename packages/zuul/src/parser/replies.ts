// Lines that finish an earlier one: the answer to a question, and the correction of a slip.
import { LINKING_WORDS } from "../schema/words.js";
import { otherPhrase } from "../model/nouns.js";
import { itemIndex } from "../model/position.js";
import { ORDER } from "../rules/verbs.js";
import { asideOf } from "./asides.js";
import { ALL, DETERMINERS, ORDINALS } from "./grammar.js";
import { firstCommand } from "./line.js";
import { findNamed } from "./names.js";
import type { Scene } from "./reading.js";
import { COMMA, commandEnd, isWord, quote, tokenise } from "./tokens.js";

/**
 * A line with a gap in it, which the player's next line may fill.
 *
 * @hidden
 */
export interface Unfinished {
  /** Whether the game asked for a noun, or did not know a word and will take `oops`. */
  readonly kind: "question" | "slip";
  /** The words before the gap. */
  readonly before: string;
  /** The words after it. */
  readonly after: string;
  /** The ids of the items offered in a question, or the word suggested for a slip. */
  readonly options: readonly string[];
}

const OOPS = new Set(["oops", "o"]);
const YES = new Set(["yes", "y"]);

/** The earlier line with this one in its gap, or nothing if this one is a new command. */
export function completeLine(
  scene: Scene,
  unfinished: Unfinished,
  tokens: readonly string[],
): string[] | undefined {
  const before = tokenise(scene.vocabulary, unfinished.before);
  const after = tokenise(scene.vocabulary, unfinished.after);
  const end = commandEnd(tokens);
  const reply = tokens.slice(0, end);
  const line = (start: readonly string[], gap: readonly string[]): string[] => [
    ...start,
    ...gap,
    ...after,
    ...tokens.slice(end),
  ];
  const [first = ""] = reply;
  if (!reply.some(isWord)) return undefined;

  if (unfinished.kind === "slip") {
    if (reply.length === 1 && YES.has(first) && unfinished.options.length > 0) {
      return line(before, tokenise(scene.vocabulary, unfinished.options[0]!));
    }
    const correction = reply.slice(1).filter((token) => token !== COMMA);
    if (OOPS.has(first)) return correction.length > 0 ? line(before, correction) : undefined;
    // The right word alone will do, if it cannot be a command.
    const isNoun = reply.length === 1 && before.length > 0 && scene.vocabulary.itemWords.has(first);
    return isNoun && !isOpening(scene, tokens) ? line(before, reply) : undefined;
  }

  const chosen = chooseOptions(scene, unfinished.options, OOPS.has(first) ? reply.slice(1) : reply);
  if (chosen) return line(before, chosen);
  // Asked "put the lamp in what?", a player may say "on the table".
  const attempts = [line(before, reply), line(before.slice(0, -1), reply)].slice(
    0,
    before.length > 2 ? 2 : 1,
  );
  const understood = attempts.find((it) => firstCommand(scene, it).reading.kind !== "problem");
  const isCommand = isOpening(scene, tokens);
  if (understood && (!isCommand || continues(scene, before, understood))) return understood;
  return isCommand ? undefined : attempts[0];
}

/** Whether a reply that opens like a command goes on with the one before it. */
function continues(scene: Scene, before: readonly string[], line: readonly string[]): boolean {
  const { words, reading } = firstCommand(scene, line);
  const action = reading.kind === "actions" ? reading.actions[0] : undefined;
  // Any words make an order, so those that spoil one already begun are not part of it.
  const isSpoilt =
    action?.verb === ORDER &&
    action.second === otherPhrase(scene.model) &&
    before.slice(0, -1).includes("to");
  return words.length > before.length && !isSpoilt;
}

function isOpening(scene: Scene, tokens: readonly string[]): boolean {
  const { words } = firstCommand(scene, tokens);
  const isName = scene.vocabulary.itemWords.has(words[0]!);
  return scene.vocabulary.openingWords.has(words[0]!) || (!isName && asideOf(words) !== undefined);
}

export function isAssent(word: string): boolean {
  return YES.has(word);
}

export function isCorrection(word: string): boolean {
  return OOPS.has(word);
}

/** The options that a reply picks, by name or by number, each as a quoted name. */
function chooseOptions(
  scene: Scene,
  ids: readonly string[],
  reply: readonly string[],
): string[] | undefined {
  const { model, vocabulary } = scene;
  const options = ids.map((id) => itemIndex(model, id));
  const words = reply.filter(
    (word) => word === "and" || !(LINKING_WORDS.has(word) || DETERMINERS.has(word)),
  );
  let { items } = findNamed(vocabulary, options, words);
  const [word = ""] = words;
  if (items.length === 0 && words.length === 1) {
    const number = word === "last" ? options.length : ORDINALS.indexOf(word) + 1 || Number(word);
    items = ALL.has(word) ? options : options.filter((_, at) => at + 1 === number);
  } else if (items.length > 1) {
    return undefined;
  }
  const names = [];
  for (const item of items) names.push(COMMA, quote(model.items[item]!.source.name));
  return names.length > 0 ? names.slice(1) : undefined;
}
