// Replies within the story to commands that make no move: a stock verb that no rule is about, and
// any verb with a noun that only a description has.
import { isSomeone } from "../model/nouns.js";
import { NONE } from "../model/numbers.js";
import { ROOM } from "../model/state.js";
import { BUILT_INS } from "../rules/actions/table.js";
import { isCarried, isDark } from "../rules/senses.js";
import { ASK, EXAMINE, GIVE, GO, ORDER, PUT, SHOW, TALK, USE } from "../rules/verbs.js";
import type { MessageId } from "../schema/messages.js";
import { type NounKind, isNoun } from "../schema/wording.js";
import { theItem } from "../text/fill.js";
import { isNamed } from "./command.js";
import { PREPOSITIONS, RARE_VERBS, SELF, STAIRS, SURROUNDINGS } from "./grammar.js";
import { NO_FIT, findNamed } from "./names.js";
import { readNouns } from "./nouns.js";
import { exitsBeside, isInProse, isInRoomText, nameIn, textWith, theWords } from "./prose.js";
import { type Doubt, type Problem, type Scene, problem } from "./reading.js";
import { inOwnWords, readPlayable } from "./rephrasing.js";
import { firstRole, secondRole } from "./roles.js";
import { surplusesOf } from "./slips.js";
import { type Fit, type Span, findFits, isWhole } from "./template.js";
import { spell } from "./tokens.js";
import { SPARE_WORDINGS, singularOf } from "./vocabulary.js";
import { wordAction } from "./wording.js";

/** What the words in a noun's place stand for, and how a reply calls it. */
interface Thing {
  readonly kind: "item" | "scenery" | "elsewhere" | "player" | "words";
  readonly name: string;
  readonly item: number;
  readonly span: Span;
}

type Words = readonly string[];

/** The answer to a command. Failing that, what kept a stock verb from having one. */
export function answer(scene: Scene, words: Words): Doubt | Problem | undefined {
  const spare = SPARE_WORDINGS.fits(words).filter(
    ({ template: { meaning } }) =>
      BUILT_INS[meaning]!.isStock ?? scene.model.verbs[meaning]!.wordings.length === 0,
  );
  const usual = findFits(scene.vocabulary.templatesByWord.get(words[0]!) ?? [], words);
  const wordCount = ({ template }: Fit): number =>
    template.parts.filter((it) => !isNoun(it)).length;
  const fits = [...spare, ...usual]
    .filter(isWhole)
    .sort((one, other) => wordCount(other) - wordCount(one));

  let failure: Problem | undefined;
  for (const fit of fits) {
    const isSpare = spare.includes(fit as Fit<number>);
    const things = readThings(scene, words, fit, isSpare);
    if (Array.isArray(things)) {
      const reply = isSpare
        ? stockReply(scene, words, fit.template.meaning as number, things)
        : sceneryReply(scene, words, fit, things);
      if (reply) return reply;
    } else if (things.kind === "doubt") {
      if (isSpare) return things;
    } else if (isSpare && things.message !== "badWording") {
      failure ??= things;
    }
  }
  const isBare = words.length === 1 && spare.length > 0;
  return failure ?? (isBare ? askForNoun(words) : undefined);
}

/**
 * The reply of a stock verb, whatever else is said: "sing a song", "push the boat into the water".
 * As it does nothing, the words that it passes over can do no harm. It has none if a rule is about
 * what is left, as in "ring the bell twice".
 */
export function answerLoosely(scene: Scene, words: Words): Problem | undefined {
  const commands = surplusesOf(words)
    .map(({ from, to }) => words.toSpliced(from, to - from))
    .filter((left) => SPARE_WORDINGS.fits(left).some(isWhole));
  const isMove = (left: Words): boolean =>
    [left, ...inOwnWords(scene, left)].some((it) => readPlayable(scene, it).kind === "actions");
  if (commands.some(isMove)) return undefined;
  return commands
    .map((left) => answer(scene, left))
    .find((it): it is Problem => it?.kind === "problem" && it.isInStory === true);
}

/** A verb that the game lacks, and what it is done to: "dangle the magnet in the drain". */
export function answerUnknownVerb(scene: Scene, words: Words): Problem | undefined {
  const [verb, next] = words as [string, string?];
  const hasObject =
    next !== undefined && (PREPOSITIONS.has(next) || !scene.vocabulary.openingWords.has(next));
  if (!hasObject && !RARE_VERBS.has(verb)) return undefined;
  return { ...(answerPair(scene, words) ?? inStory("unknownVerb", { word: verb })), at: 0 };
}

