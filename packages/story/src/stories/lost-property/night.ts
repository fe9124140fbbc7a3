import type { Scene } from "../../typed/scene.js";

/** What *Lost Property* keeps track of. */
export type LostPropertyVars = {
  /** The clerk's name. */
  name: string;
  /** Until midnight. Talk is free; fetching a thing or signing it back takes ten minutes. */
  minutesLeft: number;
  /** Whether the clerk has read the ledger. */
  readLedger: boolean;
  /** Whether the clerk has heard how the tune begins. */
  heardOpening: boolean;
  /** Where the Colonel's marbles are. */
  marbles: "shelved" | "carried";
  /** Where Mrs Pell's temper is. */
  temper: "shelved" | "carried" | "returned";
  /** Where Osgood's nerve is. */
  nerve: "shelved" | "carried" | "returned";
  /** Where Mr Lindqvist's tune is. */
  tune: "shelved" | "carried" | "returned";
  /** Whether the clerk has claimed what is in the locker. */
  foundWay: boolean;
};

/** The scenes of *Lost Property*. */
export type LostPropertyScene =
  | "signIn"
  | "counter"
  | "stacks"
  | "rafters"
  | "locker"
  | "buffet"
  | "signalBox"
  | "waitingRoom"
  | "midnight"
  | "hearing"
  | "pulped"
  | "dismissed"
  | "lastWaltz"
  | "departed"
  | "reprieved";

export type NightScene = Scene<LostPropertyVars, LostPropertyScene>;

/** The clock after one errand. */
export function afterErrand({ minutesLeft }: Pick<LostPropertyVars, "minutesLeft">): number {
  return Math.max(0, minutesLeft - 10);
}

/** A scene's text, from those of its paragraphs that apply. */
export function prose(...paragraphs: readonly (string | false)[]): string {
  return paragraphs.filter(Boolean).join("\n");
}
