// A command whose words make no sense may be another way to put one that does.
import type { Action } from "../model/model.js";
import { isSomeone } from "../model/nouns.js";
import { NONE } from "../model/numbers.js";
import { ROOM } from "../model/state.js";
import { BUILT_INS } from "../rules/actions/table.js";
import { ground } from "../rules/grounding.js";
import { isCarried, knownExits } from "../rules/senses.js";
import { ENTER, GO, ORDER, USE } from "../rules/verbs.js";
import { listOf } from "../schema/pattern.js";
import { type Parts, isNoun } from "../schema/wording.js";
import type { Condition, Rule } from "../schema/world.js";
import { isIdleStock, isNamed, readCommand } from "./command.js";
import {
  AFTERTHOUGHTS,
  CONJUNCTIONS,
  DOOR_PARTS,
  EPITHETS,
  MISSPELLINGS,
  PREPOSITIONS,
  SURROUNDINGS,
} from "./grammar.js";
import { GUESSES, IDIOMS } from "./idioms.js";
import { NO_FIT, findNamed } from "./names.js";
import { readNouns } from "./nouns.js";
import { isSaidOf } from "./prose.js";
import { type Doubt, type Reading, type Scene, problem } from "./reading.js";
import { holderRole, secondRole } from "./roles.js";
import { asBidding, asConversation, namesPerson } from "./speech.js";
import { type Template, Wordings, fill, isWhole, meaningsOf, nounWordsOf } from "./template.js";
import { hasPhraseAt, quote } from "./tokens.js";
import { SPARE_WORDINGS, type Vocabulary } from "./vocabulary.js";

type Words = readonly string[];

export interface Rephrased {
  readonly words: Words;
  readonly reading: Reading;
}

/** No second reading is tried of a command with more words than this. */
export const LONGEST_GUESS = 20;

const idioms = new Wordings(() => IDIOMS);
const guesses = new Wordings(() => GUESSES);

/** A stock verb that no rule is about makes no move. The diagnosis gives its reply. */
export function readPlayable(scene: Scene, words: Words): Reading {
  const reading = readCommand(scene, words);
  return isOnlyStock(scene, words, reading) ? problem("notUnderstood") : reading;
}

function isOnlyStock(scene: Scene, words: Words, reading: Reading): boolean {
  if (reading.kind === "doubt") return isWholeStock(scene, words, reading);
  if (reading.kind !== "actions") return false;
  // "Sit on the grass" and "jump in the sea" are not about things to get into.
  const [action] = reading.actions as [Action];
  const isIdleEntry =
    action.verb === ENTER &&
    !scene.model.enterables.includes(action.first) &&
    !isNamed(scene, action);
  return isIdleEntry ? SPARE_WORDINGS.fits(words).some(isWhole) : isIdleStock(scene, reading);
}

/**
 * "Throw the hat" and "jump" lack nothing, although they also start built-in wordings. Only where
 * there is something to throw it in, or to sit on, is the question worth asking.
 */
function isWholeStock(scene: Scene, words: Words, doubt: Doubt): boolean {
  const { vocabulary, inView } = scene;
  const fits = SPARE_WORDINGS.fits(words).filter((it) => it.template.meaning !== ORDER);
  if (doubt.from < words.length || !fits.some(isWhole)) return false;
  const isHolder = (item: number): boolean => holderRole(scene).suits(scene, item);
  if (["sit", "throw"].includes(words[0]!) && inView.some(isHolder)) return false;
  return !vocabulary.templatesByWord.get(words[0]!)?.some(({ isOwn }) => isOwn);
}

