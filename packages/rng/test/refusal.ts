import { RngError } from "@games/rng";

/** The package's error that a call throws. Any other outcome fails the test. */
export function refusal(call: () => unknown): RngError {
  try {
    call();
  } catch (error) {
    if (error instanceof RngError) return error;
    throw error;
  }
  throw new Error("The call was not refused");
}

/** A value as a plain-JavaScript caller might pass it. */
export const untyped = (value: unknown) => value as never;
