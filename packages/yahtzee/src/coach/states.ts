// Between turns, all that matters to the rest of a game is a card's group and its lane. The group is
//
//     | rolls saved | the Yahtzee box holds points | a bit for each filled box, upper ones lowest |
//
// and the lane says how near each column is to its upper bonus, a digit for each. A state is both in
// one number.
import type { CardBox, Rulebook } from "../rulebook.js";
import { type AnyCard, standingOf, upperSum } from "../scorecard.js";
import { type Entries, type Entry, type Opening, entriesOf } from "./entries.js";
import { mostSaved, remembersYahtzee } from "./size.js";
import { type Passage, UpperSection } from "./upper-section.js";

export type State = number;

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest > 0; rest &= rest - 1) count++;
  return count;
}

/** The states of one rule set, and the place of each in a table. */
export class States {
  readonly entries: Entries;
  /** The length of a table. */
  readonly count: number;
  /** The most lanes that a group has. */
  readonly widest: number;
  /** The group bit of the first lower box, and those of a full card. */
  readonly firstLowerBit: number;
  readonly allFilled: number;
  /** What one saved roll adds to a group. */
  readonly savedUnit: number;
  readonly sections: readonly UpperSection[];
  /** For each entry's id, that of the first entry that leads to the same state from any card. */
  readonly sequels: Int32Array;
  /** The group bit for holding a Yahtzee, or 0 where that changes nothing. */
  private readonly yahtzeeBit: number;
  private readonly yahtzeeBoxBits: number;
  /** By the box's index. */
  private readonly bits: number[] = [];
  private readonly starts: Int32Array;
  /** By the set of filled upper boxes; `passages` then by sequel, and `reaches` by lane. */
  private readonly widths: Int32Array;
  private readonly passages: (Passage | undefined)[][] = [];
  private readonly reaches: (number | undefined)[][] = [];
  private readonly stay: Passage;
  private readonly openings = new Map<number, Opening>();

  constructor(readonly book: Rulebook) {
    this.entries = entriesOf(book);
    this.sections = book.columns.map((column) => new UpperSection(book, column));
    [...this.sections.flatMap(({ boxes }) => boxes), ...book.lower].forEach(
      ({ index }, place) => (this.bits[index] = 1 << place),
    );
    this.firstLowerBit = 1 << book.upper.length;
    this.allFilled = (1 << book.boxes.length) - 1;
    this.yahtzeeBit = remembersYahtzee(book) ? this.allFilled + 1 : 0;
    this.yahtzeeBoxBits = this.bitsOf(book.yahtzeeBoxes);
    this.sequels = Int32Array.from(this.entries.all, (entry) => this.sequelOf(entry));
    this.savedUnit = 2 * (this.allFilled + 1);
    this.widest = this.sections.reduce((product, { widest }) => product * widest, 1);
    this.widths = Int32Array.from({ length: this.firstLowerBit }, (_, group) =>
      this.sections.reduce((width, one) => width * one.widthOf(this.filledIn(one, group)), 1),
    );
    const lanes = Int32Array.from({ length: this.widest }, (_, lane) => lane);
    this.stay = { lanes, bonuses: new Int32Array(this.widest) };

    this.starts = new Int32Array(this.savedUnit * (1 + mostSaved(book, book.boxes.length)));
    let count = 0;
    for (const group of this.groups()) {
      this.starts[group] = count;
      count += this.widthOf(group);
    }
    this.count = count;
  }

  /** Every group that can occur, in a table's order: each after all that can follow it. */
  *groups(): Generator<number> {
    for (let filled = this.allFilled; filled >= 0; filled--) {
      for (let saved = 0, most = this.mostSaved(filled); saved <= most; saved++) {
        const group = filled + saved * this.savedUnit;
        yield group;
        if (this.yahtzeeBit && filled & this.yahtzeeBoxBits) yield group | this.yahtzeeBit;
      }
    }
  }

  private bitsOf(boxes: readonly CardBox[]): number {
    return boxes.reduce((bits, { index }) => bits | this.bits[index]!, 0);
  }

  /** A section's own bits of a group. */
  private filledIn({ boxes }: UpperSection, group: number): number {
    return (group & this.bitsOf(boxes)) / this.bits[boxes[0]!.index]!;
  }

  mostSaved(group: number): number {
    return mostSaved(this.book, countBits(group & this.allFilled));
  }

  savedIn(group: number): number {
    return Math.floor(group / this.savedUnit);
  }

  isFull(group: number): boolean {
    return (group & this.allFilled) === this.allFilled;
  }

  turnsLeft(group: number): number {
    return countBits(~group & this.allFilled);
  }

  isOpen(group: number, { index }: CardBox): boolean {
    return !(group & this.bits[index]!);
  }

  /** The head of a group's family: it has every lower box open that has no bearing on a joker. */
  headOf(group: number): number {
    const lowerBits = this.allFilled & -this.firstLowerBit;
    return ~group & lowerBits ? group & ~(lowerBits & ~this.yahtzeeBoxBits) : group;
  }

  /** Orders groups by their upper boxes, whose passages then stay in the cache, and then by family. */
  compare(group: number, other: number): number {
    const upperBits = this.firstLowerBit - 1;
    return (group & upperBits) - (other & upperBits) || this.headOf(group) - this.headOf(other);
  }

  widthOf(group: number): number {
    return this.widths[group & (this.firstLowerBit - 1)]!;
  }

  /** Where a group's first lane is in a table. */
  startOf(group: number): number {
    return this.starts[group]!;
  }

  stateOf(group: number, lane: number): State {
    return group * this.widest + lane;
  }

  groupOf(state: State): number {
    return Math.floor(state / this.widest);
  }

