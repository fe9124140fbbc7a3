// Three ways to tell whether a state is much like those already met. All go by hashes, so a
// difference is now and then overlooked.
import type { Model } from "../../model/model.js";
import { HERE, NOWHERE } from "../../model/numbers.js";
import { LOCATIONS, ROOM, type State } from "../../model/state.js";
import { clocksOf } from "../analysis/clocks.js";
import type { Relaxation } from "../heuristics/relaxation.js";
import { mix } from "../structures/hash.js";
import type { Errand } from "./errands.js";
import { changedSlots } from "./simulator.js";

/** A clock is told exactly this near to a number that is tested, and by its logarithm elsewhere. */
const EXACT_TIME = 8;
const ELSEWHERE = -9;

/** A hash of the slots that differ from the start, each as `valueOf` tells it. */
function hashOf({ start }: Model, state: State, valueOf: (slot: number) => number): number {
  let hash = 1;
  for (let slot = 0; slot < state.length; slot++) {
    const value = state[slot] === start[slot] ? state[slot] : valueOf(slot);
    if (value !== start[slot]) hash = mix(mix(hash, slot), value!);
  }
  return hash;
}

/** What has come about, whatever the time, and wherever the player and what can be carried are. */
export function sceneOf(model: Model, state: State): number {
  const [{ items, start }, clocks] = [model, clocksOf(model)];
  return hashOf(model, state, (slot) => {
    if (slot === ROOM || clocks.has(slot)) return start[slot]!;
    const isAbout = items[slot - LOCATIONS]?.fixed === false && state[slot] !== NOWHERE;
    if (!isAbout) return state[slot]!;
    return start[slot] === NOWHERE ? ELSEWHERE : start[slot]!;
  });
}

export class Novelty {
  private readonly states = new Set<number>();
  private readonly features = new Set<number>();
  private readonly clocks: ReadonlySet<number>;

  constructor(private readonly relaxation: Relaxation) {
    this.clocks = clocksOf(relaxation.model);
  }

  /** Whether no state has been met that differs by no more than a little time. From now on, one has. */
  isNew(state: State): boolean {
    const hash = hashOf(this.relaxation.model, state, (slot) =>
      this.clocks.has(slot) ? this.featureOf(state, slot) : state[slot]!,
    );
    return this.states.size < this.states.add(hash).size;
  }

  /**
   * For each group, whether an errand changes a slot to something that it has been in no other state
   * of the group. From now on, it has been. A clock would make every errand novel, so one counts
   * only if the errand ends by waiting for it or by winding it.
   */
  noveltiesOf(groups: readonly number[], before: State, { state, changed }: Errand): boolean[] {
    const features = changedSlots(before, state)
      .filter((slot) => !this.clocks.has(slot) || changed.includes(slot))
      .map((slot) => mix(mix(1, slot), this.featureOf(state, slot)));
    return groups.map((group) => {
      const { size } = this.features;
      for (const feature of features) this.features.add(mix(feature, group));
      return this.features.size > size;
    });
  }

  /** One floor is as good as another, unless the item starts there or a test looks for it there. */
  private featureOf(state: State, slot: number): number {
    const { facts, model } = this.relaxation;
    const value = state[slot]!;
    if (this.clocks.has(slot)) {
      const { low, high } = facts.rangeOf(slot, value);
      const distance = Math.min(value - low, high - value);
      return distance <= EXACT_TIME ? value : mix(low, Math.clz32(distance));
    }
    const thing = slot >= LOCATIONS && facts.where.things[slot - LOCATIONS];
    if (!thing || value < 0 || value === model.start[slot] || thing.tested.has(value)) return value;
    return value === state[ROOM] ? HERE : ELSEWHERE;
  }
}
