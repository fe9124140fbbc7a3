import { Writable } from "node:stream";

/** A terminal without edges or colours, which obeys the cursor movements of a progress bar. */
export class Screen extends Writable {
  readonly isTTY = true;
  /** All that it was sent. */
  written = "";

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    this.written += chunk.toString();
    done();
  }

  /** What a person would see. */
  get text(): string {
    const lines: string[] = [];
    let cursor = { row: 0, column: 0 };
    let saved = cursor;
    for (const [piece] of this.written.matchAll(/[\r\n]|\p{Cc}(?:[78]|\[[\d;]*\w)|./gu)) {
      const { row, column } = cursor;
      const line = (lines[row] ?? "").padEnd(column);
      const code = piece.replace("\u001b", "ESC");
      if (code === "\n") cursor = { row: row + 1, column: 0 };
      else if (code === "\r" || code === "ESC[1G") cursor = { row, column: 0 };
      else if (code === "ESC7") saved = cursor;
      else if (code === "ESC8") cursor = saved;
      else if (code === "ESC[K" || code === "ESC[0K") lines[row] = line.slice(0, column);
      else if (code === "ESC[2K") lines[row] = "";
      else if (code === piece) {
        lines[row] = line.slice(0, column) + piece + line.slice(column + 1);
        cursor = { row, column: column + 1 };
      }
    }
    return lines.join("\n");
  }
}
