// A scene builds its list of choices afresh on each run, so nothing says which are the same choice.
// Here it is the one with the same words, numbers aside, wherever it has moved to. Failing that, it
// is the one that was built in the same way, at the same place in a list of the same length.
import { isRecord } from "@games/internal";
import type { ShownChoice } from "../../typed/script.js";

/** One choice of a scene, with the place and words that it had when it was first seen. */
export interface KnownChoice {
  readonly index: number;
  readonly label: string;
  readonly wasOffered: boolean;
}

interface Entry extends KnownChoice {
  readonly exactly: string;
  wasOffered: boolean;
}

/** A label without the numbers in it, which tend to be prices and scores. */
export const wordsOf = (label: string): string => label.replace(/-?\d+/g, "0");

function targetOf({ field }: ShownChoice): string {
  const { to } = field.value as { readonly to?: unknown };
  return typeof to === "string" ? to : "";
}

function buildOf(choice: ShownChoice): string {
  const written = choice.field.value as { readonly set?: unknown };
  const changes = isRecord(written.set) ? Object.keys(written.set) : [];
  return `${targetOf(choice)}\0${Object.keys(written).join()}\0${changes.join()}`;
}

/** The words of each choice. Those that share them are numbered. */
function namesOf(choices: readonly ShownChoice[]): string[] {
  const counts = new Map<string, number>();
  return choices.map(({ label }) => {
    const words = wordsOf(label);
    const count = counts.get(words) ?? 0;
    counts.set(words, count + 1);
    return `${count} ${words}`;
  });
}

/** The choices that one scene has returned, over all its runs. */
export class Roster {
  private readonly entries: Entry[] = [];
  private readonly byName = new Map<string, Entry>();
  private readonly byBuild = new Map<string, Entry>();
  /** The exact words and target of all that was offered. Such a choice is never called unreachable. */
  private readonly offered = new Set<string>();

  /** Notes one run's choices, and says how many of them are on offer for the first time. */
  note(choices: readonly ShownChoice[]): number {
    const names = namesOf(choices);
    const named = names.map((name) => this.byName.get(name));
    let firsts = 0;
    for (const [index, choice] of choices.entries()) {
      const { label, isOffered } = choice;
      const exactly = `${targetOf(choice)}\0${label}`;
      const build = `${index}/${choices.length} ${buildOf(choice)}`;
      const alike = this.byBuild.get(build);
      let entry = named[index] ?? (named.includes(alike) ? undefined : alike);
      if (!entry) this.entries.push((entry = { index, label, exactly, wasOffered: false }));
      this.byName.set(names[index]!, entry);
      this.byBuild.set(build, entry);
      if (!isOffered) continue;
      this.offered.add(exactly);
      if (!entry.wasOffered) firsts++;
      entry.wasOffered = true;
    }
    return firsts;
  }

  choices(): KnownChoice[] {
    return this.entries.map(({ index, label, exactly, wasOffered }) => ({
      index,
      label,
      wasOffered: wasOffered || this.offered.has(exactly),
    }));
  }
}
