import type { Terminal } from "./terminal.js";

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** One bar of a chart: `share` of `width` columns, padded to that width. */
export function bar(terminal: Terminal, share: number, width: number): string {
  if (!terminal.isScreen) return "#".repeat(Math.round(share * width)).padEnd(width);
  const eighths = Math.round(share * width * 8);
  const blocks = "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8]!;
  return terminal.style("cyan", blocks.padEnd(width));
}
