export const EXIT_STATUS = { ok: 0, problem: 1, usage: 2, incomplete: 3 } as const;

interface Report {
  readonly complete: boolean;
  readonly problems: readonly unknown[];
}

/** The status that a check ends with. */
export function statusOfCheck({ complete, problems }: Report): number {
  if (problems.length > 0) return EXIT_STATUS.problem;
  return complete ? EXIT_STATUS.ok : EXIT_STATUS.incomplete;
}
