// Messages with their blanks filled in, and the names and lists that go in them.
import { listWords } from "@games/internal";
import type { Model } from "../model/model.js";
import { type MessageId, defaultMessages } from "./messages.js";

export type Blanks = Readonly<Record<string, string | number>>;

export const BLANK = /\{(\w+)\}/g;

export function message(model: Model, id: MessageId, blanks?: Blanks): string {
  const template = model.world.messages?.[id] ?? defaultMessages[id];
  if (!blanks) return template;
  return template.replace(BLANK, (_blank, name: string, at: number) => {
    const text = String(blanks[name]);
    const opensSentence =
      at === 0 ? /[.!?]["']?$/.test(template) : ".!?".includes(template[at - 2] ?? "-");
    return opensSentence ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  });
}

export function listAll(model: Model, entries: readonly string[]): string {
  return listWords(entries, message(model, "and"));
}

export function listOptions(model: Model, entries: readonly string[]): string {
  return listWords(entries, message(model, "or"));
}

const OWN_ARTICLE = /^(?:the|an?|some) /;
const NEEDS_NO_ARTICLE = /^(?:\p{Lu}|(?:my|your|his|her|their) )/u;
/** The first noun looks plural: "boots" and "keys of the city", but not "glass" or "pair of boots". */
const PLURAL =
  /^(?:(?! (?:of|in|on|to|from|with) ).)*(?<![suia']|len)s(?: (?:of|in|on|to|from|with) |$)/;
const VOWEL_SOUND = /^(?!uni(?![nm])|use|eu|one\b)(?:[aeiouéè]|hour|honest|heir)/;

/** "the lamp", or "Mrs Finch". */
export function theItem(model: Model, item: number): string {
  const { name, article } = model.items[item]!.source;
  if (article === undefined ? NEEDS_NO_ARTICLE.test(name) : article === "") return name;
  return `${message(model, "the")} ${name.replace(OWN_ARTICLE, "")}`.trimStart();
}

/** "a lamp", "an egg", "some boots", or "Mrs Finch". */
export function anItem(model: Model, item: number): string {
  const { name, article } = model.items[item]!.source;
  if (article !== undefined) return `${article} ${name}`.trimStart();
  if (NEEDS_NO_ARTICLE.test(name) || OWN_ARTICLE.test(name)) return name;
  return `${PLURAL.test(name) ? "some" : VOWEL_SOUND.test(name) ? "an" : "a"} ${name}`;
}