/** Whatever else some words say, they may name two things that a rule joins. */
export function answerPair(scene: Scene, words: Words): Problem | undefined {
  const { vocabulary, inView } = scene;
  const items = words.flatMap((word) => findNamed(vocabulary, inView, [word]).items[0] ?? []);
  const command = suggestInstead(scene, [...new Set(items)]);
  return command === undefined ? undefined : inStory("tryInstead", { command });
}

function askForNoun(words: Words): Doubt {
  const blanks = { command: spell(words) };
  return { kind: "doubt", message: "askWhat", blanks, link: [], options: [], from: 1, to: 1 };
}

function readThings(
  scene: Scene,
  words: Words,
  { template: { meaning }, nouns }: Fit,
  isSpare: boolean,
): Thing[] | Doubt | Problem {
  const verb = typeof meaning === "number" ? meaning : EXAMINE;
  const kinds = (isSpare ? BUILT_INS[verb] : scene.model.verbs[verb])!.nouns ?? [];
  const things: Thing[] = [];
  for (const [at, span] of nouns.entries()) {
    const thing = span && readThing(scene, words, span, verb, at, kinds[at]);
    if (thing?.kind === "doubt" || thing?.kind === "problem") return thing;
    if (thing) things.push(thing);
  }
  return things;
}

function readThing(
  scene: Scene,
  words: Words,
  span: Span,
  verb: number,
  at: number,
  kind: NounKind = "item",
): Thing | Doubt | Problem {
  const { model, state, vocabulary } = scene;
  const thing = (kind: Thing["kind"], name: string, item = NONE): Thing => ({
    kind,
    name,
    item,
    span,
  });
  const role = at === 0 ? firstRole(scene, verb, NONE) : secondRole(scene, verb);
  const read = readNouns(scene, words, span, role);
  const item = read.kind === "nouns" ? read.items[0] : undefined;
  if (item !== undefined && kind !== "text")
    return thing("item", nameOf(scene, item, words, span), item);
  if (kind !== "item" && kind !== "direction") return thing("words", "");
  if (read.kind === "nouns") return problem("nothingToUse");

  const name = nameIn(words, span);
  if (name.length === 1 && SELF.has(name[0]!)) return thing("player", "");
  if (read.kind === "doubt" || name.length === 0 || isDark(model, state)) return read;
  const singular = name.map((word) => singularOf(vocabulary, word) ?? word);
  const named = findNamed(vocabulary, vocabulary.everyItem, singular);
  const isItem = named.fit !== NO_FIT;
  const { isStock, isAtDistance, id } = BUILT_INS[verb] ?? {};
  const isGesture = isStock && isAtDistance && id !== "buy";
  if (isGesture && isItem && named.items.every((it) => isSomeone(model, it)))
    return inStory("tooFarOff");
  const isAround = (word: string): boolean =>
    SURROUNDINGS.has(word) ||
    vocabulary.rooms[state[ROOM]!]!.includes(word) ||
    isInRoomText(scene, word);
  const called = theWords(scene, words, span);
  if (isItem && !SURROUNDINGS.has(name[0]!) && !STAIRS.has(name[0]!))
    return name.every(isAround) ? thing("elsewhere", called) : read;
  const isMentioned = name.every((word) => isAround(word) || isInProse(scene, word));
  return isMentioned && !/\d/.test(called) ? thing("scenery", called) : read;
}

/** Scenery stands for its parts too, so it is called what the player called it. */
function nameOf(scene: Scene, item: number, words: Words, span: Span): string {
  const { model, vocabulary } = scene;
  const { name, words: all } = vocabulary.items[item]!;
  const isPart = nameIn(words, span).some((word) => all.has(word) && !name.includes(word));
  const isScenery = model.items[item]!.fixed && !isSomeone(model, item);
  return isPart && isScenery ? theWords(scene, words, span) : theItem(model, item);
}

function inStory(message: MessageId, blanks: Problem["blanks"] = {}): Problem {
  return { ...problem(message, blanks), isInStory: true };
}

/** A reply about words that name no item here. `oops` can replace a single one. */
function aboutWords(message: MessageId, words: Words, { span }: Thing): Problem {
  const name = nameIn(words, span);
  const reply = inStory(message, { word: spell(name) });
  return name.length > 1 ? reply : { ...reply, at: words.indexOf(name[0]!, span.from) };
}

