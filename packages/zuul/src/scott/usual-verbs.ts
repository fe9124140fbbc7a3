// A file holds only the first letters of a verb, and a game's text seldom has the rest.
import { wordsOf } from "../schema/words.js";

/** Each line has verbs that a game may take as one. */
const SENSES = `
  go enter walk run climb crawl cross follow proceed mount ride exit
  get take grab pick catch hold carry lift seize obtain acquire remove collect steal
  drop leave put lower release discard deposit dump throw toss give
  look examine search inspect describe read check frisk
  inventory score save quit help hint
  open unlock untie undo unbolt unwrap
  close shut lock
  drink eat taste nibble devour swallow chew bite
  feed give offer pay show
  attack kill slay murder destroy fight stab
  break smash destroy hit kick punch shatter crush batter crack
  cut chop slice slash hack trim
  scream yell shout holler say speak talk tell ask call whisper
  shoot fire blast
  push press move shove shift slide pull drag raise lift
  turn twist rotate spin crank screw
  lever force prise
  light burn ignite
  unlight extinguish
  make build create prepare repair fix mend bake
  tie fasten attach connect wrap
  insert load plug fit
  fill refill pour spill empty siphon syphon
  clean wash rinse dust polish shine rub
  wave shake swing
  feel touch smell listen
  swim dive sail paddle drive
  jump leap dance
  wait sleep wake awaken
  start stop stand activate charge short
  find locate
  hide conceal cover bury dig
  blow breathe cast circle erect knock place play pluck pray smoke spread squeeze stamp teleport wear weigh with write`
  .trim()
  .split("\n")
  .map(wordsOf);

/** Far commoner in games than the verbs that begin like them. */
const LIKELIEST = new Set(
  wordsOf("attack break clean drink hold leave lock play press scream swim unlock"),
);

/**
 * Spells out a verb's stem, unless it is in doubt. Its synonyms tell which word is meant: `lea` is
 * "leave" beside `dro`, and "leap" beside `jum`.
 */
export function spellVerb(
  stem: string,
  synonyms: readonly string[],
  cut: (word: string) => string,
): string | undefined {
  const [best, ...others] = SENSES.flatMap((sense) => {
    const kin = synonyms.filter((it) => sense.some((word) => cut(word) === it)).length;
    const fitting = sense.filter((word) => cut(word) === stem);
    return fitting.map((word) => ({ word, weight: 2 * kin + Number(LIKELIEST.has(word)) }));
  }).sort((one, other) => other.weight - one.weight);
  const hasRival = others.some(
    ({ word, weight }) => word !== best!.word && weight === best!.weight,
  );
  return hasRival ? undefined : best?.word;
}
