/** Insertions, deletions, replacements and swaps of neighbours that turn one word into another. */
function editDistance(from: string, to: string): number {
  let twoUp: number[] = [];
  let above = [...Array(to.length + 1).keys()];
  for (let i = 0; i < from.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replaced = above[j]! + (from[i] === to[j] ? 0 : 1);
      const isSwap = i > 0 && j > 0 && from[i] === to[j - 1] && from[i - 1] === to[j];
      const swapped = isSwap ? twoUp[j - 1]! + 1 : Infinity;
      row.push(Math.min(replaced, swapped, row[j]! + 1, above[j + 1]! + 1));
    }
    twoUp = above;
    above = row;
  }
  return above[to.length]!;
}

const LONGEST_TYPO = 64;

/** The candidate that a word is most likely a slip for, if any is near enough. Ignores case. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_TYPO) return undefined;
  const typed = word.toLowerCase();
  let best: string | undefined;
  let limit = Math.min(3, Math.floor((word.length + 1) / 3));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > limit) continue;
    const distance = editDistance(typed, candidate.toLowerCase());
    if (distance > limit) continue;
    best = candidate;
    limit = distance - 1;
  }
  return best;
}

/** ` Did you mean "vault"?`, to end a message with, or nothing when no candidate is near. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const match = closest(word, candidates);
  return match === undefined ? "" : ` Did you mean ${JSON.stringify(match)}?`;
}

/** `a, b and c`. */
export function listWords(words: readonly string[], conjunction = "and"): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)!}`;
}
