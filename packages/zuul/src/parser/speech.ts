// What is meant for someone's ears: orders, remarks and questions, however they are put.
import { otherPhrase } from "../model/nouns.js";
import { ASK } from "../rules/verbs.js";
import { ARTICLES } from "../schema/wording.js";
import { readCommand } from "./command.js";
import { FILLERS, QUESTION_WORDS, TO_A_LISTENER } from "./grammar.js";
import { BIDDINGS, PLEASANTRIES, REMARKS, UTTERANCES } from "./idioms.js";
import { NO_FIT, findNamed } from "./names.js";
import type { Scene } from "./reading.js";
import { Wordings, isWhole, meaningsOf, nounWordsOf } from "./template.js";
import { COMMA, commandEnd, hasPhraseAt, isWord, quote } from "./tokens.js";
import { SPARE_WORDINGS } from "./vocabulary.js";

type Words = readonly string[];

/** Without a comma after it, a person's name has at most this many words. */
const LONGEST_NAME = 3;

const biddings = new Wordings(() => BIDDINGS);
const pleasantries = new Wordings(() => PLEASANTRIES.map((it) => [it, "thank"] as const));
const remarks = new Wordings(() => REMARKS);
const utterances = new Wordings(() => UTTERANCES.map((it) => [it, "ask $1 about $2"] as const));

export function peopleIn({ model, inView }: Scene): number[] {
  return inView.filter((item) => model.items[item]!.kind === "person");
}

export function namesPerson(scene: Scene, name: Words): boolean {
  return findNamed(scene.vocabulary, peopleIn(scene), name).fit !== NO_FIT;
}

/** "Guard, open the door" is "tell guard to open the door", and "guard, hello" is "talk to guard". */
export function asAddressed(scene: Scene, tokens: Words): Words | undefined {
  const [person, speech] = splitAddress(scene, tokens) ?? [];
  if (!person || !speech) return undefined;
  const end = commandEnd(speech);
  const said = speech.slice(0, end).filter((word) => !FILLERS.has(word));
  if (isPleasantry(speech.slice(0, end)) || isPleasantry(said))
    return ["thank", ...person, ...speech.slice(end)];
  if (!said.some(isWord)) return undefined;
  const [remark] = meaningsOf(remarks, said, person);
  return remark ? [...remark, ...speech.slice(end)] : ["tell", ...person, "to", ...speech];
}

function isPleasantry(words: Words): boolean {
  return pleasantries.fits(words).some(isWhole);
}

/** Who a line is addressed to, and what is said to them. */
function splitAddress(scene: Scene, tokens: Words): [Words, Words] | undefined {
  const { model, vocabulary } = scene;
  const comma = tokens.indexOf(COMMA);
  if (comma > 0 && comma < commandEnd(tokens) && canListen(scene, tokens.slice(0, comma)))
    return [tokens.slice(0, comma), tokens.slice(comma + 1)];
  const closing = model.isConversational && splitClosingName(scene, tokens);
  if (closing) return closing;
  if (model.isConversational && TO_A_LISTENER.some((it) => hasPhraseAt(tokens, 0, it))) {
    const [only, another] = peopleIn(scene);
    if (only !== undefined && another === undefined)
      return [[quote(model.items[only]!.source.name)], tokens];
  }
  if (vocabulary.openingWords.has(tokens[0]!)) return undefined;
  const isSaid = (word: string, at: number): boolean =>
    vocabulary.openingWords.has(word) || FILLERS.has(word) || tokens[at + 1] === "you";
  const verb = tokens.slice(0, LONGEST_NAME + 1).findIndex(isSaid);
  const name = tokens.slice(0, Math.max(verb, 0));
  return namesPerson(scene, name) ? [name, tokens.slice(verb)] : undefined;
}

/** The name may come last: "open the gate, guard", and with no comma "thanks guard". */
function splitClosingName(scene: Scene, tokens: Words): [Words, Words] | undefined {
  const end = commandEnd(tokens);
  for (let at = Math.max(end - LONGEST_NAME, 1); at < end; at++) {
    const hasComma = tokens[at - 1] === COMMA;
    const [speech, name] = [tokens.slice(0, hasComma ? at - 1 : at), tokens.slice(at, end)];
    const isSpoken = hasComma ? !speech.includes(COMMA) : isPleasantry(speech);
    if (isSpoken && namesPerson(scene, name)) return [name, [...speech, ...tokens.slice(end)]];
  }
  return undefined;
}

function canListen({ model, vocabulary, inView }: Scene, name: Words): boolean {
  const among = vocabulary.openingWords.has(name[0]!) ? inView : vocabulary.everyItem;
  return findNamed(vocabulary, among, name).items.some(
    (item) =>
      model.items[item]!.kind === "person" ||
      (inView.includes(item) && model.items[item]!.source.pronoun !== undefined),
  );
}

/** "Get the guard to open the door", and the like, of someone who is here. */
export function asBidding(scene: Scene, words: Words): Words[] {
  const isSomeone = (name: Words): boolean =>
    namesPerson(scene, name) || ["him", "her"].includes(name.join());
  const isToSomeone = biddings.fits(words).some((fit) => isSomeone(nounWordsOf(fit, words)[0]!));
  // The longer name comes first, or "let Mrs Pye go" would be said to "Mrs".
  return isToSomeone ? meaningsOf(biddings, words).reverse() : [];
}

/**
 * In a conversational world, a question or a statement is put to whoever is here, if they may have
 * something to say about it. Failing that, a question is a look at the thing that it names.
 */
export function asConversation(scene: Scene, words: Words): Words[] {
  const { model, vocabulary, inView } = scene;
  if (!model.isConversational) return [];
  if (!QUESTION_WORDS.has(words[0]!)) {
    // "Ask the guard about it", with no guard here, is not for someone else to answer.
    const isToNobody = (asking: Words): boolean =>
      ARTICLES.has(asking[1]!) && asking[2] === "about";
    // Nor is "Mrs" to be asked about "Pye".
    const splitsName = ([, title, about, name]: Words): boolean =>
      about === "about" && title !== name && namesPerson(scene, [title!, name!]);
    return meaningsOf(utterances, words).filter(
      (it) => !isToNobody(it) && !splitsName(it) && hasTopic(scene, it),
    );
  }
  const subject = words.filter((word) => !QUESTION_WORDS.has(word));
  if (subject.length === 0) return [];
  const seen = subject.filter((word) => findNamed(vocabulary, inView, [word]).fit !== NO_FIT);
  const hasStockAnswer =
    words[0] === "where" ? seen.length > 0 : SPARE_WORDINGS.fits(words).some(isWhole);
  if (hasStockAnswer) return [];
  const asking = ["ask", "about", ...subject];
  if (hasTopic(scene, asking)) return [asking];
  if (words.includes("i") || words.includes("my")) return [];
  return [...seen.map((word) => ["examine", word]), asking];
}

function hasTopic(scene: Scene, asking: Words): boolean {
  const reading = readCommand(scene, asking);
  if (reading.kind !== "actions") return reading.kind === "doubt";
  const { verb, second } = reading.actions[0]!;
  return verb === ASK && second !== otherPhrase(scene.model);
}
