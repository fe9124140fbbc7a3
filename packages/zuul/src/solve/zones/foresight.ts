import { HERE, type Model, NONE, PLAYER, type Test, type Timer } from "../../model/model.js";
import { LOCATIONS, type State } from "../../model/state.js";
import { holderOf, isShut } from "../../rules/senses.js";

/** `undefined` is "it depends". */
export type Verdict = boolean | undefined;

function both(one: Verdict, other: Verdict): Verdict {
  return one === false || other === false ? false : one && other;
}

function not(verdict: Verdict): Verdict {
  return verdict === undefined ? undefined : !verdict;
}

/** Answers tests about a state in which some slots, and perhaps the room, could be anything. */
export class Foresight {
  constructor(
    private readonly model: Model,
    private readonly state: State,
    private readonly isUnknown: (slot: number) => boolean,
  ) {}

  /** Whether a test holds for a player in this room, or in an unknown one for `NONE`. */
  test(test: Test | undefined, room: number): Verdict {
    if (!test) return true;
    const { state } = this;
    let verdict: Verdict = true;
    if (test.at) verdict = room === NONE ? undefined : test.at.includes(room);
    if (verdict === false) return false;
    for (const { item, place } of test.placed)
      verdict = both(verdict, this.isIn(item, place, room));
    for (const { slot, amount } of test.atLeast) {
      verdict = both(verdict, this.isUnknown(slot) ? undefined : state[slot]! >= amount);
    }
    if (test.dark) verdict = both(verdict, this.isDark(room));
    if (test.not) verdict = both(verdict, not(this.test(test.not, room)));
    if (!test.any) return verdict;
    let none: Verdict = true;
    for (const option of test.any) none = both(none, not(this.test(option, room)));
    return both(verdict, not(none));
  }

  couldHold(test: Test | undefined, room: number): boolean {
    return this.test(test, room) !== false;
  }

  couldTick({ slot, bound, test }: Timer, room: number): boolean {
    return (this.isUnknown(slot) || this.state[slot] !== bound) && this.couldHold(test, room);
  }

  isDark(room: number): Verdict {
    const { model } = this;
    if (room === NONE) return undefined;
    const { dark } = model.rooms[room]!;
    let verdict = dark ? this.test(dark, room) : false;
    for (const item of verdict === false ? [] : model.lights) {
      const shines = both(this.test(model.items[item]!.light, room), this.isPresent(item, room));
      verdict = both(verdict, not(shines));
    }
    return verdict;
  }

  private isIn(item: number, place: number, room: number): Verdict {
    if (this.isUnknown(LOCATIONS + item) || (place === HERE && room === NONE)) return undefined;
    return this.state[LOCATIONS + item] === (place === HERE ? room : place);
  }

  private isPresent(item: number, room: number): Verdict {
    const { model, state } = this;
    if (this.isUnknown(LOCATIONS + item)) return undefined;
    const holder = holderOf(model, state, item);
    if (holder === NONE) {
      const place = state[LOCATIONS + item];
      return place === PLAYER || place === room || model.items[item]!.doorOf.includes(room);
    }
    const { kind, open, locked } = model.items[holder]!;
    const lid = open === NONE ? locked : open;
    const isKnown = lid === NONE || !this.isUnknown(lid);
    const shows = kind === "supporter" || (isKnown ? !isShut(model, state, holder) : undefined);
    return both(shows, this.isPresent(holder, room));
  }
}
