import type { Move } from "../story.js";

/** A choice on a path. */
export interface ChoiceStep extends Move {
  /** The words of the choice. */
  readonly label: string;
}

/** One answer on a path, ready for `play`: a choice with its chance outcomes, or text. */
export type Step = ChoiceStep | string;
