// A kernel whose memory is handed out from the bottom up, for a distribution.
import { YahtzeeError } from "../errors.js";
import { createKernel } from "./kernel/create-kernel.js";
import { CELL, type Kernel, PAGE } from "./kernel/kernel.js";

const MOST_BYTES = 2e9;

export class Stack {
  readonly kernel: Kernel;
  /** Views of the memory, which `take` may replace. */
  cells: Float64Array;
  words: Int32Array;
  /** The first address that is free. */
  top = 0;

  /** Bytes that are never touched cost next to nothing, but growing past them does. */
  constructor(bytes: number) {
    this.kernel = createKernel(bytes);
    this.cells = new Float64Array(this.kernel.memory.buffer);
    this.words = new Int32Array(this.kernel.memory.buffer);
  }

  /** Gives the address of so many bytes, which hold anything. */
  take(bytes: number): number {
    const address = this.top;
    const top = address + Math.ceil(bytes / CELL) * CELL;
    if (top > this.cells.length * CELL) this.grow(top);
    this.top = top;
    return address;
  }

  /** Moves all that was taken from an address on to the bottom. */
  dropBelow(address: number): void {
    this.cells.copyWithin(0, address / CELL, this.top / CELL);
    this.top -= address;
  }

  private grow(bytes: number): void {
    if (bytes > MOST_BYTES) {
      throw new YahtzeeError(
        "bad-argument",
        `card: its distribution needs over ${MOST_BYTES / 1e9} GB. Ask again once more boxes are filled.`,
      );
    }
    const { memory } = this.kernel;
    memory.grow(Math.ceil((Math.min(2 * bytes, MOST_BYTES) - memory.buffer.byteLength) / PAGE));
    this.cells = new Float64Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
  }
}
