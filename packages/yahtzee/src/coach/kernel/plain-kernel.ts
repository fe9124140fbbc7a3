// The kernel for where WebAssembly may not be compiled. It does the arithmetic of kernel.wat in
// the same order, so its results are the same to the last bit. A row's 8 lanes are `a` to `h`.
import { type Kernel, LANES, LINK, PAGE, PIECE } from "./kernel.js";

/** Which quarter of a double holds its lowest bits. */
const LOWEST = new Uint16Array(Float64Array.of(Number.MIN_VALUE).buffer).indexOf(1);

export class PlainKernel implements Kernel {
  private cells = new Float64Array(0);
  private words = new Int32Array(0);
  private quarters = new Uint16Array(0);

  readonly memory = {
    buffer: new ArrayBuffer(0),
    grow: (pages: number): void => {
      const buffer = new ArrayBuffer(this.memory.buffer.byteLength + pages * PAGE);
      new Float64Array(buffer).set(this.cells);
      this.memory.buffer = buffer;
      this.cells = new Float64Array(buffer);
      this.words = new Int32Array(buffer);
      this.quarters = new Uint16Array(buffer);
    },
  };

  constructor(pages: number) {
    this.memory.grow(pages);
  }

  load(start: number, end: number, shift: number): void {
    const { cells, words } = this;
    for (let at = start >> 2; at < end >> 2; at += 4) {
      const target = words[at + 1]! >> 3;
      const row = (words[at + 2]! + shift) >> 3;
      const gain = words[at + 3]!;
      for (let lane = 0; lane < LANES; lane++) cells[target + lane] = gain + cells[row + lane]!;
    }
  }

  unload(start: number, end: number, target: number, stride: number): void {
    const { cells } = this;
    for (let row = start >> 3, to = target >> 3; row < end >> 3; row += LANES, to += stride >> 3)
      for (let lane = 0; lane < LANES; lane++) cells[to + lane] = cells[row + lane]!;
  }

  highest(start: number, end: number): void {
    const { cells, words } = this;
    for (let at = start >> 2; at < end >> 2;) {
      const next = words[at]! >> 2;
      const target = words[at + 1]! >> 3;
      const first = words[at + 2]! >> 3;
      let a = cells[first]!;
      let b = cells[first + 1]!;
      let c = cells[first + 2]!;
      let d = cells[first + 3]!;
      let e = cells[first + 4]!;
      let f = cells[first + 5]!;
      let g = cells[first + 6]!;
      let h = cells[first + 7]!;
      for (at += 3; at < next; at++) {
        const row = words[at]! >> 3;
        if (cells[row]! > a) a = cells[row]!;
        if (cells[row + 1]! > b) b = cells[row + 1]!;
        if (cells[row + 2]! > c) c = cells[row + 2]!;
        if (cells[row + 3]! > d) d = cells[row + 3]!;
        if (cells[row + 4]! > e) e = cells[row + 4]!;
        if (cells[row + 5]! > f) f = cells[row + 5]!;
        if (cells[row + 6]! > g) g = cells[row + 6]!;
        if (cells[row + 7]! > h) h = cells[row + 7]!;
      }
      cells[target] = a;
      cells[target + 1] = b;
      cells[target + 2] = c;
      cells[target + 3] = d;
      cells[target + 4] = e;
      cells[target + 5] = f;
      cells[target + 6] = g;
      cells[target + 7] = h;
    }
  }

  average(start: number, end: number): void {
    const { cells, words } = this;
    for (let at = start >> 2; at < end >> 2; at += 8) {
      const target = words[at + 1]! >> 3;
      const one = words[at + 2]! >> 3;
      const two = words[at + 3]! >> 3;
      const three = words[at + 4]! >> 3;
      const four = words[at + 5]! >> 3;
      const five = words[at + 6]! >> 3;
      const six = words[at + 7]! >> 3;
      for (let lane = 0; lane < LANES; lane++) {
        let sum = cells[one + lane]! + cells[two + lane]! + cells[three + lane]!;
        sum = sum + cells[four + lane]! + cells[five + lane]! + cells[six + lane]!;
        cells[target + lane] = sum * (1 / 6);
      }
    }
  }

  sum(start: number, end: number): void {
    const { cells, words } = this;
    for (let at = start >> 2; at < end >> 2;) {
      const next = words[at]! >> 2;
      const target = words[at + 1]! >> 3;
      const share = cells[words[at + 2]! >> 3]!;
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      let e = 0;
      let f = 0;
      let g = 0;
      let h = 0;
      for (at += 3; at < next; at++) {
        const row = words[at]! >> 3;
        a += cells[row]!;
        b += cells[row + 1]!;
        c += cells[row + 2]!;
        d += cells[row + 3]!;
        e += cells[row + 4]!;
        f += cells[row + 5]!;
        g += cells[row + 6]!;
        h += cells[row + 7]!;
      }
      cells[target] = a * share;
      cells[target + 1] = b * share;
      cells[target + 2] = c * share;
      cells[target + 3] = d * share;
      cells[target + 4] = e * share;
      cells[target + 5] = f * share;
      cells[target + 6] = g * share;
      cells[target + 7] = h * share;
    }
  }

  mark(start: number, end: number): void {
    const { quarters } = this;
    for (let cell = start >> 3; cell < end >> 3; cell++) quarters[4 * cell + LOWEST] = cell >> 3;
  }

  follow(start: number, end: number, marks: number, sheet: number): void {
    const { cells, quarters } = this;
    for (let cell = 0; cell < (end - start) >> 3; cell++) {
      const row = quarters[(marks >> 1) + 4 * cell + LOWEST]!;
      cells[(sheet >> 3) + row * LANES + (cell % LANES)]! += cells[(start >> 3) + cell]!;
    }
  }

  addLinks(last: number, lines: number): void {
    const { cells, words } = this;
    for (let link = last; link > 0; link = words[link >> 2]!) {
      const head = link >> 2;
      const end = words[head + 1]! >> 3;
      const targets = words[head + 3]!;
      const origin = lines + words[head + 4]!;
      for (
        let at = (link + LINK) >> 3, source = words[head + 2]! >> 2;
        at < end;
        at++, source += 2
      ) {
        const line = origin + words[(targets + words[source + 1]!) >> 2]!;
        if (cells[at] !== 0) this.addPieces(words[source]!, words[source + 2]!, line, cells[at]!);
      }
    }
  }

  private addPieces(start: number, end: number, line: number, chance: number): void {
    const { cells, words } = this;
    for (let piece = start; piece < end; piece += PIECE) {
      const from = (piece >> 3) + 1;
      const row = (line + words[piece >> 2]!) >> 3;
      for (let lane = 0; lane < LANES; lane++) cells[row + lane]! += chance * cells[from + lane]!;
    }
  }

  pack(line: number, start: number, end: number, pieces: number): number {
    const { cells, words } = this;
    let piece = pieces;
    for (let at = (line + start) >> 3; at < (line + end) >> 3; at++) {
      if (cells[at] === 0) continue;
      words[piece >> 2] = (at << 3) - line;
      for (let lane = 0; lane < LANES; lane++) {
        cells[(piece >> 3) + 1 + lane] = cells[at + lane]!;
        cells[at + lane] = 0;
      }
      piece += PIECE;
    }
    return piece;
  }
}
