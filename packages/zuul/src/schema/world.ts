// The shape of a world, as an author writes it in TypeScript, JSON or YAML.
import type { MessageId } from "./messages.js";

/**
 * One value, or a list of them.
 *
 * @hidden
 */
export type Many<Value> = Value | readonly Value[];

/**
 * The names that a world may mention. They are any strings, except inside `defineWorld`.
 *
 * @hidden
 */
export interface Ids {
  /** The id of a room. */
  readonly room: string;
  /** The id of an item. */
  readonly item: string;
  /** A flag, a counter, or an item's state such as `"lamp.on"`. */
  readonly value: string;
}

/**
 * An object with an entry for some of these ids, and for no others.
 *
 * @hidden
 */
export type ById<Id extends string, Value> = [Id] extends [never]
  ? Readonly<Record<string, never>>
  : string extends Id
    ? Readonly<Record<string, Value>>
    : Readonly<Partial<Record<Id, Value>>>;

/** A room, an item, `"player"`, `"here"` (the player's room) or `"nowhere"`. */
export type Place<Id extends Ids = Ids> = Id["room"] | Id["item"] | "player" | "here" | "nowhere";

/** A whole adventure as plain data. It has no functions, so a solver can reason about it. */
export interface World {
  /** The adventure's name, which opens the welcome. */
  readonly title: string;
  /** The welcome, shown before the first room. */
  readonly intro?: string;
  /** The room where play starts. */
  readonly start: string;
  /** The rooms, by id. Rooms, items, flags and counters share one namespace. */
  readonly rooms: Readonly<Record<string, Room>>;
  /** The items, by id: things to carry, scenery, people and doors. */
  readonly items?: Readonly<Record<string, Item>>;
  /** Named facts, each 0 at the start, that rules set and conditions test. */
  readonly flags?: readonly string[];
  /** Bounded numbers and timers, by id. */
  readonly counters?: Readonly<Record<string, Counter>>;
  /**
   * What can be spoken of without being an item, by id, each with its names. A world that has this
   * field is conversational: the parser reads speech, going and "it" more loosely.
   */
  readonly topics?: Readonly<Record<string, readonly string[]>>;
  /** Unseen things that remember a room. Effects move them, and conditions find them, like items. */
  readonly markers?: readonly string[];
  /** The player, as something to look at. */
  readonly player?: Player;
  /**
   * New actions, or new wordings of old ones: `{ put: ["hang $1 on $2"] }`. In a new action,
   * `$topic`, `$text` or `$number` may stand for a noun that is not an item.
   */
  readonly verbs?: Readonly<Record<string, readonly string[]>>;
  /** What happens instead of an action, or after it. */
  readonly rules?: readonly Rule[];
  /** Points that count only as long as something is so. */
  readonly scoring?: readonly Scoring[];
  /**
   * Makes braces in texts into blanks: `{coins}` is a value, `{$1}` a noun, `{first|later}` changes
   * each time that it is shown, and `{&tick|tock}` cycles. `{{` and `}}` are braces.
   */
  readonly blanks?: boolean;
  /** Reads a command as one of the world's own verbs and a topic. Only `go` is built in. */
  readonly twoWordParser?: TwoWordParser;
  /** How many items the player's hands hold. Worn items and the contents of others are free. */
  readonly carryLimit?: number;
  /** The game is lost if it has not ended when this many moves have been made. */
  readonly moveLimit?: number;
  /** Replacements for any of the engine's own messages, by their names in `defaultMessages`. */
  readonly messages?: Readonly<Partial<Record<MessageId, string>>>;
}

/** The person who plays. */
export interface Player<Id extends Ids = Ids> {
  /** What `examine me` shows. */
  readonly description?: Text<Id>;
}

/** A part of the score that can fall as well as rise. */
export interface Scoring<Id extends Ids = Ids> {
  /** The points count while this holds. Always, by default. */
  readonly if?: Condition<Id>;
  /** The points count once for each unit of this value. */
  readonly each?: Id["value"];
  /** The points, which may be negative. */
  readonly score: number;
}

/** The parser of the early adventures. */
export interface TwoWordParser {
  /** How many letters of a word count. */
  readonly wordLength: number;
}

/** A place where the player can be. */
export interface Room<Id extends Ids = Ids> {
  /** The room's heading, and what `go to` calls it. */
  readonly name: string;
  /** What the player sees there, without its exits and loose items. */
  readonly description: Text<Id>;
  /** What is said before the description, on the player's first arrival. */
  readonly firstVisit?: Text<Id>;
  /** Where each direction leads. Any word can be a direction. */
  readonly exits?: Readonly<Record<string, Id["room"] | Exit<Id>>>;
  /** Always, or while a condition holds, the room is dark unless a light is in view. */
  readonly dark?: true | Condition<Id>;
  /** How many portable items the floor holds. Unlimited by default. */
  readonly capacity?: number;
  /** The host's own data, such as a picture or a sound. */
  readonly meta?: unknown;
}

