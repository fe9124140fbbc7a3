// Many turns at once. Choosing dice to keep is the same work for every turn with the same open
// boxes, so such turns are solved side by side, in the eight lanes of a sheet. They come a strip at a
// time: the kernel loads what their entries are worth for each eight, and unloads how they end.
//
// To learn what is chosen, and not only what it is worth, each row is marked with its number in the
// last bits of its doubles. The highest of some rows then still says which it was, and of rows that
// tie, the later wins, which is the move that `Turn` chooses. A mean carries the marks of its rolls,
// so once in a while a tie between sets to keep falls the other way, to a move that is as good.
import { type Entries, type Entry, type Menu, type Opening, menuAt } from "./entries.js";
import { createKernel } from "./kernel/create-kernel.js";
import { CELL, type Kernel, LANES, ROW, WORD } from "./kernel/kernel.js";
import { type Program, Sheet } from "./sheet.js";

/** Writes what an entry is worth in each turn, from a cell on: `CLOSED`, or else 0 or more. */
export type RateTurns = (
  entry: Entry,
  rollsLeft: number,
  cells: Float64Array,
  cell: number,
) => void;

/** Hears the chance of an entry in each turn. */
export type OnEndings = RateTurns;

/** At most a strip of turns, which differ only in what their entries are worth. */
export interface Turns {
  readonly opening: Opening;
  readonly count: number;
  readonly rate: RateTurns;
  /** With these, `rate` leaves an entry's gain out, and is asked once for those of one sequel. */
  readonly sequels?: Int32Array;
}

/** Less than any entry that can be made, even with a gain added. */
export const CLOSED = -1e15;
/** The turns in a strip. */
export const STRIP = 8 * LANES;
/** The words in a step of the kernel's `load`. */
const LOAD_WORDS = 4;

export class Batch {
  private readonly kernel: Kernel;
  private readonly sheet: Sheet;
  private readonly cells: Float64Array;
  private readonly words: Int32Array;
  /** By rolls left: the marked rolls, and for each entry a strip of worths and one of chances. */
  private readonly marks: number;
  private readonly strips: number;
  private readonly endings: number;
  /** By rolls left, the program that loads the worths. */
  private readonly loadings: { readonly start: number; end: number }[];
  /** The program for dice that are all alike, which is written anew for each menu. */
  private readonly alike: { readonly start: number; end: number };
  private alikeMenu: Menu | undefined;
  /** By entry id, whether its strip is written. */
  private readonly isRated: Uint8Array;
  /** For each number of rolls from 1, a strip of what the turns are worth. */
  private readonly worths: Float64Array;
  /** A copy of the rolls' rows of the sheet of chances, as every turn begins. */
  private readonly firstThrow: number;

  constructor(private readonly entries: Entries) {
    const { all, keeps, book } = entries;
    const { rolls, savesRolls } = book.rules;
    const mostRolls = savesRolls ? rolls + (rolls - 1) * book.boxes.length : rolls;
    const sheet = (this.sheet = new Sheet(entries));
    let free = sheet.end;
    const take = (bytes: number): number => {
      const start = Math.ceil(free / ROW) * ROW;
      free = start + bytes;
      return start;
    };
    const program = (words: number): Program => ({ start: take(words * WORD), end: free });
    this.firstThrow = take(sheet.firstKeep);
    this.marks = take(mostRolls * sheet.firstKeep);
    this.strips = take(mostRolls * all.length * STRIP * CELL);
    this.endings = take(mostRolls * all.length * STRIP * CELL);
    this.loadings = Array.from({ length: mostRolls }, () => program(all.length * LOAD_WORDS));
    this.alike = program(keeps.alike.length * (3 + book.boxes.length));

    this.kernel = createKernel(free);
    const { buffer } = this.kernel.memory;
    sheet.writeTo(buffer);
    this.cells = new Float64Array(buffer);
    this.words = new Int32Array(buffer);
    this.isRated = new Uint8Array(all.length);
    this.worths = new Float64Array(mostRolls * STRIP);

    // A last batch's spare lanes read these, and a marked 0 would be a slow subnormal.
    this.fill(1, this.strips, this.endings);
    this.fill(1, sheet.chances + sheet.rowOf(0), sheet.chances + sheet.firstEntry);
    this.throwOthers();
    this.copyRolls(sheet.chances, this.firstThrow);
  }

  solve(turns: Turns): void {
    for (let first = 0; first < turns.count; first += LANES) this.solveLanes(turns, first, false);
  }

  /** What one of the turns that were just solved is worth, with so many rolls. */
  worth(rolls: number, turn: number): number {
    return this.worths[(rolls - 1) * STRIP + turn]!;
  }

  /** Plays the turns, to the chance of each ending. The marks blur a worth's eleventh digit. */
  follow(turns: Turns, onEndings: OnEndings): void {
    const { entryRows, firstEntry } = this.sheet;
    const { all, book } = this.entries;
    const { menu, servedMenu, rolls } = turns.opening;
    for (let first = 0; first < turns.count; first += LANES) {
      this.solveLanes(turns, first, true);
      this.followLanes(rolls, first);
    }
    for (let rollsLeft = book.rules.savesRolls ? rolls - 1 : 0; rollsLeft >= 0; rollsLeft--) {
      for (const entry of menu === servedMenu ? menu.entries : all) {
        const place = (entryRows[entry.id]! - firstEntry) / ROW;
        onEndings(
          entry,
          rollsLeft,
          this.cells,
          this.stripAt(this.endings, rollsLeft, place) / CELL,
        );
      }
    }
  }

