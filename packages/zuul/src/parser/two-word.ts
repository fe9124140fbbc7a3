// The parser of the early adventures: a verb, then a topic, each known by its first few letters.
// It knows nothing of items, so what a command is about is for the world's rules to work out.
import type { Action, Model, Phrase } from "../model/model.js";
import { otherPhrase, phraseOf } from "../model/nouns.js";
import { NONE } from "../model/numbers.js";
import { perModel } from "../model/per-model.js";
import { LOCATIONS } from "../model/state.js";
import { perform } from "../rules/perform.js";
import { GO } from "../rules/verbs.js";
import { ARTICLES, partsOf } from "../schema/wording.js";
import { stemOf } from "../schema/words.js";
import { aptNoun, aptVerb } from "./apt-words.js";
import type { Request } from "./grammar.js";
import { type Reading, type Scene, oneAction, problem } from "./reading.js";

interface Dictionary {
  /** By cut word. A verb may be both one of the world's own and a way to say `go`. */
  readonly verbs: ReadonlyMap<string, number>;
  readonly going: ReadonlySet<string>;
  readonly topics: ReadonlyMap<string, number>;
  readonly directions: ReadonlyMap<string, number>;
}

/** Letters that stand for a word when they are all that is typed. */
const INITIALS: ReadonlyMap<string, string> = new Map(
  ["north", "south", "east", "west", "up", "down", "inventory"].map((word) => [word[0]!, word]),
);

/** What a word means if the world has no use for it. */
const REQUESTS: ReadonlyMap<string, Request | "room"> = new Map([
  ...(["help", "quit", "undo", "again", "score", "exits"] as const).map((it) => [it, it] as const),
  ["g", "again"],
  ["q", "quit"],
  ["l", "room"],
  ["look", "room"],
]);

function cut({ world }: Model, word: string): string {
  return stemOf(word, world.twoWordParser!.wordLength);
}

/** The words that open a verb's wordings. */
function wordsFor({ world, verbs }: Model, verb: number): string[] {
  const written =
    Object.entries(world.verbs ?? {}).find(([id]) => id === verbs[verb]!.id)?.[1] ?? [];
  return [
    ...written.flatMap((it) => partsOf(it)[0] as readonly string[]),
    ...(verb === GO ? ["go"] : []),
  ];
}

const dictionaryOf = perModel((model): Dictionary => {
  const indexed = (entries: (readonly [string, number])[]): Map<string, number> =>
    new Map(entries.map(([word, meaning]) => [cut(model, word), meaning] as const));
  const own = [...model.verbIndexes.values()].filter((verb) => verb !== GO);
  const used = new Set(model.rooms.flatMap(({ exits }) => exits.map(({ direction }) => direction)));
  const topics = model.topics.map((noun) => ({
    noun,
    ...(phraseOf(model, noun) as Phrase & { kind: "topic" }),
  }));
  const namesOf = (name: string, direction: number): readonly string[] =>
    topics.find(({ id }) => id === name)?.names ?? (used.has(direction) ? [name] : []);
  return {
    verbs: indexed(
      own.flatMap((verb) => wordsFor(model, verb).map((word) => [word, verb] as const)),
    ),
    going: new Set(wordsFor(model, GO).map((word) => cut(model, word))),
    topics: indexed(
      topics.flatMap(({ noun, names }) => names.map((name) => [name, noun] as const)),
    ),
    directions: indexed(
      model.directions.flatMap((name, direction) =>
        namesOf(name, direction).map((it) => [it, direction] as const),
      ),
    ),
  };
});

/** Reads the first two words, and passes over any more. */
export function readTwoWords(scene: Scene, words: readonly string[]): Reading {
  const { model } = scene;
  const { verbs, going, topics, directions } = dictionaryOf(model);
  const opening = (words.length === 1 ? INITIALS.get(words[0]!) : undefined) ?? words[0]!;
  const typed = words.slice(1).find((word) => !ARTICLES.has(word) || topics.has(word));
  const [first, second] = [cut(model, opening), cut(model, typed ?? "")];

  const direction =
    directions.get(first) ?? (going.has(first) ? directions.get(second) : undefined);
  if (direction !== undefined) return oneAction(GO, direction, NONE);
  const verb = verbs.get(first);
  // The player can always take a move back, even where "und" is a word.
  if (verb === undefined || (opening === "undo" && typed === undefined)) {
    const kind = REQUESTS.get(opening);
    if (kind) return { kind };
    if (!going.has(first)) return { ...problem("unknownWord", { word: opening }), at: 0 };
  }
  if (verb === undefined || (going.has(first) && !topics.has(second)))
    return problem("noDirection");

  const { nounCounts } = model.verbs[verb]!;
  if (!nounCounts.includes(1) || (typed === undefined && nounCounts.includes(0)))
    return oneAction(verb, NONE, NONE);
  const each = typed === "all" && !topics.has(second) ? actionsOnAll(scene, verb) : [];
  const action = {
    verb,
    first: topics.get(second) ?? otherPhrase(model),
    second: NONE,
    typed: typed ?? "",
  };
  return { kind: "actions", actions: each.length > 0 ? each : [action], guesses: 0 };
}

/** "All" is each item in view that the verb would move, called by its first synonym. */
function actionsOnAll({ model, state, inView }: Scene, verb: number): Action[] {
  const { topics } = dictionaryOf(model);
  return inView.flatMap((item) => {
    const { name: typed, synonyms: [word = ""] = [] } = model.items[item]!.source;
    const action = { verb, first: topics.get(cut(model, word)) ?? NONE, second: NONE, typed };
    if (action.first === NONE) return [];
    const after = state.slice();
    perform(model, after, action);
    return after[LOCATIONS + item] === state[LOCATIONS + item] ? [] : action;
  });
}

/** A line that `readTwoWords` reads as this action. Each is tried on the parser itself. */
export function writeTwoWords(scene: Scene, action: Action): string {
  const { model } = scene;
  if (action.verb === GO) {
    const name = model.directions[action.first]!;
    return model.world.topics?.[name]?.[0] ?? name;
  }
  const verbs = wordsFor(model, action.verb);
  for (const noun of nounsFor(scene, action)) {
    for (const verb of [aptVerb(verbs, noun), ...verbs]) {
      const words = noun ? [verb, noun] : [verb];
      if (isAsGoodAs(model, readTwoWords(scene, words), action)) return words.join(" ");
    }
  }
  return verbs[0]!;
}

/** With no topic to name, it is best to name nothing. But a word for `go` needs some known noun. */
function nounsFor(scene: Scene, action: Action): string[] {
  const { model } = scene;
  const phrase = action.first === NONE ? undefined : phraseOf(model, action.first);
  if (phrase?.kind === "topic") return [aptNoun(scene, action, phrase.names)];
  return ["", "something", "xyz", "0", "1", ...dictionaryOf(model).topics.keys()];
}

/** One noun that no rule singles out is as good as another. */
function isAsGoodAs(model: Model, reading: Reading, { verb, first }: Action): boolean {
  const [read] = reading.kind === "actions" ? reading.actions : [];
  if (read?.verb !== verb) return false;
  const isNamed = model.verbs[verb]!.patterns.some((it) => it.first === read.first);
  return read.first === first || (first === otherPhrase(model) && read.first !== NONE && !isNamed);
}
