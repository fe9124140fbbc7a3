// A save must name choices, sequences and tunnel calls, which ink only numbers, and an edit shifts
// the numbers. So a save knows each by its knot or stitch and by two hashes: one of its own words,
// and one of what it leads to. After an edit, either may be enough to find it again.
import type { Container, Program } from "./program.js";
import { isDivert } from "./values.js";

/** How many words, names and values tell what a landmark leads to. Saves depend on these. */
const SAMPLE_PIECES = 12;
const SAMPLE_STEPS = 200;

export type Signature = readonly [words: string, sample: string];

/** A container that is counted or chosen, or the address that a tunnel returns to. */
export interface Landmark {
  readonly signature: Signature;
  readonly spot: Container | number;
}

/** FNV-1a, in base 36. */
export function hash(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x1000193);
  return (sum >>> 0).toString(36);
}

/** The first things that the story does from an address, if no condition holds. */
function sampleAt({ code }: Program, address: number): string {
  const pieces = [];
  for (let step = 0; step < SAMPLE_STEPS && pieces.length < SAMPLE_PIECES; step++) {
    const instruction = code[address++]!;
    const { op } = instruction;
    if (op === "choice" || op === "leave" || op === "done" || op === "end" || op === "->->") break;
    if (op === "remember") address = instruction.address;
    else if (op === "text" && instruction.text.trim()) pieces.push(instruction.text.trim());
    else if (op === "push" && !isDivert(instruction.value)) pieces.push(instruction.value);
    else if ("name" in instruction) pieces.push(instruction.name);
    else if (op === "divert" && !instruction.isConditional) {
      const { to, call, home } = instruction;
      if (typeof to === "string") pieces.push(to);
      else if (to.into.place !== home.place) pieces.push(to.into.place);
      if (typeof to !== "string" && !call) address = to.address;
    }
  }
  return JSON.stringify(pieces);
}

/** The landmarks of each knot and stitch. */
export function findLandmarks(program: Program): Map<string, Landmark[]> {
  const places = new Map<string, Landmark[]>();
  const add = (place: string, kind: string, words: string, spot: Container | number): void => {
    const sample = sampleAt(program, typeof spot === "number" ? spot : spot.start);
    if (!places.has(place)) places.set(place, []);
    places.get(place)!.push({ signature: [hash(kind + words), hash(kind + sample)], spot });
  };
  const referredTo = new Set<Container | undefined>();
  program.code.forEach((instruction, address) => {
    const { op, home } = instruction;
    if (op === "choice") {
      add(home.place, "*", instruction.target.words!, instruction.target);
      referredTo.add(instruction.target);
    } else if (op === "divert" && instruction.call === "tunnel") {
      const { to } = instruction;
      add(home.place, ">", typeof to === "string" ? to : to.into.place, address + 1);
    }
  });
  for (const container of program.containers.values()) {
    const { place, path, words, name, visits } = container;
    if (referredTo.has(container) || (visits < 0 && path !== place)) continue;
    add(place, words === undefined ? "=" : "~", words ?? name ?? "", container);
  }
  return places;
}

/**
 * For each saved signature, today's landmark: `undefined` when it has gone, and `null` when others
 * with its words make it impossible to tell. Look-alikes are paired in order, but only when there
 * are as many now as there were.
 */
export function match(
  saved: readonly Signature[],
  current: readonly Landmark[],
): (Landmark | null | undefined)[] {
  const found = saved.map((): Landmark | undefined => undefined);
  const free = new Set(current);
  const tests = [String, ([words]: Signature) => words, ([, sample]: Signature) => sample];
  for (const keyOf of tests) {
    const groups = new Map<string, [indices: number[], landmarks: Landmark[]]>();
    saved.forEach((signature, index) => {
      if (found[index]) return;
      const key = keyOf(signature);
      if (!groups.has(key)) groups.set(key, [[], []]);
      groups.get(key)![0].push(index);
    });
    for (const landmark of free) groups.get(keyOf(landmark.signature))?.[1].push(landmark);
    for (const [indices, landmarks] of groups.values()) {
      if (indices.length !== landmarks.length) continue;
      indices.forEach((index, at) => free.delete((found[index] = landmarks[at]!)));
    }
  }
  const unclaimed = new Set([...free].map(({ signature }) => signature[0]));
  return found.map((landmark, at) => landmark ?? (unclaimed.has(saved[at]![0]) ? null : undefined));
}
