import type { ReactNode } from "react";
import { DieFace } from "../drawing/die-face.js";
import { Weapon } from "../drawing/weapon.js";
import type { PageName } from "../shell/catalogue.js";

const BELL_CURVE = [3, 8, 16, 28, 43, 60, 76, 88, 94, 88, 72, 52, 30, 12];

/** A picture for each page's card. */
export const covers: Record<PageName, ReactNode> = {
  yahtzee: [5, 5, 2, 5, 2].map((face, place) => <DieFace key={place} face={face} />),
  rps: (["rock", "paper", "scissors"] as const).map((move) => <Weapon key={move} move={move} />),
  adventure: (
    <svg className="sketch" viewBox="0 0 220 110">
      <path d="M54 82h32M134 82h32M110 66V44M134 28h32" />
      <path d="M86 28H54M190 66V52" strokeDasharray="1 6" />
      <rect x="6" y="66" width="48" height="32" rx="7" />
      <rect x="86" y="66" width="48" height="32" rx="7" />
      <rect x="166" y="66" width="48" height="32" rx="7" />
      <rect x="86" y="12" width="48" height="32" rx="7" />
      <rect x="166" y="12" width="48" height="32" rx="7" className="lit" />
    </svg>
  ),
  story: (
    <svg className="sketch" viewBox="0 0 220 110">
      <path d="M20 55c30 0 30 28 60 28h60c30 0 30 12 60 12M80 27c30 0 30-12 60-12h60M140 83c30 0 30-28 60-28" />
      <path d="M20 55c30 0 30-28 60-28s30 22 60 22 30 6 60 6" className="lit" />
      <path d="M80 83h0M140 83h0M200 95h0M140 15h0M200 15h0" strokeWidth="15" />
      <path d="M20 55h0M80 27h0M140 49h0M200 55h0" strokeWidth="19" className="lit" />
    </svg>
  ),
  dice: (
    <svg className="sketch" viewBox="0 0 220 110">
      {BELL_CURVE.map((height, bar) => (
        <path
          key={bar}
          d={`M${12 + 15 * bar} 102v${-height}`}
          strokeWidth="10"
          className={bar === 10 ? "lit" : undefined}
        />
      ))}
    </svg>
  ),
};
