// Three-valued logic: what can be told of a state in which some slots could hold anything.
import type { Change } from "../../model/change.js";
import type { Model } from "../../model/model.js";
import { HERE, NONE, NOWHERE, PLAYER } from "../../model/numbers.js";
import { LOCATIONS, type State, holderOf } from "../../model/state.js";
import type { Test } from "../../model/test.js";
import { hidesContents, holds } from "../../rules/senses.js";
import { readBy } from "./footprint.js";

/** `undefined` is "it depends". */
type Maybe = boolean | undefined;

function both(one: Maybe, other: Maybe): Maybe {
  return one === false || other === false ? false : one && other;
}

function not(truth: Maybe): Maybe {
  return truth === undefined ? undefined : !truth;
}

export class PartialState {
  constructor(
    private readonly model: Model,
    private readonly state: State,
    private readonly isUnknown: (slot: number) => boolean,
  ) {}

  /** Whether a test holds for a player in this room, or in an unknown one for `NONE`. */
  test(test: Test, room: number): Maybe {
    const { model, state } = this;
    switch (test.kind) {
      case "all":
        return this.areAll(true, test.tests, room);
      case "any":
        return not(this.areAll(false, test.tests, room));
      case "not":
        return not(this.test(test.test, room));
      case "at":
        return room === NONE ? undefined : test.rooms.includes(room);
      case "placed":
        return this.isAt(test.item, test.place, room);
      case "between":
        return this.isUnknown(test.slot) ? undefined : holds(model, state, test);
      case "dark":
        return this.isDark(room);
      case "inView": {
        const isSeen = both(this.isPresent(test.item, room), not(this.isDark(room)));
        return not(both(not(isSeen), not(this.isPresent(test.item, PLAYER))));
      }
      case "carried":
        return this.isPresent(test.item, PLAYER);
      case "within":
      case "owned":
      case "load": {
        const reads = readBy(model, test);
        const isOpen = reads.some(({ slot, place }) => place === HERE || this.isUnknown(slot));
        return isOpen ? undefined : holds(model, state, test);
      }
    }
  }

  couldHold(test: Test, room: number): boolean {
    return this.test(test, room) !== false;
  }

  /** Whether making these changes could leave the state any different. */
  couldChange(changes: readonly Change[], room: number): boolean {
    return changes.some((change) => {
      switch (change.kind) {
        case "move":
          return this.isAt(change.item, change.place, room) !== true;
        case "movePlayer":
          return change.room !== room;
        case "set":
          return this.isUnknown(change.slot) || this.state[change.slot] !== change.value;
        case "moveBeside":
        case "movePlayerTo":
        case "swap":
        case "swapPlayer":
        case "swapValues":
        case "add":
        case "end":
          return true;
        case "branch":
          for (const { test, chance, changes } of change.cases) {
            const truth = this.test(test, room);
            if (truth !== false && this.couldChange(changes, room)) return true;
            if (truth && !chance) break;
          }
          return false;
        case "tell":
          return false;
        default:
          return change satisfies never;
      }
    });
  }

  isDark(room: number): Maybe {
    const { model } = this;
    if (room === NONE) return undefined;
    let isDark = this.test(model.rooms[room]!.dark, room);
    for (const item of isDark === false ? [] : model.lights) {
      const shines = both(this.test(model.items[item]!.light, room), this.isPresent(item, room));
      isDark = both(isDark, not(shines));
    }
    return isDark;
  }

  private areAll(wanted: boolean, tests: readonly Test[], room: number): Maybe {
    let areAll: Maybe = true;
    for (const test of tests) {
      const truth = this.test(test, room);
      if (truth === !wanted) return false;
      if (truth === undefined) areAll = undefined;
    }
    return areAll;
  }

  private isAt(item: number, place: number, room: number): Maybe {
    if (this.isUnknown(LOCATIONS + item) || (place === HERE && room === NONE)) return undefined;
    return this.state[LOCATIONS + item] === (place === HERE ? room : place);
  }

  /** Whether an item could be seen in a lit room, or with `PLAYER`, whether it is carried. */
  private isPresent(item: number, room: number): Maybe {
    const { model, state } = this;
    if (this.isUnknown(LOCATIONS + item) || model.items[item]!.isMarker) return undefined;
    const holder = holderOf(model, state, item);
    if (holder === NONE) {
      const place = state[LOCATIONS + item];
      const rooms = place === NOWHERE ? model.items[item]!.doorOf : [place];
      if (place === PLAYER || rooms.includes(room)) return true;
      return room === NONE && rooms.length > 0 ? undefined : false;
    }
    const { open, locked } = model.items[holder]!;
    const lid = open === NONE ? locked : open;
    const isKnown = lid === NONE || !this.isUnknown(lid);
    const shows = isKnown ? !hidesContents(model, state, holder) : undefined;
    return both(shows, this.isPresent(holder, room));
  }
}
