export const LEVELS = ["easy", "optimal", "plays-to-win"] as const;

/** How well a computer plays. */
export type Level = (typeof LEVELS)[number];

/** A seat that the command line asked for. */
export type SeatRequest = { readonly name: string } | { readonly level: Level };