/** The first other way to put a command that makes sense. Failing that, the plainest way to put it. */
export function rephrase(scene: Scene, typed: Words): Rephrased | undefined {
  if (typed.length > LONGEST_GUESS) return undefined;
  const named = withPlainNames(scene, withoutOwner(scene, typed));
  const plain = withPlainVerb(scene, named);
  const shorter = [named, ...plain].flatMap((it) => [
    ...withoutAfterthought(it),
    ...withoutPurpose(scene, it),
  ]);
  const biddings = asBidding(scene, named);
  const own = [named, ...plain, ...shorter].flatMap((it) => inOwnWords(scene, it));
  for (const words of [
    named,
    ...plain,
    ...biddings,
    ...own,
    ...withoutTool(scene, named),
    ...asCode(scene, named),
    ...shorter,
    ...meaningsOf(guesses, named),
    ...[typed, ...biddings].flatMap((it) => asConversation(scene, it)),
    ...[named, ...plain].flatMap((it) => withoutIdleTail(scene, it)),
  ]) {
    if (words === typed) continue;
    const reading = readPlayable(scene, words);
    // A stock verb stays free unless the world's own has a rule for those nouns.
    const isIdle =
      own.includes(words) && reading.kind === "actions" && !isNamed(scene, reading.actions[0]!);
    if (reading.kind !== "problem" && !isIdle) return { words, reading };
  }
  const words = plain[0] ?? named;
  return words === typed ? undefined : { words, reading: readPlayable(scene, words) };
}

/** "Turn the wheel myself" is "turn the wheel", but "use the key on myself" lacks nothing. */
function withoutAfterthought(words: Words): Words[] {
  const last = AFTERTHOUGHTS.find((it) => hasPhraseAt(words, words.length - it.length, it));
  const clause = words.findIndex((word) => CONJUNCTIONS.has(word));
  const command = words.slice(0, last ? -last.length : Math.max(clause, 0));
  return command.length > 1 && !PREPOSITIONS.has(command.at(-1)!) ? [command] : [];
}

/** "Ring the bell to wake the keeper" is "ring the bell", and "buy a bun for Mara" is "buy a bun". */
function withoutPurpose(scene: Scene, words: Words): Words[] {
  const { model, vocabulary } = scene;
  const isVerb = (word: string): boolean =>
    vocabulary.openingWords.has(word) && !vocabulary.itemWords.has(word);
  const people = vocabulary.everyItem.filter((item) => isSomeone(model, item));
  const startsPurpose = (word: string, at: number): boolean =>
    word === "to"
      ? at + 2 < words.length && isVerb(words[at + 1]!)
      : word === "for" && findNamed(vocabulary, people, words.slice(at + 1)).fit !== NO_FIT;
  const at = words.findIndex((word, at) => at > 1 && startsPurpose(word, at));
  // What follows a person is an order or a request.
  const isToSomeone = words.slice(1, at).some((word) => namesPerson(scene, [word]));
  const hasOrders = SPARE_WORDINGS.fits(words).some((it) => it.template.meaning === ORDER);
  return at < 0 || isToSomeone || hasOrders ? [] : [words.slice(0, at)];
}

/**
 * Where the rules only have something to say about pushing the boat, they say it of "push the boat
 * into the water" too. As they change nothing, the words that are passed over can do no harm.
 */
function withoutIdleTail(scene: Scene, words: Words): Words[] {
  const { model, state } = scene;
  const whole = readPlayable(scene, words);
  if (whole.kind !== "problem" || whole.message !== "badWording") return [];
  const isOnlySpokenOf = (head: Words): boolean => {
    const reading = readPlayable(scene, head);
    const [action, another] = reading.kind === "actions" ? reading.actions : [];
    if (!action || another || action.first === NONE || !isNamed(scene, action)) return false;
    const rules = ground(model, action, state[ROOM]!).instead;
    return rules.length > 0 && rules.every(({ index }) => onlySpeaks(model.world.rules![index]!));
  };
  return words
    .flatMap((word, at) => (PREPOSITIONS.has(word) && word !== "with" ? [words.slice(0, at)] : []))
    .filter((head) => head.length > 1 && isOnlySpokenOf(head));
}

function onlySpeaks(rule: Rule): boolean {
  return Object.keys(rule).every((key) => ["id", "on", "if", "say"].includes(key));
}

