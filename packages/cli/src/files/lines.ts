/** Finds the line, counted from 1, that an offset is on. */
export function lineFinder(text: string): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return (offset) => breaks.findLastIndex((at) => at < offset) + 2;
}
