import type { ReactNode } from "react";
import type { Work } from "./use-job.js";

interface ProgressProps {
  readonly label: string;
  readonly work: Work<unknown>;
}

/** A bar for work in hand. It fades in late, so quick work shows nothing. */
export function Progress({ label, work }: ProgressProps): ReactNode {
  return (
    work.isBusy && (
      <label className="progress">
        {label}
        <progress value={work.share} />
      </label>
    )
  );
}