/** A way out that has a door or a condition, or that leads nowhere. */
export interface Exit<Id extends Ids = Ids> {
  /** The room that it leads to. Without one, the exit is always refused. */
  readonly to?: Id["room"];
  /** The item that must be open. */
  readonly door?: Id["item"];
  /** What must hold for the player to pass. */
  readonly if?: Condition<Id>;
  /** What a player who is refused is told. */
  readonly else?: Text<Id>;
}

/** Anything that the player can name. */
export interface Item<Id extends Ids = Ids> {
  /** Each of its words names the item, except articles, "and" and "of". */
  readonly name: string;
  /** Other names for it. */
  readonly synonyms?: readonly string[];
  /**
   * What goes before the name in a list, such as `"some"`, or `""` for nothing. By default it is
   * "a" or "an", and nothing for a name that starts with a capital letter.
   */
  readonly article?: string;
  /** Its name for several. Items with the same name and plural are alike: "two coins". */
  readonly plural?: string;
  /** How it is spoken of, so that "him", "her", "his" and "their" find it. */
  readonly pronoun?: "he" | "she" | "they" | "it";
  /** A sentence that stands for it in a room's description, until it is first moved. */
  readonly initial?: Text<Id>;
  /** What examining it shows. */
  readonly description?: Text<Id>;
  /** Where it starts, `"nowhere"` by default. A door is wherever exits name it. */
  readonly location?: Exclude<Place<Id>, "here">;
  /** For scenery, in place of a location: all the rooms that it is in. */
  readonly foundIn?: readonly Id["room"][];
  /** Scenery is never listed. Things go in a container, on a supporter and to a person. */
  readonly kind?: "scenery" | "person" | "container" | "supporter";
  /** Whether it cannot be taken. Scenery, people and doors always are fixed. */
  readonly fixed?: boolean;
  /** How many portable items a container or supporter holds. Unlimited by default. */
  readonly capacity?: number;
  /** Whether what a container holds can be seen, though not reached, while it is shut. */
  readonly transparent?: boolean;
  /** Whether the player can get into this container, or onto this supporter. It is then fixed. */
  readonly enterable?: boolean;
  /** Makes it enterable, and lets the player ride it: anywhere, or into these rooms only. */
  readonly vehicle?: true | readonly Id["room"][];
  /** The rooms that a person walks round, one a move. A room that is repeated is a pause. */
  readonly route?: readonly Id["room"][] | Route<Id>;
  /** Whether a person who is with the player comes along: always, or while a condition holds. */
  readonly follows?: true | Condition<Id>;
  /** The item that locks and unlocks this one. */
  readonly key?: Id["item"];
  /** Whether it gives light: always, or while a condition holds. */
  readonly light?: true | Condition<Id>;
  /** Naming a state grants the ability: `open: false` is openable and shut. */
  readonly state?: ItemState;
  /** The host's own data, such as a picture or a sound. */
  readonly meta?: unknown;
}

/** A person's walk. */
export interface Route<Id extends Ids = Ids> {
  /** The rooms, one a move. */
  readonly rooms: readonly Id["room"][];
  /** The person walks only while this holds. */
  readonly if?: Condition<Id>;
  /** Whether the first room follows the last. It does by default. */
  readonly loop?: boolean;
}

/** The states that an item has, each with its value at the start. */
export interface ItemState {
  /** It can be opened and closed. */
  readonly open?: boolean;
  /** It can be locked and unlocked with its `key`. */
  readonly locked?: boolean;
  /** It can be turned on and off. */
  readonly on?: boolean;
  /** It can be worn and removed. */
  readonly worn?: boolean;
}

export const ITEM_STATES = ["open", "locked", "on", "worn"] as const;

/** A whole number from 0 to `max`. With a `step` it is a timer. */
export interface Counter<Id extends Ids = Ids> {
  /** The largest value. */
  readonly max: number;
  /** The first value, 0 by default. */
  readonly start?: number;
  /** What each move adds. */
  readonly step?: -1 | 1;
  /** The timer ticks only while this holds. */
  readonly if?: Condition<Id>;
  /** A timeline: what happens when a tick brings the timer to each of these values. */
  readonly at?: Readonly<Record<number, Effect<Id>>>;
  /** What happens when a tick brings the timer to its bound. */
  readonly done?: Effect<Id>;
}

