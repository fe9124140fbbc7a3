import type { OnProgress } from "@games/internal";
import { SingleBar } from "cli-progress";

/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 200;

/** Runs work under a progress bar, which is gone when the work is. The work may be synchronous. */
export async function withProgressBar<Result>(
  stream: NodeJS.WritableStream,
  label: string,
  work: (onProgress: OnProgress) => Result | Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar({
    stream,
    format: `${label} {bar} {percentage}%`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    clearOnComplete: true,
    // Else it turns the terminal's wrapping off, and Ctrl-C would leave it so.
    linewrap: true,
  });
  const startedAt = performance.now();
  try {
    return await work((done, total) => {
      if (!bar.isActive && performance.now() - startedAt > QUIET_MS) bar.start(total, done);
      if (!bar.isActive) return;
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
