import { describe } from "@games/internal";
import { ZuulError } from "../errors.js";

/** Choices made from the caller's draws, each of which is checked. */
export class Chance {
  constructor(private readonly random: () => number) {}

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    const { random } = this;
    const draw: unknown = random();
    if (typeof draw === "number" && draw >= 0 && draw < 1) return Math.floor(draw * count);
    throw new ZuulError("bad-argument", `random() must be in [0, 1), but gave ${describe(draw)}.`);
  }

  pick<Option>(options: readonly Option[]): Option {
    return options[this.below(options.length)]!;
  }

  shuffle<Option>(options: readonly Option[]): Option[] {
    const shuffled = [...options];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [shuffled[other]!, shuffled[last]!];
    }
    return shuffled;
  }
}
