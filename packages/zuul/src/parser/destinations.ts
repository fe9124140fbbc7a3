// From the words after "go" to a direction, a door, or a room that the player has seen.
import type { ModelExit } from "../model/model.js";
import { NONE } from "../model/numbers.js";
import { ROOM } from "../model/state.js";
import { exitTowards, itemAboard, knownExits } from "../rules/senses.js";
import { ENTER, EXIT, GO } from "../rules/verbs.js";
import { ARTICLES } from "../schema/wording.js";
import { theItem } from "../text/fill.js";
import { LOOSE_DIRECTIONS, ONWARD, PREMISES, PRONOUNS, STAIRS, TOWARDS } from "./grammar.js";
import { NO_FIT, findNamed } from "./names.js";
import { askWhich, readNouns } from "./nouns.js";
import { exitsBeside } from "./prose.js";
import { type Doubt, type Reading, type Scene, oneAction, problem } from "./reading.js";
import { holderRole } from "./roles.js";
import {
  isRoom,
  isThisRoom,
  onlyWay,
  readRoom,
  readRoomHeardOf,
  readRoomOfItem,
  roomWords,
} from "./rooms.js";
import type { Span } from "./template.js";
import { isQuoted, spell } from "./tokens.js";

export function readDestination(scene: Scene, words: readonly string[], span: Span): Reading {
  const { directions } = scene.vocabulary;
  let { from } = span;
  for (; from < span.to; from++) {
    const direction = directions.get(spell(words.slice(from, span.to)));
    if (direction !== undefined) {
      if (isQuoted(words[from]!)) return oneAction(GO, direction, NONE);
      const way = readDirection(scene, direction);
      return words[from - 1] === "back" && isFigureOfSpeech(scene, way) ? { kind: "back" } : way;
    }
    if (!TOWARDS.has(words[from]!)) break;
  }
  const onward: Reading | undefined = ONWARD.has(spell(words.slice(span.from, span.to)))
    ? { kind: "onward" }
    : undefined;
  if (from === span.to) {
    return words[span.to - 1] === "back" ? { kind: "back" } : (onward ?? askWhere(words));
  }
  const place =
    readPlace(scene, words, { from, to: span.to }) ??
    readCourse(scene, words.slice(from, span.to)) ??
    onward;
  const direction = directions.get(words[from]!);
  if (place || direction === undefined) return place ?? problem("noRoute");

  for (from++; TOWARDS.has(words[from]!) && from < span.to;) from++;
  return readWayBy(scene, words, direction, { from, to: span.to });
}

/** In a conversational world, the "down" of "go back down" need not be an exit. */
function isFigureOfSpeech({ model, state }: Scene, way: Reading): boolean {
  const action = way.kind === "actions" ? way.actions[0]! : undefined;
  if (!model.isConversational || action?.verb !== GO) return false;
  const isLoose = LOOSE_DIRECTIONS.has(model.directions[action.first]!);
  return isLoose && !exitTowards(model, state, action.first);
}

/**
 * "Out" is out of what the player is in, or by a room's only exit. "In" is by the one door that leads
 * on, or into the one thing to get into. Neither is, where the world gives the word a meaning.
 */
export function readDirection(scene: Scene, direction: number): Reading {
  const { model, state } = scene;
  const name = model.directions[direction];
  const isLoose =
    (name === "out" || name === "in") &&
    !exitTowards(model, state, direction) &&
    !model.verbs[GO]!.patterns.some(({ first }) => first === direction);
  if (isLoose && name === "in")
    return readDoorIn(scene) ?? readBoarding(scene) ?? oneAction(GO, direction, NONE);
  if (isLoose && itemAboard(model, state) !== NONE)
    return oneAction(EXIT, itemAboard(model, state), NONE);
  const [exit, another] = isLoose ? knownExits(model, state) : [];
  return oneAction(GO, exit && !another ? exit.direction : direction, NONE);
}

