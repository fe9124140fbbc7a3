// The rules engine's scoring, asked once and laid out for hot loops. No rule is restated here.
import { type Box, isUpper } from "../boxes.js";
import { pointsFor, scoresFor } from "../rules.js";
import { earnsYahtzeeBonus, possiblePoints } from "../scorecard.js";
import { FIVES_OF_A_KIND, KEEPS, ROLLS } from "./keeps.js";
import { SETTLED, type State, type States, TOTAL_BITS } from "./states.js";

/** One thing that can be written on a card: some points in a box. */
export interface Entry {
  /** Its place in `Entries.all`. */
  readonly id: number;
  readonly box: Box;
  readonly points: number;
  /** What it adds to the upper total. */
  readonly upperPoints: number;
  /** The bits that it sets in a state. */
  readonly sets: number;
}

export class Entries {
  readonly all: Entry[] = [];
  /** For each box, its entries from the lowest score up. */
  readonly byBox: readonly (readonly Entry[])[];
  /** For each box, the id of the entry that each roll makes there, jokers aside. */
  readonly byBoxAndRoll: readonly Int32Array[];
  private readonly byBoxAndPoints = new Map<Box, Entry[]>();
  private readonly fivesByGroup: (readonly (readonly Entry[])[] | undefined)[];

  constructor(private readonly states: States) {
    const { rules } = states;
    this.byBox = rules.boxes.map((box, bit) =>
      possiblePoints(rules, box).map((points) => {
        const bonusBit = earnsYahtzeeBonus(rules, { [box]: points }) ? states.bonusBit : 0;
        const sets = ((1 << bit) | bonusBit) << TOTAL_BITS;
        const entry = {
          id: this.all.length,
          box,
          points,
          upperPoints: isUpper(box) ? points : 0,
          sets,
        };
        this.all.push(entry);
        return entry;
      }),
    );
    for (const box of rules.boxes) this.byBoxAndPoints.set(box, []);
    for (const entry of this.all) this.byBoxAndPoints.get(entry.box)![entry.points] = entry;
    this.byBoxAndRoll = rules.boxes.map((box) =>
      Int32Array.from(ROLLS, (dice) => this.find(box, pointsFor(rules, box, dice)).id),
    );
    this.fivesByGroup = Array<undefined>(states.bonusBit).fill(undefined);
  }

  private find(box: Box, points: number): Entry {
    return this.byBoxAndPoints.get(box)![points]!;
  }

  /** The entries that a roll may make, with these boxes open. */
  forRoll(open: readonly Box[], roll: number): Entry[] {
    const scores = scoresFor(this.states.rules, open, KEEPS[roll]!);
    return scores.map(([box, points]) => this.find(box, points));
  }

  /** For each face, the entries that five of it may make: only these depend on the card. */
  forFivesOfAKind(state: State): readonly (readonly Entry[])[] {
    const filled = (state >> TOTAL_BITS) & this.states.allFilled;
    let fives = this.fivesByGroup[filled];
    if (!fives) {
      const open = this.states.openBoxes(state);
      fives = this.fivesByGroup[filled] = FIVES_OF_A_KIND.map((roll) => this.forRoll(open, roll));
    }
    return fives;
  }

  /** What five of a kind earns besides its entry. */
  yahtzeeBonus(state: State): number {
    return (state >> TOTAL_BITS) & this.states.bonusBit ? this.states.rules.yahtzeeBonus : 0;
  }

  /** The points that an entry gains, with the upper bonus if it earns that. */
  gain(state: State, { points, upperPoints }: Entry): number {
    const total = state & SETTLED;
    const earnsBonus = total < SETTLED && total + upperPoints >= SETTLED;
    return earnsBonus ? points + this.states.rules.upperBonus.points : points;
  }

  next(state: State, { sets, upperPoints }: Entry): State {
    return (state & ~SETTLED) | sets | Math.min((state & SETTLED) + upperPoints, SETTLED);
  }
}
