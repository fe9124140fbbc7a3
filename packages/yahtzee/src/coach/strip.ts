// A round's states, cut into strips for a batch. One group has too few lanes to keep a batch busy, so
// the groups of a family, which differ only in their filled lower boxes, share strips. They all play
// the turn of the family's head, which has those boxes open, and a filled box is just never worth it.
import { CLOSED, STRIP, type Turns } from "./batch.js";
import type { Entry, Opening } from "./entries.js";
import type { States } from "./states.js";

/** Some of a group's states. */
export interface Member {
  readonly group: number;
  readonly lanes: readonly number[];
}

/** A member's lanes from `first` to before `end`, which are a strip's turns from `turn` on. */
export interface Part<Some extends Member> {
  readonly member: Some;
  readonly first: number;
  readonly end: number;
  readonly turn: number;
}

/** A state is worth `offset` plus `scale` times the value at its place in a table. */
export interface Worths {
  readonly values: Float64Array;
  readonly scale: number;
  readonly offset: number;
}

export class Strip<Some extends Member> implements Turns {
  readonly parts: Part<Some>[] = [];
  readonly opening: Opening;
  readonly sequels: Int32Array;
  count = 0;

  constructor(
    private readonly states: States,
    private readonly worths: Worths,
    readonly head: number,
  ) {
    this.opening = states.openingOfHead(head);
    this.sequels = states.sequels;
  }

  /** Takes a member's lanes from `first` on, and gives the first that there was no room for. */
  take(member: Some, first: number): number {
    const end = Math.min(member.lanes.length, first + STRIP - this.count);
    this.parts.push({ member, first, end, turn: this.count });
    this.count += end - first;
    return end;
  }

  rate(entry: Entry, rollsLeft: number, cells: Float64Array, firstCell: number): void {
    const { states, head } = this;
    const { values, scale, offset } = this.worths;
    const change = states.nextGroup(head, entry, rollsLeft) - head;
    const { lanes, bonuses } = states.passage(head, entry);
    let cell = firstCell;
    for (const { member, first, end } of this.parts) {
      if (!states.isOpen(member.group, entry.box)) {
        for (let at = first; at < end; at++) cells[cell++] = CLOSED;
        continue;
      }
      const start = states.startOf(member.group + change);
      for (let at = first; at < end; at++) {
        const lane = member.lanes[at]!;
        cells[cell++] = bonuses[lane]! + values[start + lanes[lane]!]! * scale + offset;
      }
    }
  }
}

/** The strips of groups that all have the same number of turns left. */
export function stripsOf<Some extends Member>(
  states: States,
  worths: Worths,
  members: readonly Some[],
): Strip<Some>[] {
  const strips: Strip<Some>[] = [];
  let strip: Strip<Some> | undefined;
  for (const member of members.toSorted((one, other) => states.compare(one.group, other.group))) {
    const head = states.headOf(member.group);
    for (let first = 0; first < member.lanes.length;) {
      if (strip?.head !== head || strip.count === STRIP) {
        strip = new Strip(states, worths, head);
        strips.push(strip);
      }
      first = strip.take(member, first);
    }
  }
  return strips;
}
