import type { Field } from "@games/internal";

/** Faces from 1 to 6, one for each die. */
export type Dice = readonly number[];

export const DICE_COUNT = 5;
export const ROLLS_PER_TURN = 3;
export const FACES: Dice = [1, 2, 3, 4, 5, 6];

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function countOf(dice: Dice, face: number): number {
  return dice.reduce((count, die) => (die === face ? count + 1 : count), 0);
}

/** The faces that show at least this often, highest first. */
export function facesShowing(dice: Dice, times: number): number[] {
  return FACES.filter((face) => countOf(dice, face) >= times).reverse();
}

export function isFiveOfAKind(dice: Dice): boolean {
  return dice.every((die) => die === dice[0]);
}

/** The longest run of consecutive faces, lowest first. */
export function longestRun(dice: Dice): Dice {
  let length = 0;
  let longest = 0;
  let highest = 0;
  for (const face of FACES) {
    length = dice.includes(face) ? length + 1 : 0;
    if (length < longest) continue;
    longest = length;
    highest = face;
  }
  return FACES.slice(highest - longest, highest);
}

/** Every different way for this many dice to fall, each in rising order. */
export function combinations(count: number, lowest = 1): Dice[] {
  if (count === 0) return [[]];
  return FACES.slice(lowest - 1).flatMap((face) =>
    combinations(count - 1, face).map((rest) => [face, ...rest]),
  );
}

/** Checks a list of up to five faces. */
export function readFaces(field: Field): Dice {
  const { value } = field;
  if (Array.isArray(value) && value.length > DICE_COUNT) {
    field.fail(`there are only five dice, found ${value.length}`);
  }
  return field.items().map((die) => die.integer(1, FACES.length));
}

/** Checks the dice on the table: all five, or none before a turn's first roll. */
export function readDice(field: Field): Dice {
  const dice = readFaces(field);
  if (dice.length % DICE_COUNT !== 0) field.fail(`expected five dice, found ${dice.length}`);
  return dice;
}
