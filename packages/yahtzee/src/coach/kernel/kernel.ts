/** How many doubles a row has. */
export const LANES = 8;
/** The bytes of one double, and of one row. Addresses count bytes, and rows start on a multiple. */
export const CELL = 8;
export const ROW = LANES * CELL;
/** The bytes of one word of a program. */
export const WORD = 4;
export const PAGE = 65_536;

/** The bytes of a piece: a word with its offset in a line, a spare word, and a row. */
export const PIECE = 2 * WORD + ROW;
/**
 * The bytes of a source: the address of its pieces, which end where those of the next source start,
 * and the offset of its word in a list of targets. A target is an offset into the lines.
 */
export const SOURCE = 2 * WORD;
/**
 * The bytes of a link's head: the addresses of the link before it or 0, of its own end, of its first
 * source and of its targets, then a further offset and a spare word. A chance for each source follows.
 */
export const LINK = 6 * WORD;

/**
 * The coach's hot loops, over rows of doubles in a memory of their own.
 *
 * A program is a list of steps, in 32-bit words. Each step is the address of the next, that of the
 * row to write, and then what the function asks for. No range of addresses may be empty.
 */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): unknown };
  /** Sets each row to a source, which is read `shift` bytes further on, plus a whole number. */
  load(start: number, end: number, shift: number): void;
  /** Copies some rows to `target` and on, `stride` bytes apart. */
  unload(start: number, end: number, target: number, stride: number): void;
  /** Sets each row to the highest of two or more sources. */
  highest(start: number, end: number): void;
  /** Sets each row to the mean of six sources. */
  average(start: number, end: number): void;
  /** Sets each row to the double at an address times the sum of two or more sources. */
  sum(start: number, end: number): void;
  /** Writes each row's number into the lowest 16 bits of its doubles. */
  mark(start: number, end: number): void;
  /** Adds each double of some rows to its lane of the sheet's row that its mark names. */
  follow(start: number, end: number, marks: number, sheet: number): void;
  /** For a link and all before it, adds each source's pieces, times its chance, at its target. */
  addLinks(last: number, lines: number): void;
  /** Moves all but the zeros between two offsets of a line into pieces, and gives their end. */
  pack(line: number, start: number, end: number, pieces: number): number;
}
