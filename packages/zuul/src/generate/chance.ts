/** Choices made from the caller's draws. */
export class Chance {
  constructor(private readonly random: () => number) {}

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.random() * count);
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
