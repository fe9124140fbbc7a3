export const EXIT_STATUS = { ok: 0, problem: 1, usage: 2, incomplete: 3 } as const;