/** Of someone who is here, "Mrs Pye's apron" is the apron. Apostrophes are not kept in words. */
function withoutOwner(scene: Scene, words: Words): Words {
  const isPerson = (name: Words): boolean => namesPerson(scene, name);
  const at = words
    .slice(0, -1)
    .findIndex((word, at) => at > 0 && word.endsWith("s") && isPerson([word.slice(0, -1)]));
  if (at < 0 || PREPOSITIONS.has(words[at + 1]!)) return words;
  const hasTitle = at > 1 && isPerson([words[at - 1]!, words[at]!.slice(0, -1)]);
  return [...words.slice(0, hasTitle ? at - 1 : at), ...words.slice(at + 1)];
}

/** "The great weights", as a description has it, are the weights. So is "the weight". "The handle" is the door. */
function withPlainNames(scene: Scene, words: Words): Words {
  const { model, vocabulary, inView } = scene;
  const seen = (word = ""): readonly number[] => findNamed(vocabulary, inView, [word]).items;
  const isFree = (word: string, at: number): boolean =>
    at > 0 && !vocabulary.grammarWords.has(word);
  const isEpithet = (all: Words, at: number): boolean => {
    const [word, pair] = [all[at]!, all.slice(at, at + 2)];
    if (word === "my")
      return !SURROUNDINGS.has(pair[1]!) && seen(pair[1]).some((item) => model.items[item]!.fixed);
    const items = isFree(word, at) && !PREPOSITIONS.has(word) ? seen(pair[1]) : [];
    if (items.length === 0) return false;
    // "The red key" is not the blue one, whatever is said of that.
    if (findNamed(vocabulary, vocabulary.everyItem, pair).fit !== NO_FIT) return false;
    const isHarmless = EPITHETS.has(word) && !vocabulary.itemWords.has(word);
    return isHarmless || items.some((item) => isSaidOf(scene, item, word));
  };
  const isSingular = (word: string, at: number): boolean =>
    isFree(word, at) && seen(`${word}s`).length > 0 && seen(word).length === 0;
  const hasDoor = knownExits(model, scene.state).some(({ door }) => seen("door").includes(door));
  const isDoorPart = (word: string): boolean =>
    hasDoor && DOOR_PARTS.has(word) && seen(word).length === 0;
  const plain = words
    .map((word) => MISSPELLINGS.get(word) ?? word)
    .map((word, at) => (at > 0 && isDoorPart(word) ? "door" : word))
    .filter((word, at, all) => word !== "door" || all[at - 1] !== "door")
    .map((word, at) => (isSingular(word, at) ? `${word}s` : word))
    .filter((_, at, all) => !isEpithet(all, at));
  return plain.join() === words.join() ? words : plain;
}

const LIGHT_VERBS = new Set(["give", "have", "take", "make", "do"]);

/** An idiom's meaning. "Give the door a push" is "push the door", and "have a swim" is "swim". */
function withPlainVerb({ vocabulary }: Scene, words: Words): Words[] {
  const meanings = [...meaningsOf(idioms, words), ...withoutGerund(vocabulary, words)];
  const at = words.findIndex(
    (word, at) =>
      word !== "good" &&
      (["a", "an", "good"].includes(words[at - 1]!) || (at === 1 && words[0] === "make")) &&
      vocabulary.openingWords.has(word) &&
      !vocabulary.itemWords.has(word),
  );
  if (at < 0 || !LIGHT_VERBS.has(words[0]!)) return meanings;
  const object = [...words.slice(1, at - 1), ...words.slice(at + 1)];
  return [[words[at]!, ...object.filter((word) => !["of", "a"].includes(word))], ...meanings];
}

/** "Start digging" is "dig", and "keep walking" is "walk onward". */
function withoutGerund(
  { openingWords, templatesByWord }: Vocabulary,
  [first, second, ...rest]: Words,
): Words[] {
  if (!["start", "begin", "keep", "continue", "try"].includes(first!)) return [];
  const stem = second?.match(/^(.+)ing$/)?.[1];
  const verb = stem && [stem, `${stem}e`, stem.slice(0, -1)].find((it) => openingWords.has(it));
  if (!verb) return [];
  const isGoing = templatesByWord.get(verb)?.some(({ meaning }) => meaning === GO);
  return [[verb, ...(isGoing && rest.length === 0 ? ["onward"] : rest)]];
}