  laneOf(state: State): number {
    return state % this.widest;
  }

  indexOf(state: State): number {
    return this.starts[this.groupOf(state)]! + this.laneOf(state);
  }

  of(card: AnyCard): State {
    const { book } = this;
    const { isOpen, hasYahtzee } = standingOf(book, card);
    const filled = this.allFilled - this.bitsOf(book.boxes.filter(isOpen));
    const lane = this.sections.reduce((digits, section) => {
      const own = this.filledIn(section, filled);
      const subtotal = upperSum(book, card, section.column);
      return digits * section.widthOf(own) + section.laneOf(own, subtotal);
    }, 0);
    const saved = (card.savedRolls ?? 0) * this.savedUnit;
    return this.stateOf(filled + (hasYahtzee ? this.yahtzeeBit : 0) + saved, lane);
  }

  /** The turn that a group's cards are about to play. */
  opening(group: number): Opening {
    const isOpen = (box: CardBox): boolean => this.isOpen(group, box);
    const standing = { isOpen, hasYahtzee: (group & this.yahtzeeBit) > 0 };
    return this.entries.opening(standing, this.book.rules.rolls + this.savedIn(group));
  }

  /** Heads are few, so theirs are remembered. */
  openingOfHead(head: number): Opening {
    const { openings } = this;
    return openings.get(head) ?? openings.set(head, this.opening(head)).get(head)!;
  }

  /** Only an upper box remembers its points, and a Yahtzee box whether it has any. */
  private sequelOf({ box, points }: Entry): number {
    const isYahtzeeBox = this.book.yahtzeeBoxes.includes(box);
    const remembered = (points: number): number =>
      box.face ? points : Number(isYahtzeeBox && points > 0);
    return this.entries.all.findIndex(
      (other) => other.box === box && remembered(other.points) === remembered(points),
    );
  }

  nextGroup(group: number, { box, points }: Entry, rollsLeft: number): number {
    const { yahtzeeBit, yahtzeeBoxBits, savedUnit } = this;
    const bit = this.bits[box.index]!;
    let next = (group & (savedUnit - 1)) | bit;
    if (bit & yahtzeeBoxBits) {
      if (points === 0) next &= ~yahtzeeBit;
      else if (!(group & yahtzeeBoxBits)) next |= yahtzeeBit;
    }
    return this.book.rules.savesRolls ? next + rollsLeft * savedUnit : next;
  }

  passage(group: number, entry: Entry): Passage {
    if (entry.box.face === undefined) return this.stay;
    const upperSet = group & (this.firstLowerBit - 1);
    const known = (this.passages[upperSet] ??= new Array<Passage>(this.sequels.length));
    return (known[this.sequels[entry.id]!] ??= this.findPassage(upperSet, entry));
  }

  private findPassage(group: number, { box, points }: Entry): Passage {
    const place = this.sections.findIndex(({ column }) => column === box.column);
    const section = this.sections[place]!;
    const own = section.passage(this.filledIn(section, group), box, points);
    if (this.sections.length === 1) return own;

    const widthAt = (one: UpperSection, bits: number): number =>
      one.widthOf(this.filledIn(one, bits));
    const [width, nextWidth] = [own.lanes.length, widthAt(section, group | this.bitsOf([box]))];
    // The worth of this section's digit in a lane's number.
    const unit = this.sections
      .slice(place + 1)
      .reduce((unit, one) => unit * widthAt(one, group), 1);
    const lanes = new Int32Array(this.widthOf(group));
    const bonuses = new Int32Array(lanes.length);
    lanes.forEach((_, lane) => {
      const upTo = Math.floor(lane / unit);
      const digit = own.lanes[upTo % width]!;
      lanes[lane] = (Math.floor(upTo / width) * nextWidth + digit) * unit + (lane % unit);
      bonuses[lane] = own.bonuses[upTo % width]!;
    });
    return { lanes, bonuses };
  }

  /** The points that an entry gains, with the upper bonus if it earns that. */
  gain(state: State, entry: Entry): number {
    return entry.gain + this.passage(this.groupOf(state), entry).bonuses[this.laneOf(state)]!;
  }

  next(state: State, entry: Entry, rollsLeft: number): State {
    const group = this.groupOf(state);
    const lane = this.passage(group, entry).lanes[this.laneOf(state)]!;
    return this.stateOf(this.nextGroup(group, entry, rollsLeft), lane);
  }

  /** About how many places of the table play can reach from a state, its own included. */
  countFrom(state: State): number {
    const [group, lane] = [this.groupOf(state), this.laneOf(state)];
    const upperSet = group & (this.firstLowerBit - 1);
    const upper = ((this.reaches[upperSet] ??= [])[lane] ??= this.countLanes(upperSet, lane));
    const open = ~group & this.allFilled;
    const mayHoldYahtzee = this.yahtzeeBit > 0 && (open & this.yahtzeeBoxBits) > 0;
    const saved = this.savedIn(group) + mostSaved(this.book, countBits(open) / 2);
    return (
      upper * 2 ** countBits(open & -this.firstLowerBit) * (mayHoldYahtzee ? 1.5 : 1) * (1 + saved)
    );
  }

  /** How many lanes, of all the sets of upper boxes, play can reach from one. */
  private countLanes(upperSet: number, lane: number): number {
    const entries = this.book.upper.flatMap(({ index }) => this.entries.scoring.byBox[index]!);
    const reached = new Set([this.stateOf(upperSet, lane)]);
    for (const state of reached) {
      for (const entry of entries) {
        if (this.isOpen(this.groupOf(state), entry.box)) reached.add(this.next(state, entry, 0));
      }
    }
    return reached.size;
  }
}
