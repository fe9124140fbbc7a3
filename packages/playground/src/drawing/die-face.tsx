import type { ReactNode } from "react";

/** Where each face has its pips, on a grid of three by three that is numbered in reading order. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A six-sided die. Face 0 is blank. */
export function DieFace({ face }: { readonly face: number }): ReactNode {
  return (
    <svg className="die-face" viewBox="0 0 60 60" aria-hidden>
      <rect width="60" height="60" rx="13" />
      {PIPS[face]!.map((pip) => (
        <circle key={pip} cx={16 + 14 * (pip % 3)} cy={16 + 14 * Math.floor(pip / 3)} r="5.4" />
      ))}
    </svg>
  );
}
