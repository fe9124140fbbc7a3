import { type Report, check } from "@games/story/check";
import { toGraph } from "@games/story/map";
import type { OnProgress } from "../work/serve.js";
import { type Layout, layOut } from "./layout.js";
import { type Source, storyOf } from "./source.js";

export interface Search {
  readonly source: Source;
  readonly maxStates: number;
}

export interface Survey {
  readonly report: Report;
  /** None for a story that has no scenes, or too many to draw. */
  readonly layout: Layout | undefined;
}

export function survey({ source, maxStates }: Search, onProgress: OnProgress): Survey {
  const story = storyOf(source);
  const half =
    (first: number): OnProgress =>
    (done, total) =>
      onProgress(first + done / total, 2);
  return {
    report: check(story, { maxStates, onProgress: half(0) }),
    layout: layOut(toGraph(story, { maxStates, onProgress: half(1) })),
  };
}
