import type { Model } from "../model/model.js";
import { perModel } from "../model/per-model.js";
import { BUILT_INS } from "../rules/actions/table.js";
import { STANDARD_DIRECTIONS } from "../schema/directions.js";
import { partsOf } from "../schema/wording.js";
import { LINKING_WORDS, fold, namingWords, wordsOf } from "../schema/words.js";
import type { Item } from "../schema/world.js";
import {
  ALL,
  CLOSERS,
  DETERMINERS,
  EXCEPT,
  FILLERS,
  OTHER_WORDINGS,
  PRONOUNS,
  STAIRS,
  TOWARDS,
} from "./grammar.js";
import { type Template, Wordings, groupByWord } from "./template.js";

/** The words of one world, indexed so that a command's cost does not grow with its rooms. */
export interface Vocabulary {
  /** The world's own wordings, then the built-in ones. */
  readonly templates: readonly Template[];
  readonly templatesByWord: ReadonlyMap<string, readonly Template[]>;
  readonly directions: ReadonlyMap<string, number>;
  /** The first word of each of those. */
  readonly directionOpeners: ReadonlySet<string>;
  readonly items: readonly Names[];
  /** The number of each item, for looking a name up wherever the thing may be. */
  readonly everyItem: readonly number[];
  /** The words of each room's name, and the rooms that each word is in. */
  readonly rooms: readonly (readonly string[])[];
  readonly roomsByWord: ReadonlyMap<string, readonly number[]>;
  /** The words that can open a command. */
  readonly openingWords: ReadonlySet<string>;
  /** The words that name some item. */
  readonly itemWords: ReadonlySet<string>;
  /** The word for one, by each word that is only in a `plural`. */
  readonly singulars: ReadonlyMap<string, string>;
  /** The words that may follow "and" within one command: those, and any that do in a wording. */
  readonly continuingWords: ReadonlySet<string>;
  /** The words of wordings and directions, and the small words that go with them. */
  readonly grammarWords: ReadonlySet<string>;
  readonly knownWords: ReadonlySet<string>;
  /** Whole names and directions, which quotation marks make into one word. */
  readonly quotable: ReadonlySet<string>;
  /** Pairs of words with a mark between them that ends nothing, such as `mr smith`. */
  readonly joinedPairs: ReadonlySet<string>;
}

export interface Names {
  readonly name: readonly string[];
  readonly synonyms: readonly (readonly string[])[];
  readonly words: ReadonlySet<string>;
  /** The words that say what it is: "gate" in "sea gate", and both nouns of "jar of sweets". */
  readonly heads: readonly string[];
  /** Whether "and" can be part of naming it, rather than the start of another name. */
  readonly hasAnd: boolean;
}

/** The wordings of the actions that only some worlds have, each with the index of its verb. */
export const SPARE_WORDINGS = new Wordings(() =>
  BUILT_INS.flatMap(({ id, isStock, wordings }, verb) =>
    isStock || id === "show" || id === "order" ? wordings.map((it) => [it, verb] as const) : [],
  ),
);

export const vocabularyOf: (model: Model) => Vocabulary = perModel(gather);