/** "up the ladder", "north to the vault", "out through the door": a direction and a place agree. */
function readWayBy(scene: Scene, words: readonly string[], direction: number, span: Span): Reading {
  const { model, state } = scene;
  const phrase = words.slice(span.from, span.to);
  const go = oneAction(GO, direction, NONE);
  if (isStairs(phrase)) return go;
  const exit = knownExits(model, state).find((it) => it.direction === direction);
  if (exit && isRoom(scene, phrase, exit.to)) return go;
  const place = readPlace(scene, words, span) ?? readCourse(scene, phrase);
  if (!place || place.kind === "problem") return place && exit ? go : problem("noRoute");
  const agrees = place.kind === "actions" ? place.actions[0]!.first === direction : exit;
  return agrees || LOOSE_DIRECTIONS.has(model.directions[direction]!) ? place : problem("noRoute");
}

/** Along the rooms of a vehicle here: a step towards home, or towards what lies in one yet unseen. */
function readCourse(scene: Scene, phrase: readonly string[]): Reading | undefined {
  const { model, state, vocabulary, visited, inView } = scene;
  const ids = inView
    .map((it) => model.items[it]!.source.vehicle)
    .find((it) => typeof it === "object");
  if (!ids) return undefined;
  const exits = knownExits(model, state).filter(({ to }) =>
    ids.includes(model.rooms[to]?.id ?? ""),
  );
  if (spell(phrase) === "home") return onlyWay(exits.filter((it) => !leadsOn(scene, it)));
  const { items } = findNamed(vocabulary, vocabulary.everyItem, phrase);
  const isMeant = (id: string): boolean =>
    isRoom(scene, phrase, model.places.get(id)!) ||
    items.some((item) => model.items[item]!.source.foundIn?.includes(id));
  const isAhead = ids.some((id) => !visited.includes(id) && isMeant(id));
  return isAhead ? onlyWay(exits.filter((it) => leadsOn(scene, it))) : undefined;
}

/** In a conversational world, a bare "run" or "let's go" takes a room's only exit. */
export function readSettingOut({ model, state }: Scene): Reading | undefined {
  if (!model.isConversational) return undefined;
  return onlyWay(knownExits(model, state).filter(({ to }) => to !== NONE));
}

/** "enter", "leave" and "climb": the first of these directions that there is, or the only exit. */
export function readWayOut(
  scene: Scene,
  words: readonly string[],
  names: readonly string[],
): Reading {
  const exits = knownExits(scene.model, scene.state);
  const named = exits.filter(({ direction }) => names.includes(scene.model.directions[direction]!));
  const [exit, another] =
    named.length > 0 || !names.includes("out") ? named : exits.filter(({ to }) => to !== NONE);
  if (exit && !another) return oneAction(GO, exit.direction, NONE);
  const described = isStairs(words.slice(-1)) ? exitsBeside(scene, words.slice(-1)) : [];
  const doors = names.includes("out") ? exits.filter(({ door }) => door !== NONE) : [];
  return (
    onlyWay(described.filter((it) => named.includes(it))) ??
    onlyWay(doors.filter((it) => !leadsOn(scene, it))) ?? {
      ...askWhere(words),
      from: 0,
      link: ["go"],
    }
  );
}

/** "leave" gets out of what the player is in, or else of the room. Either may be named. */
export function readLeaving(scene: Scene, words: readonly string[], span?: Span): Reading {
  const aboard = itemAboard(scene.model, scene.state);
  const phrase = span ? words.slice(span.from, span.to) : [];
  if (
    aboard !== NONE &&
    words.at(-1) !== "room" &&
    (!span || findNamed(scene.vocabulary, [aboard], phrase).fit !== NO_FIT)
  )
    return oneAction(EXIT, aboard, NONE);
  const isPremises = PREMISES.has(words.at(-1)!) && !scene.vocabulary.itemWords.has(words.at(-1)!);
  return !span || isThisRoom(scene, words, span) || isPremises
    ? readWayOut(scene, words, ["out"])
    : problem("badWording");
}

/** "enter" takes the way in, or else the one thing here that the player could get into. */
export function readEntering(scene: Scene, words: readonly string[]): Reading {
  const way = readWayOut(scene, words, ["in"]);
  return way.kind === "doubt" ? (readBoarding(scene) ?? readDoorIn(scene) ?? way) : way;
}

