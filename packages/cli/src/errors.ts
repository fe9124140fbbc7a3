/** Bad usage or a bad file. Its message goes to stderr, and the exit status is 2. */
export class UsageError extends Error {}

/** An answer that cannot be used. Its message is shown, and the question is asked again. */
export class BadAnswer extends Error {}

/** The player has left, by Ctrl-C or the end of input. The exit status is 0. */
export class InputEnded extends Error {}

/** What went wrong, from whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