function gather(model: Model): Vocabulary {
  const templates = templatesOf(model);
  const directions = new Map(
    model.directions.flatMap((name, direction) =>
      [name, ...(STANDARD_DIRECTIONS.get(name) ?? [])].map((it) => [it, direction] as const),
    ),
  );
  const written = model.items.map(({ source }) => [source.name, ...(source.synonyms ?? [])]);
  const items = written.map(namesOf);
  const rooms = model.rooms.map(({ source }) => namingWords(source.name));
  const templatesByWord = groupByWord(templates, ({ parts }) => parts[0] as readonly string[]);
  const itemWords = new Set(items.flatMap(({ words }) => [...words]));
  const directionWords = [...directions.keys()].map((name) => name.split(" "));
  const directionOpeners = new Set(directionWords.map(([word]) => word!));
  const grammarWords = new Set(
    [
      ...templates.flatMap(({ parts }) => parts.filter((it) => typeof it !== "number")),
      ...directionWords,
      LINKING_WORDS,
      FILLERS,
      CLOSERS,
      DETERMINERS,
      PRONOUNS.keys(),
      ALL,
      TOWARDS,
      STAIRS,
      ...EXCEPT,
    ].flatMap((words) => [...words]),
  );
  const topicNames = Object.values(model.world.topics ?? {}).flat();
  const roomNames = model.rooms.map(({ source }) => source.name);
  return {
    templates,
    templatesByWord,
    directions,
    directionOpeners,
    items,
    everyItem: [...items.keys()],
    rooms,
    roomsByWord: groupByWord([...rooms.keys()], (room) => rooms[room]!),
    openingWords: new Set([
      ...templatesByWord.keys(),
      ...directionOpeners,
      ...[...SPARE_WORDINGS.byWord.keys()].filter((word) => !itemWords.has(word)),
    ]),
    itemWords,
    singulars: new Map(model.items.flatMap(({ source }) => singularsOf(source))),
    continuingWords: new Set([...itemWords, ...templates.flatMap(wordsAfterAnd)]),
    grammarWords,
    knownWords: new Set([...grammarWords, ...itemWords, ...rooms.flat()]),
    quotable: new Set([
      ...written.map(([name]) => wordsOf(name!).join(" ")),
      ...model.directions,
      ...model.phrases.flatMap(({ kind, id }) => (kind === "text" ? id : [])),
      ...topicNames.map((name) => wordsOf(name).join(" ")),
    ]),
    joinedPairs: new Set(
      [...written.flat(), ...roomNames, ...topicNames].flatMap(pairsAcrossMarks),
    ),
  };
}

function templatesOf({ world, verbs, verbIndexes }: Model): Template[] {
  const read = (
    meaning: Template["meaning"],
    wordings: readonly string[],
    isOwn = false,
  ): Template[] => wordings.map((wording) => ({ meaning, parts: partsOf(wording), isOwn }));
  return [
    ...Object.entries(world.verbs ?? {}).flatMap(([id, it]) =>
      read(verbIndexes.get(id)!, it, true),
    ),
    ...verbs.flatMap(({ wordings }, verb) => read(verb, wordings)),
    ...Object.entries(OTHER_WORDINGS).flatMap(([id, it]) => read(id as Template["meaning"], it)),
  ];
}

function wordsAfterAnd({ parts }: Template): string[] {
  const words = parts.map((part) => (typeof part === "number" ? [] : part));
  return words.flatMap((part, at) => (words[at - 1]?.includes("and") ? part : []));
}

function namesOf(written: readonly string[]): Names {
  const [name, ...synonyms] = written.map(namingWords);
  return {
    name: name!,
    synonyms,
    words: new Set([...name!, ...synonyms.flat()]),
    heads: written
      .map(wordsOf)
      .flatMap((words) => words.filter((_, at) => (words[at + 1] ?? "of") === "of")),
    hasAnd: written.some((it) => it.includes("&") || wordsOf(it).includes("and")),
  };
}

function singularsOf({ name, plural = "" }: Item): [plural: string, singular: string][] {
  const [one, several] = [namingWords(name), namingWords(plural)];
  const singular = one.find((word) => !several.includes(word)) ?? one[0]!;
  return several.filter((word) => !one.includes(word)).map((word) => [word, singular]);
}

function pairsAcrossMarks(name: string): string[] {
  const pieces = fold(name).split(/[.,;!?]/);
  if (pieces.length === 1) return [];
  const words = pieces.map(wordsOf).filter((piece) => piece.length > 0);
  return words.slice(1).map((piece, at) => `${words[at]!.at(-1)} ${piece[0]}`);
}

/** The word for one, if this is the plural of a word that names an item. */
export function singularOf({ itemWords, singulars }: Vocabulary, word: string): string | undefined {
  return singulars.get(word) ?? guessSingulars(word).find((guess) => itemWords.has(guess));
}

/** What a word would be the plural of, if it is one. */
export function guessSingulars(word: string): string[] {
  if (!word.endsWith("s")) return [];
  const guesses = [word.slice(0, -1), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
  return guesses.filter((guess) => guess !== word);
}
