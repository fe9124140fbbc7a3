// A world with every id turned into a number, which is what the rules and the solver work on.
import type { NounKind } from "../schema/wording.js";
import type { Item, Room, World } from "../schema/world.js";
import type { Award, Case, Change, ModelText } from "./change.js";
import type { Test } from "./test.js";

export interface Model {
  /** A copy, which later edits to the author's object do not reach. */
  readonly world: World;
  readonly rooms: readonly ModelRoom[];
  /** The world's items, then its markers. */
  readonly items: readonly ModelItem[];
  /** The nouns that are not items: noun `items.length + i` is phrase `i`. The first is any other. */
  readonly phrases: readonly Phrase[];
  /** Flags, counters and items' states, in the order of their slots. */
  readonly values: readonly ModelValue[];
  /** The compass and the like first, then the world's own. */
  readonly directions: readonly string[];
  /** The built-in verbs first, in the order of their table, then the world's own. */
  readonly verbs: readonly ModelVerb[];
  readonly rules: readonly ModelRule[];
  /** What happens to `start` before the first move. */
  readonly opening: readonly Change[];
  /** What ends every move: people walk, timers tick, and the rules on `everyTurn` run. */
  readonly eachMove: readonly Change[];
  /** By mark. The award of a rule with an `id` is also under the mark that it would have without. */
  readonly awards: ReadonlyMap<string, Award>;
  /** The points that count for as long as a test holds: once, or for each unit of a slot. */
  readonly scoring: readonly {
    readonly test: Test;
    readonly each: number;
    readonly points: number;
  }[];
  /** What `examine me` shows. */
  readonly player: ModelText;
  /** The items that the player can be in or on. */
  readonly enterables: readonly number[];
  /** The items that can give light. */
  readonly lights: readonly number[];
  /** The nouns that a topic can be: the world's topics, and an item for each other distinct name. */
  readonly topics: readonly number[];
  /**
   * Whether the parser takes the looser readings of speech, of going and of "it". Each can change what
   * a line does, so a world asks for them, by declaring `topics`, and any other keeps its replays.
   */
  readonly isConversational: boolean;
  /** `Infinity` when there is none. */
  readonly carryLimit: number;
  readonly moveLimit: number;
  readonly start: readonly number[];
  /** The place that each id of a room or item, `player`, `nowhere` and `here` stands for. */
  readonly places: ReadonlyMap<string, number>;
  /** The index of each verb that the world has. */
  readonly verbIndexes: ReadonlyMap<string, number>;
  /** The slot of each value's id. */
  readonly slots: ReadonlyMap<string, number>;
}

export interface ModelRoom {
  readonly id: string;
  readonly source: Room;
  readonly description: ModelText;
  readonly firstVisit: ModelText;
  /** The slot that says that the player has been here, or `NONE` if no condition asks. */
  readonly visited: number;
  readonly exits: readonly ModelExit[];
  readonly dark: Test;
  readonly capacity: number;
}

export interface ModelExit {
  readonly direction: number;
  /** The direction as the author wrote it. */
  readonly label: string;
  /** A room, or `NONE`. */
  readonly to: number;
  /** An item, or `NONE`. */
  readonly door: number;
  readonly test: Test;
  /** Whether the author gave it an `if`. */
  readonly isConditional: boolean;
  readonly refusal: ModelText | undefined;
}

export interface ModelItem {
  readonly id: string;
  readonly source: Item;
  /** The id of the place where it starts. */
  readonly origin: string;
  readonly description: ModelText;
  readonly initial: ModelText;
  readonly kind: Item["kind"];
  /** Whether the player can put things in or on it. */
  readonly isHolder: boolean;
  /** A marker is never in view. */
  readonly isMarker: boolean;
  readonly transparent: boolean;
  readonly fixed: boolean;
  readonly capacity: number;
  /** An item, or `NONE`. */
  readonly key: number;
  readonly light: Test;
  /** The rooms whose exits name it, or that it is `foundIn`. Its own location is then `NOWHERE`. */
  readonly doorOf: readonly number[];
  /** The slots of its states, each `NONE` if it lacks that one. */
  readonly open: number;
  readonly locked: number;
  readonly on: number;
  readonly worn: number;
  /** The slot that says that the player is in or on it, or `NONE`. It is then in the player's room. */
  readonly aboard: number;
  /** The slot that says that its `initial` is over, or `NONE`. Only the narrator changes it. */
  readonly moved: number;
}

export type Phrase =
  | { readonly kind: "other"; readonly id: "*" }
  | { readonly kind: "topic"; readonly id: string; readonly names: readonly string[] }
  /** The id is the words or digits, as `wordsOf` gives them and with spaces between. */
  | { readonly kind: "text" | "number"; readonly id: string }
  | { readonly kind: "order"; readonly id: string; readonly action: Action };

export interface ModelValue {
  readonly id: string;
  readonly slot: number;
  readonly max: number;
  /** Whether the engine keeps it for itself. Such a value makes no events. */
  readonly isHidden: boolean;
  /** The item whose state this is, or `NONE`. */
  readonly item: number;
}

export interface ModelVerb {
  readonly id: string;
  /** Its built-in wordings. A built-in action that the world does not have has none, and no nouns. */
  readonly wordings: readonly string[];
  /** How many nouns it can take, and what the first and the second are. */
  readonly nounCounts: readonly number[];
  readonly nouns: readonly [NounKind, NounKind];
  /** The rules that can match it, in the world's order. */
  readonly rules: readonly ModelRule[];
  /** Each distinct pattern that names this verb in some rule's `on` or `except`. */
  readonly patterns: readonly Pattern[];
}

export interface ModelRule extends Case {
  /** Its place in the world's `rules`. One that mentions `$1` is compiled once for each item. */
  readonly index: number;
  readonly phase: "before" | "instead" | "after";
  readonly on: readonly Pattern[];
  readonly except: readonly Pattern[];
}

/** Each part is an index or `ANY`, which also matches a noun that is absent. */
export interface Pattern {
  readonly verb: number;
  readonly first: number;
  readonly second: number;
  /** Whether each noun was written as `*`, and has been spelt out because the rule mentions it. */
  readonly spelt?: readonly boolean[];
}

/** What the player does in one move. Each noun is an item, a direction, a phrase or `NONE`. */
export interface Action {
  readonly verb: number;
  readonly first: number;
  readonly second: number;
  /** What was typed for a phrase. It only ever reaches the text. */
  readonly typed?: string;
  /** What a look is for, if not the usual: `x me` or `look under`. This too only reaches the text. */
  readonly glance?: "player" | "lookUnder" | "lookBehind";
}
