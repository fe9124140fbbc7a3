import type { Chance } from "./chance.js";

const words = (list: string): string[] => list.split(" ");

/** Lists whose last is the noun. A name takes a word from as few of the others as it can. */
type Vocabulary = readonly (readonly string[])[];

export const ROOMS: Vocabulary = [
  words("Old New Great Little Long Round Outer Inner High Low Far Second"),
  words(
    "Dusty Silent Painted Draughty Vaulted Mossy Sunlit Crooked Panelled Echoing Flooded Gilded " +
      "Narrow Chilly Forgotten Tiled Smoky Mirrored Ruined Ivied Faded Cluttered Marble Winter " +
      "Summer Hidden Whispering Shuttered Sunken Stately",
  ),
  words(
    "Hall Gallery Library Kitchen Pantry Chapel Study Parlour Nursery Armoury Scullery Courtyard " +
      "Cloister Laundry Ballroom Orangery Landing Corridor Bedroom Workshop Stable Dairy Archive " +
      "Salon Aviary Refectory Observatory Vestibule Larder Studio",
  ),
];

/** What a door and its key have in common. */
export const LOCKS: Vocabulary = [
  words(
    "plain ornate heavy slender square oval studded carved dull bright chipped fluted " +
      "scratched spotted striped banded ancient modern grim elegant",
  ),
  words(
    "red blue green yellow black white purple orange grey brown amber ivory iron brass copper " +
      "bronze silver golden pewter jade coral ebony crimson violet indigo scarlet",
  ),
];

export const CURIOS: Vocabulary = [
  words("small large odd"),
  words(
    "cracked dented wooden glass tin china woollen leather paper wax velvet wicker stone " +
      "lacquered tarnished battered threadbare polished lopsided antique",
  ),
  words(
    "teapot doll whistle slipper thimble goblet mask spoon vase duck fan comb inkwell trumpet " +
      "bonnet dice globe owl ladle candlestick",
  ),
];

export const TREASURES = words("Crown Sceptre Chalice Orb Tiara Harp Casket Astrolabe");
export const FAMILIES = words("Ashgrove Blackmere Coldharbour Dunmarsh Elderby Foxhollow Greyfell");

export const DETAILS = [
  "Dust sheets cover what is left of the furniture.",
  "A row of portraits pretends not to watch you.",
  "The floor creaks a moment after you have crossed it.",
  "It smells of candle wax and wet dog.",
  "Somebody has stopped all the clocks at different times.",
  "A pale patch on the wall shows where something valuable hung.",
  "Rain has been getting in for years.",
  "Moths rise around your feet.",
  "The window is too high to show anything but weather.",
  "A chair has been drawn up to face the corner.",
  "Swallows have built along the cornice.",
  "Your footsteps are the only ones in the dust.",
];

/** So many different names, each of at least `least` words. */
export function drawNames(
  vocabulary: Vocabulary,
  least: number,
  count: number,
  chance: Chance,
): string[] {
  const sizeOf = (lists: Vocabulary): number => lists.reduce((all, list) => all * list.length, 1);
  let length = least;
  while (sizeOf(vocabulary.slice(-length)) < count) length++;
  const lists = vocabulary.slice(-length).map((list) => chance.shuffle(list));
  // The noun changes fastest, and shifts the other words, so that neighbours share no word.
  return Array.from({ length: count }, (_, index) => {
    let [rest, shift] = [index, 0];
    const name = lists.toReversed().map((list) => {
      shift += rest % list.length;
      rest = Math.floor(rest / list.length);
      return list[shift % list.length]!;
    });
    return name.reverse().join(" ");
  });
}

/** The id that goes with a name: `"Dusty Hall"` is `dustyHall`. */
export function idOf(name: string): string {
  return name.toLowerCase().replace(/ (.)/g, (_, letter: string) => letter.toUpperCase());
}
