// A data file as it stands: a header, then actions, words, rooms, messages, items and comments.
import { Reader } from "./reader.js";

export interface Database {
  /** `Infinity` if there is no limit. */
  readonly carryLimit: number;
  readonly start: number;
  readonly treasureCount: number;
  readonly treasury: number;
  readonly wordLength: number;
  /** For how many moves the lamp burns, which may be `Infinity`. */
  readonly lampTime: number;
  readonly actions: readonly ActionLine[];
  /** A word that starts with `*` means the same as the one before it. */
  readonly verbs: readonly string[];
  readonly nouns: readonly string[];
  readonly rooms: readonly { readonly exits: readonly number[]; readonly text: string }[];
  readonly messages: readonly string[];
  readonly items: readonly DataItem[];
  /** The author's notes on the actions, which a player never sees. */
  readonly comments: readonly string[];
}

export interface ActionLine {
  readonly index: number;
  /** Where it starts in the file. */
  readonly line: number;
  /** With the verb 0 it happens by itself, and the noun is how many times in a hundred. */
  readonly verb: number;
  readonly noun: number;
  readonly conditions: readonly { readonly code: number; readonly value: number }[];
  readonly commands: readonly number[];
  /** The commands take these in turn. */
  readonly parameters: readonly number[];
}

export interface DataItem {
  readonly text: string;
  /** The noun by which it is taken and dropped without an action line. */
  readonly word: string | undefined;
  readonly location: number;
}

/** The places of an item that are not rooms. */
export const OUT_OF_PLAY = 0;
export const CARRIED = 255;
/** The item that gives light. */
export const LAMP = 9;
/** The order of a room's exits, which are also the nouns from 1. */
export const COMPASS = ["north", "south", "east", "west", "up", "down"] as const;

/** Numbers are packed in pairs, and each pair fits 16 bits. */
const WORDS = 150;
const CONDITIONS = 20;
const LARGEST = 0xffff;

function times<Value>(count: number, read: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => read(index));
}

export function readDatabase(text: string): Database {
  const file = new Reader(text);
  // The header gives each count as the last index.
  const count = (what: string, most: number): number =>
    file.number(`the number of ${what}`, 0, most) + 1;
  file.number("the first number of a Scott Adams data file", -Infinity, Infinity);
  const itemCount = count("items", 999);
  const actionCount = count("actions", 1999);
  const wordCount = count("words", 499);
  const roomCount = count("rooms", CARRIED - 1);
  const carryLimit = file.number("the carrying limit", -1, LARGEST);
  const start = file.number("the first room", 0, roomCount - 1);
  const treasureCount = file.number("the number of treasures", 0, LARGEST);
  const wordLength = file.number("the word length", 1, 99);
  const lampTime = file.number("the lamp's time", -1, LARGEST);
  const messageCount = count("messages", 999);
  const treasury = file.number("the treasure room", 0, CARRIED);

  const actions = times(actionCount, (index) => readAction(file, index));
  const words = times(wordCount, (at) => [file.text(`verb ${at}`), file.text(`noun ${at}`)]);
  const rooms = times(roomCount, (at) => ({
    exits: COMPASS.map((way) => file.number(`the ${way} exit of room ${at}`, 0, roomCount - 1)),
    text: file.text(`the text of room ${at}`),
  }));
  const messages = times(messageCount, (at) => file.text(`message ${at}`));
  const items = times(itemCount, (at) => readItem(file, at));
  const comments = times(actionCount, (at) => file.text(`the comment on action ${at}`));
  return {
    carryLimit: carryLimit < 0 ? Infinity : carryLimit,
    start,
    treasureCount,
    treasury,
    wordLength,
    lampTime: lampTime < 0 ? Infinity : lampTime,
    actions,
    verbs: words.map(([verb]) => verb!),
    nouns: words.map(([, noun]) => noun!),
    rooms,
    messages,
    items,
    comments,
  };
}

function readAction(file: Reader, index: number): ActionLine {
  const pair = (what: string, base: number): [number, number] => {
    const packed = file.number(`${what} of action ${index}`, 0, LARGEST);
    return [Math.floor(packed / base), packed % base];
  };
  const [verb, noun] = pair("the verb and noun", WORDS);
  const { line } = file;
  const slots = times(5, () => pair("a condition", CONDITIONS));
  return {
    index,
    line,
    verb,
    noun,
    conditions: slots.flatMap(([value, code]) => (code === 0 ? [] : { code, value })),
    parameters: slots.flatMap(([value, code]) => (code === 0 ? value : [])),
    commands: times(2, () => pair("two commands", WORDS))
      .flat()
      .filter((code) => code !== 0),
  };
}

function readItem(file: Reader, index: number): DataItem {
  const [text = "", word] = file.text(`the text of item ${index}`).split("/");
  const location = file.number(`the room of item ${index}`, -1, CARRIED);
  return { text, word: word || undefined, location: location < 0 ? CARRIED : location };
}