/** Where a world has "push $1" of its own, "press the button" is that too. */
export function inOwnWords({ model, vocabulary }: Scene, words: Words): Words[] {
  const fits = SPARE_WORDINGS.fits(words).filter(isWhole);
  return fits.flatMap((fit) => {
    const { meaning, parts } = fit.template;
    const isAlike = (own: Template): boolean =>
      own.isOwn &&
      own.parts.filter(isNoun).length === parts.filter(isNoun).length &&
      (own.meaning === model.verbIndexes.get(BUILT_INS[meaning]!.id) || overlap(own.parts, parts));
    return vocabulary.templates
      .filter(isAlike)
      .map((it) => fill(it.parts, nounWordsOf(fit, words)));
  });
}

/** A number by itself goes to a wording that takes just that. */
function asCode({ model, vocabulary }: Scene, words: Words): Words[] {
  if (!words.every((word) => /^\d+$/.test(word))) return [];
  const takesNumber = ({ meaning, parts }: Template): boolean =>
    typeof meaning === "number" &&
    model.verbs[meaning]!.nouns[0] === "number" &&
    parts.filter(isNoun).length === 1;
  const templates = vocabulary.templates.filter(takesNumber);
  const isOneVerb = templates.every(({ meaning }) => meaning === templates[0]!.meaning);
  return isOneVerb ? templates.map(({ parts }) => fill(parts, [words])) : [];
}

/** Whether one line could fit both wordings, part for part. */
function overlap(one: Parts, other: Parts): boolean {
  const agree = (part: Parts[number], at: number): boolean => {
    const match = other[at]!;
    return isNoun(part) || isNoun(match) ? part === match : part.some((it) => match.includes(it));
  };
  return one.length === other.length && one.every(agree);
}

/** An action and a tool, in a command such as "take the key with the magnet". */
export interface ToolUse {
  readonly at: number;
  readonly action: Action;
  readonly tool: number;
}

/** Reads a command that would make sense but for a closing "with" and a thing in view. */
export function readToolUse(scene: Scene, words: Words): ToolUse | undefined {
  const at = words.findLastIndex((word) => word === "with" || word === "using");
  if (at < 2 || at === words.length - 1) return undefined;
  const head = readPlayable(scene, words.slice(0, at));
  const tools = readNouns(scene, words, { from: at + 1, to: words.length }, secondRole(scene, USE));
  if (head.kind !== "actions" || tools.kind !== "nouns") return undefined;
  const [action, tool] = [head.actions[0]!, tools.items[0]];
  const isSimple = head.actions.length === 1 && tools.items.length === 1 && action.second === NONE;
  const isOnItem = scene.model.verbs[action.verb]!.nouns[0] === "item" && action.first !== NONE;
  return isSimple && isOnItem ? { at, action, tool: tool! } : undefined;
}

/** The tool goes without saying if a rule on the action asks for it. Or a rule may be on using it. */
function withoutTool(scene: Scene, words: Words): Words[] {
  const { model, state } = scene;
  const use = readToolUse(scene, words);
  if (!use) return [];
  const { at, action, tool } = use;
  const isAskedFor = ground(model, action, state[ROOM]!).instead.some(({ index }) =>
    asksFor(model.world.rules![index]!.if, model.items[tool]!.id),
  );
  const isInCompany = action.verb === ENTER && model.items[tool]!.kind === "person";
  if (isInCompany || (isAskedFor && isCarried(model, state, tool))) return [words.slice(0, at)];
  if (!isNamed(scene, { verb: USE, first: tool, second: action.first })) return [];
  const name = (item: number): string => quote(model.items[item]!.source.name);
  return [["use", name(tool), "on", name(action.first)]];
}

function asksFor({ has, all = [], any = [] }: Condition = {}, id: string): boolean {
  return listOf(has).includes(id) || [...all, ...any].some((it) => asksFor(it, id));
}
