/** The person's index among the game's players. */
export const YOU = 0;
export const COMPUTER = 1;

/** The computer players, by how well they play. */
export const opponents = {
  easy: { name: "Pip", detail: "Easy: follows a few rules of thumb." },
  optimal: { name: "Abacus", detail: "Optimal: plays for the most points." },
  "plays-to-win": { name: "Shark", detail: "Plays to win, and gambles when behind." },
} as const;

export type Level = keyof typeof opponents;
