import { RpsError, type RpsErrorCode, defineRules } from "@games/rps";

/** An unbalanced variant: the well beats rock and scissors, so rock is never worth playing. */
export const well = defineRules({
  name: "well",
  moves: ["paper", "scissors", "rock", "well"],
  beats: [
    ["paper", "covers", "rock"],
    ["scissors", "cuts", "paper"],
    ["rock", "crushes", "scissors"],
    ["well", "swallows", "rock"],
    ["well", "swallows", "scissors"],
    ["paper", "covers", "well"],
  ],
});

/** The package's error from a call, or nothing if it succeeds. Any other error goes through. */
export function errorOf(call: () => unknown): { code?: RpsErrorCode; message?: string } {
  try {
    call();
    return {};
  } catch (error) {
    if (error instanceof RpsError) return { code: error.code, message: error.message };
    throw error;
  }
}
