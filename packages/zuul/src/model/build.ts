import type { CheckedWorld } from "../schema/check-world.js";
import { type Signature, isEnterable, nounCountsOf } from "../schema/signature.js";
import { nameKey } from "../schema/words.js";
import type { Item, Room } from "../schema/world.js";
import { compileCondition, compileSwitch, compileText } from "./conditions.js";
import type { Model, ModelExit, ModelItem, ModelRoom, ModelRule, ModelVerb } from "./model.js";
import { MARKER, Numbering } from "./numbering.js";
import { ANY, NONE } from "./numbers.js";
import { walking } from "./people.js";
import { RuleCompiler } from "./rules.js";
import { Scope } from "./scope.js";
import { NEVER } from "./test.js";

/** Rewrites each part of a valid world with numbers in place of ids. */
export function buildModel(
  { world, visited, mentions }: CheckedWorld,
  builtIns: readonly Signature[],
): Model {
  const numbers = new Numbering(world, visited, builtIns);
  const scope = new Scope(numbers);
  const rooms = Object.entries(world.rooms).map(([id, room]) => buildRoom(scope, id, room));
  const doorOf = numbers.items.map(
    ([, { foundIn = [] }]) => new Set(foundIn.map((id) => numbers.place(id))),
  );
  rooms.forEach(({ exits }, room) => exits.forEach(({ door }) => doorOf[door]?.add(room)));
  const items = numbers.items.map(([id, item], at) => buildItem(scope, id, item, [...doorOf[at]!]));
  const compiler = new RuleCompiler(numbers, { rooms, items });
  const rules = (world.rules ?? []).flatMap((rule, index) =>
    compiler.rule(rule, index, mentions[index]!),
  );
  const verbs = numbers.signatures.map((signature, verb) => ({
    ...buildVerb(signature, verb, rules),
    wordings: verb < builtIns.length && !world.twoWordParser ? signature.wordings : [],
  }));
  return {
    world,
    rooms,
    items,
    phrases: numbers.phrases,
    values: numbers.values,
    verbs,
    rules,
    opening: compiler.moments.start,
    eachMove: [
      ...items.flatMap((_, item) => walking(scope, item)),
      ...Object.entries(world.counters ?? {}).flatMap(([id, counter]) =>
        compiler.tick(id, counter),
      ),
      ...compiler.moments.everyTurn,
    ],
    awards: compiler.ledger.awards,
    scoring: (world.scoring ?? []).map((it) => ({
      test: compileCondition(scope, it.if),
      each: it.each === undefined ? NONE : numbers.slot(it.each),
      points: it.score,
    })),
    player: compileText(scope, world.player?.description),
    enterables: numbers.enterables,
    directions: [...numbers.directions.keys()],
    lights: items.flatMap(({ light }, item) => (light === NEVER ? [] : item)),
    topics: topicsOf(numbers, verbs),
    isConversational: world.topics !== undefined,
    carryLimit: world.carryLimit ?? Infinity,
    moveLimit: world.moveLimit ?? Infinity,
    start: numbers.start,
    places: numbers.places,
    verbIndexes: numbers.verbs,
    slots: numbers.slots,
  };
}

function buildRoom(scope: Scope, id: string, source: Room): ModelRoom {
  const { numbers } = scope;
  const exits = Object.entries(source.exits ?? {}).map(([label, written]): ModelExit => {
    const exit = typeof written === "string" ? { to: written } : written;
    return {
      direction: numbers.direction(label),
      label,
      to: exit.to === undefined ? NONE : numbers.place(exit.to),
      door: numbers.item(exit.door),
      test: compileCondition(scope, exit.if),
      isConditional: exit.if !== undefined,
      refusal: exit.else === undefined ? undefined : compileText(scope, exit.else),
    };
  });
  return {
    id,
    source,
    description: compileText(scope, source.description),
    firstVisit: compileText(scope, source.firstVisit),
    visited: numbers.slot(`${id}.visited`),
    exits,
    dark: compileSwitch(scope, source.dark),
    capacity: source.capacity ?? Infinity,
  };
}

function buildItem(scope: Scope, id: string, source: Item, doorOf: readonly number[]): ModelItem {
  const { numbers } = scope;
  const { kind } = source;
  return {
    id,
    source,
    origin: source.location ?? "nowhere",
    description: compileText(scope, source.description),
    initial: compileText(scope, source.initial),
    kind,
    isHolder: kind === "container" || kind === "supporter",
    isMarker: source === MARKER,
    transparent: source.transparent === true,
    fixed:
      source.fixed === true ||
      kind === "scenery" ||
      kind === "person" ||
      doorOf.length > 0 ||
      isEnterable(source),
    capacity: source.capacity ?? Infinity,
    key: numbers.item(source.key),
    light: compileSwitch(scope, source.light),
    doorOf,
    open: numbers.slot(`${id}.open`),
    locked: numbers.slot(`${id}.locked`),
    on: numbers.slot(`${id}.on`),
    worn: numbers.slot(`${id}.worn`),
    aboard: numbers.slot(`${id}.aboard`),
    moved: source.initial === undefined ? NONE : numbers.hidden(id, "moved"),
  };
}

function buildVerb(
  { id, wordings, nouns = [] }: Signature,
  verb: number,
  rules: readonly ModelRule[],
): Omit<ModelVerb, "wordings"> {
  const relevant = rules.filter(({ on }) => on.some((it) => it.verb === verb || it.verb === ANY));
  const named = relevant
    .flatMap(({ on, except }) => [...on, ...except])
    .filter((it) => it.verb === verb);
  return {
    id,
    nounCounts: nounCountsOf(wordings),
    nouns: [nouns[0] ?? "item", nouns[1] ?? "item"],
    rules: relevant,
    patterns: [...new Map(named.map((it) => [`${it.first} ${it.second}`, it])).values()],
  };
}

/** Of those that share a name, the topic is the world's own, or else the item that a rule asks about. */
function topicsOf({ world, items, phrases }: Numbering, verbs: readonly ModelVerb[]): number[] {
  const asked = new Set(
    verbs.flatMap(({ nouns, patterns }) =>
      patterns.flatMap(({ first, second }) =>
        [first, second].filter((_, at) => nouns[at] === "topic"),
      ),
    ),
  );
  const byName = new Map<string, number>();
  items.forEach(([, source], item) => {
    if (source === MARKER || world.twoWordParser) return;
    const key = nameKey(source.name);
    if (!byName.has(key) || asked.has(item)) byName.set(key, item);
  });
  phrases.forEach((phrase, at) => {
    if (phrase.kind !== "topic") return;
    byName.set(world.twoWordParser ? phrase.id : nameKey(phrase.names[0]!), items.length + at);
  });
  return [...byName.values()];
}