  private followLanes(rolls: number, first: number): void {
    const { kernel, firstThrow } = this;
    const { chances, firstKeep, firstEntry, floor } = this.sheet;
    for (let rollsLeft = rolls - 1; rollsLeft >= 0; rollsLeft--) {
      // The first roll was solved last, so its marks are still on the sheet.
      if (rollsLeft === rolls - 1) kernel.follow(firstThrow, firstThrow + firstKeep, 0, chances);
      else kernel.follow(chances, chances + firstKeep, this.marksAt(rollsLeft), chances);
      if (rollsLeft > 0) this.throwOthers();
      if (rollsLeft > 0 && !this.entries.book.rules.savesRolls) continue;
      const target = this.stripAt(this.endings, rollsLeft, 0) + first * CELL;
      kernel.unload(chances + firstEntry, chances + floor, target, STRIP * CELL);
      this.fill(0, chances + firstEntry, chances + floor);
    }
  }

  private solveLanes(turns: Turns, first: number, isMarked: boolean): void {
    const { kernel, cells, sheet } = this;
    const { firstKeep, firstEntry, choosing, averaging, weighing } = sheet;
    const { opening } = turns;
    const { savesRolls } = this.entries.book.rules;
    const noDice = sheet.rowOf(0) / CELL;
    for (let rollsLeft = 0; rollsLeft < opening.rolls; rollsLeft++) {
      // Where scoring is as it was, each roll's row holds the best of that and of some keeps.
      if (rollsLeft === 0 || savesRolls || menuAt(opening, rollsLeft) !== opening.menu)
        this.score(turns, first, rollsLeft, isMarked);
      if (rollsLeft > 0) {
        if (isMarked) kernel.mark(firstKeep, firstEntry);
        kernel.highest(choosing.start, choosing.end);
      }
      if (rollsLeft < opening.rolls - 1) {
        if (isMarked) this.copyRolls(0, this.marksAt(rollsLeft));
        kernel.average(averaging.start, averaging.end);
      } else if (!isMarked) kernel.sum(weighing.start, weighing.end);
      for (let lane = 0; lane < LANES; lane++)
        this.worths[rollsLeft * STRIP + first + lane] = cells[noDice + lane]!;
    }
  }

  private score(turns: Turns, first: number, rollsLeft: number, isMarked: boolean): void {
    const { kernel, sheet, alike } = this;
    const menu = menuAt(turns.opening, rollsLeft);
    const loading = this.loadings[rollsLeft]!;
    const scoring = sheet.scorings.get(menu.scoring)!;
    if (menu !== this.alikeMenu) this.writeAlike(menu);
    if (first === 0) this.writeStrips(turns, rollsLeft);
    kernel.load(loading.start, loading.end, first * CELL);
    if (isMarked) kernel.mark(sheet.firstEntry, sheet.floor);
    kernel.highest(scoring.start, scoring.end);
    kernel.highest(alike.start, alike.end);
  }

  private writeStrips(turns: Turns, rollsLeft: number): void {
    const { cells, words, isRated } = this;
    const { entryRows } = this.sheet;
    const { opening, sequels } = turns;
    const loading = this.loadings[rollsLeft]!;
    let at = loading.start / WORD;
    isRated.fill(0);
    for (const entry of menuAt(opening, rollsLeft).entries) {
      const owner = sequels ? sequels[entry.id]! : entry.id;
      const strip = this.stripAt(this.strips, rollsLeft, owner);
      if (!isRated[owner]) turns.rate(entry, rollsLeft, cells, strip / CELL);
      isRated[owner] = 1;
      words[at + 1] = entryRows[entry.id]!;
      words[at + 2] = strip;
      words[at + 3] = sequels ? entry.gain : 0;
      at += LOAD_WORDS;
    }
    loading.end = at * WORD;
  }

  private writeAlike(menu: Menu): void {
    const { words, sheet } = this;
    let at = this.alike.start / WORD;
    menu.alike.forEach((allowed, face) => {
      words[at] = (at + 3 + allowed.length) * WORD;
      words[at + 1] = sheet.rowOf(this.entries.keeps.alike[face]!);
      // The first source comes twice, since it may be the only one.
      words[at + 2] = sheet.entryRows[allowed[0]!.id]!;
      at += 3;
      for (const { id } of allowed) words[at++] = sheet.entryRows[id]!;
    });
    this.alike.end = at * WORD;
    this.alikeMenu = menu;
    this.fill(CLOSED, sheet.firstEntry, sheet.floor);
  }

  /** Turns the chances of what is kept into those of the next roll. */
  private throwOthers(): void {
    const { chances, firstKeep, firstEntry, spreading } = this.sheet;
    this.kernel.sum(spreading.start, spreading.end);
    this.fill(0, chances + firstKeep, chances + firstEntry);
  }

  private stripAt(start: number, rollsLeft: number, place: number): number {
    return start + (rollsLeft * this.entries.all.length + place) * STRIP * CELL;
  }

  private marksAt(rollsLeft: number): number {
    return this.marks + rollsLeft * this.sheet.firstKeep;
  }

  private copyRolls(from: number, to: number): void {
    this.cells.copyWithin(to / CELL, from / CELL, (from + this.sheet.firstKeep) / CELL);
  }

  private fill(value: number, start: number, end: number): void {
    this.cells.fill(value, start / CELL, end / CELL);
  }
}