function stockReply(scene: Scene, words: Words, verb: number, things: readonly Thing[]): Problem {
  const { model } = scene;
  const [first, second] = things;
  const absent = things.find(({ kind }) => kind === "elsewhere");
  if (absent) return aboutWords("onlyMentioned", words, absent);
  if (first?.kind === "player") return inStory("notYourself");
  const sought = BUILT_INS[verb]!.id === "find" && first?.kind === "words" ? first : undefined;
  const way = sought && wayTo(scene, words, sought);
  if (way) return way;
  const isToBeTried = verb !== ORDER && BUILT_INS[verb]!.id !== "hit";
  const command =
    isToBeTried &&
    suggestInstead(
      scene,
      things.map(({ item }) => item),
    );
  if (command) return inStory("tryInstead", { command });

  const reason = reasonFor(scene, verb, things);
  const { messages = {} } = model.world;
  // A world that has put the one reply in its own words has not been asked about the others.
  const isReplaced = messages.unknownVerb !== undefined && messages[reason] === undefined;
  const reply = isReplaced
    ? inStory("unknownVerb", { word: words[0]! })
    : inStory(reason, { item: first?.name ?? "", other: second?.name ?? "" });
  return { ...reply, at: 0, ...(first?.kind === "item" && { item: first.item }) };
}

function reasonFor(
  { model, state }: Scene,
  verb: number,
  [first, second]: readonly Thing[],
): MessageId {
  const { id, ground } = BUILT_INS[verb]!;
  if (verb === ORDER) return "noOrders";
  if (id === "find" && first?.kind === "item")
    return isCarried(model, state, first.item) ? "findHeld" : "findHere";
  if (verb === SHOW) return isSomeone(model, second!.item) ? "notWanted" : "showToThing";
  const nounOf = (thing?: Thing): number => {
    if (!thing) return NONE;
    return thing.kind === "item" ? thing.item : model.items.length;
  };
  return ground(model, nounOf(first), nounOf(second), NONE).obstacles![0]!.reason as MessageId;
}

/** "Cut rope with knife" must not be called useless where a rule is on "use knife rope". */
function suggestInstead({ model, state }: Scene, items: readonly number[]): string | undefined {
  const [one, other] = items;
  if (items.length !== 2 || items.includes(NONE)) return undefined;
  const pattern = [USE, GIVE, PUT]
    .flatMap((it) => model.verbs[it]!.patterns)
    .find(
      ({ first, second }) =>
        (first === one && second === other) || (first === other && second === one),
    );
  return pattern && wordAction(model, state, pattern).toLowerCase();
}

function sceneryReply(
  scene: Scene,
  words: Words,
  fit: Fit,
  things: readonly Thing[],
): Problem | undefined {
  const { meaning } = fit.template;
  const thing = things.find(({ kind }) => kind !== "item" && kind !== "words");
  if (!thing || meaning === "leave") return undefined;
  if (thing.kind === "player") return inStory("notYourself");
  if (meaning === GO && words[0] !== "move")
    return { ...aboutWords("noRoute", words, thing), blanks: {} };
  const isLook = meaning === EXAMINE || meaning === "lookIn";
  const way = isLook && wayTo(scene, words, thing);
  if (way) return way;
  if (thing.kind === "elsewhere") return aboutWords("onlyMentioned", words, thing);
  if ((meaning === TALK || meaning === ASK) && thing === things[0])
    return inStory("noReply", { item: thing.name });
  const isReplaced = scene.model.world.messages?.onlyDescription !== undefined;
  if (!isLook || isReplaced) return aboutWords("onlyDescription", words, thing);
  const reply = aboutWords("onlyScenery", words, thing);
  const text = describeWhole(scene, nameIn(words, thing.span));
  return text ? { ...reply, message: "onlyDetail", blanks: { text } } : reply;
}

/** The direction in which the room's description puts a thing. */
function wayTo(scene: Scene, words: Words, thing: Thing): Problem | undefined {
  const [exit] = exitsBeside(scene, nameIn(words, thing.span));
  if (!exit) return undefined;
  const reply = aboutWords(STAIRS.has(words.at(-1)!) ? "byThatWay" : "thatWay", words, thing);
  return { ...reply, blanks: { ...reply.blanks, direction: exit.label } };
}

/** The description that a detail is from, such as a key's label, unless a rule may be hiding it. */
function describeWhole(scene: Scene, name: Words): string | undefined {
  if (name.some((word) => SURROUNDINGS.has(word) || isInRoomText(scene, word))) return undefined;
  const { model, inView } = scene;
  const descriptions = inView
    .filter((first) => !isNamed(scene, { verb: EXAMINE, first, second: NONE }))
    .map((item) => model.items[item]!.description);
  return [...descriptions, model.player].map((text) => textWith(scene, text, name)).find(Boolean);
}