/** A test of the game. Every key given must hold. */
export interface Condition<Id extends Ids = Ids> {
  /** The player is in one of these rooms. */
  readonly at?: Many<Id["room"]>;
  /** The player holds or wears all of these. */
  readonly has?: Many<Id["item"]>;
  /** Each item is directly in or on its place. */
  readonly in?: ById<Id["item"], Place<Id>>;
  /** None of these is zero: `"alarm"`, `"lamp.on"`, `"dark"`. */
  readonly is?: Many<Id["value"] | "dark">;
  /** Each value is at least its number. */
  readonly atLeast?: ById<Id["value"], number>;
  /** Each value is at most its number. */
  readonly atMost?: ById<Id["value"], number>;
  /** Each value is its number. */
  readonly equals?: ById<Id["value"], number>;
  /** The player has been in all of these rooms, or is there now. */
  readonly visited?: Many<Id["room"]>;
  /** The player can see all of these. */
  readonly inView?: Many<Id["item"]>;
  /** The player's hands hold something, nothing, or at least this many items. */
  readonly carrying?: boolean | number;
  /** The player is in or on one of these. */
  readonly aboard?: Many<Id["item"]>;
  /** All of these hold. */
  readonly all?: readonly Condition<Id>[];
  /** This does not hold. */
  readonly not?: Condition<Id>;
  /** At least one of these holds. */
  readonly any?: readonly Condition<Id>[];
}

/** Words to show. A list shows its first entry that holds. */
export type Text<Id extends Ids = Ids> = string | readonly TextChoice<Id>[];

/** One entry of a text that varies. */
export interface TextChoice<Id extends Ids = Ids> {
  /** When to show it. Always, by default. */
  readonly if?: Condition<Id>;
  /** The words. */
  readonly text: string;
}

/** Changes to the game, made in the order listed here. They never trigger rules. */
export interface Effect<Id extends Ids = Ids> {
  /** What the player is told. It is chosen before anything changes. */
  readonly say?: Text<Id>;
  /** Where each item, or `"player"`, goes. Limits and capacities do not apply. */
  readonly move?: ById<Id["item"] | "player", Place<Id>>;
  /** Moves each item to where another is, or `"player"` to the room that an item is in. */
  readonly moveBeside?: ById<Id["item"] | "player", Id["item"]>;
  /** Exchanges the places of two items, or of `"player"` and an item, or two values. */
  readonly swap?: readonly (Id["item"] | Id["value"] | "player")[];
  /** New values of flags, counters and states. */
  readonly set?: ById<Id["value"], number | boolean>;
  /** What to add to values, which stay between 0 and their `max`. */
  readonly add?: ById<Id["value"], number>;
  /** In a rule on an order: the person goes, takes, drops, opens, closes or waits, as told. */
  readonly obey?: boolean;
  /** More effects, one after another. Each sees what those before it have changed. */
  readonly do?: readonly Step<Id>[];
  /** Shows the room, what the player carries, or the score and the moves. */
  readonly show?: "room" | "inventory" | "score";
  /** Points, paid only the first time. */
  readonly score?: number;
  /** Ends the game. */
  readonly end?: Outcome;
}

/** One of a sequence of effects. */
export interface Step<Id extends Ids = Ids> extends Effect<Id> {
  /** What must hold for it to happen. */
  readonly if?: Condition<Id>;
  /** How likely it then is, from 0 to 1. */
  readonly chance?: number;
  /** What happens if it does not. */
  readonly else?: Step<Id>;
}

/** How a game ended. */
export type Outcome = "won" | "lost";

/**
 * The first rule that matches replaces the built-in action. All `before` rules come ahead of that,
 * and all `after` rules follow a success. `$1` and `$2` stand for the items that were matched.
 */
export interface Rule<Id extends Ids = Ids> extends Effect<Id> {
  /** Lets a save follow the rule when the world is edited. */
  readonly id?: string;
  /**
   * `"action [noun [noun]]"`, such as `"give pie porter"`, `"go north"`, `"type 4712"`, `"drop *"`,
   * `"order mara go north"` or `"*"`. `"everyTurn"` is the end of each move, and `"start"` the
   * start of the game.
   */
  readonly on: Many<string>;
  /** Actions that the rule leaves alone, written as in `on`. */
  readonly except?: Many<string>;
  /** What must hold for the rule to match. */
  readonly if?: Condition<Id>;
  /** Runs the rule once the action has succeeded, rather than in its place. */
  readonly after?: boolean;
  /** Runs the rule ahead of the action, which then goes on. */
  readonly before?: boolean;
  /** The rule matches only until it has fired. */
  readonly once?: boolean;
  /** How likely the rule is to match when all else holds, from 0 to 1. */
  readonly chance?: number;
}
