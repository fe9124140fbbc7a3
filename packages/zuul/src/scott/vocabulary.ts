// A game's words, as the verbs and topics of a world.
import { ARTICLES } from "../schema/wording.js";
import { stemOf, wordsOf } from "../schema/words.js";
import { COMPASS, type Database } from "./database.js";
import { spellVerb } from "./usual-verbs.js";

/** The verbs that mean the same in every game. */
export const GO = 1;
export const GET = 10;
export const DROP = 18;

/** As the ids of verbs, these would be the built-in `go` and the moment that a game opens. */
const OTHER_IDS = new Map([
  ["go", "goTo"],
  ["start", "startUp"],
]);

/** A verb or a noun, with all the words for it. */
export interface Meaning {
  readonly id: string;
  readonly words: readonly string[];
}

/** The verbs and nouns that a player can type, by their numbers in the file. */
export class Vocabulary {
  readonly verbs: ReadonlyMap<number, Meaning>;
  readonly nouns: ReadonlyMap<number, Meaning>;

  constructor(private readonly data: Database) {
    const { items, rooms, messages, comments } = data;
    const texts = [...[...items, ...rooms].map(({ text }) => text), ...messages, ...comments];
    const prose = [...new Set(wordsOf(texts.join(" ")))];
    const nouns = this.meanings(data.nouns, (stem) => this.spellNoun(stem, prose), []);
    // A direction at the start of a line is read before any verb is.
    const directions = COMPASS.flatMap((_, at) => nouns.get(at + 1) ?? []);
    const verbs = this.meanings(
      data.verbs,
      (stem, synonyms) => spellVerb(stem, synonyms, (word) => this.cut(word)),
      [...directions, ...ARTICLES],
    );
    this.nouns = named(nouns, (word, noun) => COMPASS[noun - 1] ?? `${word}-noun`);
    this.verbs = named(verbs, (word) => OTHER_IDS.get(word) ?? word);
  }

  /** The nouns that take and drop an item: each whose first word in the file is this one. */
  nounsFor(word: string | undefined): Meaning[] {
    if (word === undefined || word.startsWith("*")) return [];
    const isFor = (noun: number): boolean => this.cut(this.data.nouns[noun]!) === this.cut(word);
    return [...this.nouns].flatMap(([noun, meaning]) => (isFor(noun) ? meaning : []));
  }

  private cut(word: string): string {
    return wordsOf(word.slice(0, this.data.wordLength)).join("");
  }

  /** As in the name of what it takes, or else as in the prose: "breath" there before "breathe". */
  private spellNoun(stem: string, prose: readonly string[]): string | undefined {
    const fits = (word: string): boolean => word !== "then" && this.cut(word) === stem;
    const taken = this.data.items.filter(({ word = "" }) => this.cut(word) === stem);
    const name = [...COMPASS, ...taken.flatMap(({ text }) => wordsOf(text)), "out"].find(fits);
    const word = prose.find(fits);
    const root = word?.replace(/[es]$/, "");
    return name ?? prose.find((it) => it === root && it.length > stem.length) ?? word;
  }

  /** Of two words that are cut alike, the earlier counts. */
  private meanings(
    list: readonly string[],
    spell: (stem: string, synonyms: readonly string[]) => string | undefined,
    taken: readonly string[],
  ): Map<number, string[]> {
    const seen = new Set(["", ...taken.map((word) => this.cut(word))]);
    const meanings = new Map<number, string[]>();
    let number = 1;
    list.forEach((entry, at) => {
      if (at > 0 && !entry.startsWith("*")) number = at;
      const written = entry.replace(/^\*/, "");
      const stem = this.cut(written);
      // The parser passes over punctuation, and so may read further into a word.
      const read = stemOf(written, this.data.wordLength);
      if (at === 0 || seen.has(stem) || seen.has(read)) return;
      seen.add(stem).add(read);
      const whole = wordsOf(written).join("").slice(0, 20);
      // "Then" ends a command.
      if (whole !== "then") meanings.set(number, [...(meanings.get(number) ?? []), whole]);
    });
    for (const [at, words] of meanings) {
      const stems = words.map((word) => this.cut(word));
      meanings.set(
        at,
        words.map((word) => (stems.includes(word) ? (spell(word, stems) ?? word) : word)),
      );
    }
    return meanings;
  }
}

function named(
  meanings: ReadonlyMap<number, readonly string[]>,
  idOf: (word: string, number: number) => string,
): Map<number, Meaning> {
  return new Map([...meanings].map(([at, words]) => [at, { id: idOf(words[0]!, at), words }]));
}
