import { useEffect, useState } from "react";
import { messageOf } from "../wording.js";
import type { Job } from "./job.js";

export interface Work<Output> {
  readonly isBusy: boolean;
  /** How much is done, from 0 to 1, if the task has said. */
  readonly share?: number;
  /** While busy, these two are still those of an earlier input, so that nothing flickers. */
  readonly output?: Output;
  readonly error?: string;
}

/**
 * Runs a job whenever its input changes, once the input has been still for `delay` milliseconds.
 * Without an input, it rests.
 */
export function useJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input | undefined,
  delay = 0,
): Work<Output> {
  const [done, setDone] = useState<{ input: Input; output?: Output; error?: string }>();
  const [progress, setProgress] = useState<{ input: Input; share: number }>();

  useEffect(() => {
    if (input === undefined) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => {
      void job
        .run(input, (share) => setProgress({ input, share }), signal)
        .then(
          (output) => ({ output }),
          (error: unknown) => ({ error: messageOf(error) }),
        )
        .then((result) => signal.aborted || setDone({ input, ...result }));
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [job, input, delay]);

  if (input === undefined) return { isBusy: false };
  return {
    isBusy: done?.input !== input,
    share: progress?.input === input ? progress.share : undefined,
    output: done?.output,
    error: done?.error,
  };
}