export function readBoarding({ model, inView }: Scene): Reading | undefined {
  const [item, another] = model.enterables.filter((it) => inView.includes(it));
  return item !== undefined && another === undefined ? oneAction(ENTER, item, NONE) : undefined;
}

function readDoorIn(scene: Scene): Reading | undefined {
  const { model, state, pronouns } = scene;
  const exits = knownExits(model, state).filter((it) => it.door !== NONE && leadsOn(scene, it));
  return (
    onlyWay(exits) ?? onlyWay(exits.filter(({ door }) => model.items[door]!.id === pronouns.it))
  );
}

/** Whether an exit leads to a room that was found after this one, or has yet to be. */
function leadsOn({ model, state, visited }: Scene, { to }: ModelExit): boolean {
  const found = visited.indexOf(model.rooms[to]?.id ?? "");
  return found < 0 || found > visited.indexOf(model.rooms[state[ROOM]!]!.id);
}

export function askWhere(words: readonly string[]): Doubt {
  const end = words.length;
  return {
    kind: "doubt",
    message: "askWhere",
    blanks: {},
    link: [],
    options: [],
    from: end,
    to: end,
  };
}

function isStairs(words: readonly string[]): boolean {
  return words.length === 1 && STAIRS.has(words[0]!);
}

function readPlace(scene: Scene, words: readonly string[], span: Span): Reading | undefined {
  const { model, state, vocabulary, inView } = scene;
  const phrase = words.slice(span.from, span.to);
  const meant =
    phrase.length === 1 && PRONOUNS.has(phrase[0]!)
      ? readNouns(scene, words, span, holderRole(scene))
      : undefined;
  if (meant && meant.kind !== "nouns") return meant;
  const { items } = meant ?? findNamed(vocabulary, inView, phrase);
  // In the Boathouse, "go to the boathouse" is not about the boathouse door.
  const isArrived =
    model.isConversational && words.includes("to") && isThisRoom(scene, words, span);
  const exits = knownExits(model, state).filter(({ door }) => !isArrived && items.includes(door));
  const doors = [...new Set(exits.map(({ door }) => door))];
  if (doors.length > 1) return askWhich(scene, doors, span);
  if (exits[0]) return oneAction(GO, exits[0].direction, NONE);

  const links = words.slice(1, span.from).filter((word) => !ARTICLES.has(word));
  const isMove = words[0] === "move" && links.length === 0 && items.length > 0;
  const isTo = links.includes("to");
  // In the Pendulum Loft, "climb the pendulum" is not about the room.
  const isAboutItem = isMove || (items.length > 0 && !isTo && isThisRoom(scene, words, span));
  const room = isAboutItem ? undefined : readRoom(scene, phrase, span);
  if (room) return room;
  if (isStairs(phrase)) return readWayOut(scene, words, ["up", "down"]);
  const way = isAboutItem ? undefined : readDescribedWay(scene, words[0]!, phrase, items, isTo);
  if (way) return way;
  if (items[0] === undefined)
    return readRoomOfItem(scene, phrase, isTo ? vocabulary.everyItem : model.enterables);
  const blanks = { item: theItem(model, items[0]) };
  if (isTo) return isFarOff(scene, items[0]) ? undefined : problem("closeEnough", blanks);
  return problem(isMove ? "moveHow" : "notADoor", blanks);
}

/** Scenery in several rooms is a landmark, and need not be within reach. */
function isFarOff({ model }: Scene, item: number): boolean {
  return model.items[item]!.source.foundIn !== undefined;
}

/** "The inn is south", "a ladder goes up to a hatch". `items` are those that the words also name. */
function readDescribedWay(
  scene: Scene,
  verb: string,
  phrase: readonly string[],
  items: readonly number[],
  isTo: boolean,
): Reading | undefined {
  const { model } = scene;
  const canBeWay = (item: number): boolean =>
    isTo ? isFarOff(scene, item) : model.items[item]!.kind === "scenery";
  const exits = items.every(canBeWay) ? exitsBeside(scene, roomWords(phrase)) : [];
  if (verb !== "climb") return onlyWay(exits) ?? readRoomHeardOf(scene, phrase);
  return onlyWay(
    exits.filter(({ direction }) => ["up", "down"].includes(model.directions[direction]!)),
  );
}
