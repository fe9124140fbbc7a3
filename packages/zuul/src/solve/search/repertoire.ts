// The actions that look as if they would do something in a state, found without going through all
// that could be typed. A search that proves nothing may use these in place of `actionsIn`.
import type { Action, Model, ModelRule } from "../../model/model.js";
import { HERE, NONE, PLAYER } from "../../model/numbers.js";
import { LOCATIONS, ROOM, type State } from "../../model/state.js";
import { ALWAYS, type Test } from "../../model/test.js";
import { holds, itemsInView } from "../../rules/senses.js";
import { DROP } from "../../rules/verbs.js";
import { timedSlotsOf } from "../analysis/clocks.js";
import { atomsOf, itemOf, slotsWrittenBy, testsIn, writtenBy } from "../analysis/footprint.js";
import { isHindrance, upshotOf } from "../analysis/moves.js";
import { type Operation, idlersOf, operationsOf } from "../analysis/operations.js";
import { placesOf } from "../analysis/places.js";
import type { Simulator } from "./simulator.js";

/** What an action comes to: the rule that replaces it, or else its own operation. */
export type Reaction = ModelRule | Operation;

/** Where a reaction is worth trying for: in each room, in any one, or wherever the item it drops is wanted. */
export type Setting =
  | { readonly kind: "each" }
  | { readonly kind: "any" }
  | { readonly kind: "walk"; readonly to: number }
  | { readonly kind: "drop"; readonly item: number };

interface Entry {
  readonly operation: Operation;
  /** It does nothing unless this holds, which is quicker to ask than what it would do. */
  readonly trigger: Test;
  /** What to type, if that names nothing but the item that it is listed under. */
  readonly plain: Action | undefined;
}

/** The first of an operation's actions whose nouns are all in view. */
function typedAs({ alike }: Operation, inView: readonly number[]): Action | undefined {
  return alike.find(({ items }) => items.every((it) => inView.includes(it)))?.action;
}

/** An item that must be in hand or on the floor for a test to hold, or `NONE`. */
function anchorOf(test: Test): number {
  if (test.kind === "placed") return [PLAYER, HERE].includes(test.place) ? test.item : NONE;
  const anchors = "tests" in test ? test.tests.map(anchorOf) : [];
  if (test.kind === "all") return anchors.find((it) => it !== NONE) ?? NONE;
  return new Set(anchors).size === 1 ? anchors[0]! : NONE;
}

export class Repertoire {
  private readonly model: Model;
  /** An entry is under its first noun, or else the rooms where it can work, or an item that it needs. */
  private readonly byNoun: Entry[][];
  private readonly byRoom: Entry[][];
  private readonly byAnchor: Entry[][];
  private readonly anywhere: Entry[] = [];
  private readonly settings = new Map<Reaction, Setting>();
  private readonly written = new Map<Reaction, number[]>();

  constructor(private readonly simulator: Simulator) {
    const model = (this.model = simulator.model);
    this.byNoun = model.items.map(() => []);
    this.byRoom = model.rooms.map(() => []);
    this.byAnchor = model.items.map(() => []);
    for (const operation of operationsOf(model)) {
      if (isHindrance(model, operation)) continue;
      const useful = [...operation.before, ...operation.instead].filter(simulator.isOfUse);
      const [first] = operation.alike;
      const plain = first?.items.every((it) => it === operation.items[0])
        ? first.action
        : undefined;
      for (const trigger of operation.isFutile ? useful.map(({ test }) => test) : [ALWAYS])
        for (const list of this.listsFor(operation, trigger))
          list.push({ operation, trigger, plain });
    }
  }

  /** `isWanted` is asked about each reaction that could be had, and may pass it over. */
  actionsIn(
    state: State,
    isWanted?: (reaction: Reaction) => boolean,
    items: Iterable<number> = this.model.items.keys(),
  ): Action[] {
    const { model } = this;
    const room = state[ROOM]!;
    const inView = model.world.twoWordParser ? [] : itemsInView(model, state);
    const lists = [this.byRoom[room]!, this.anywhere];
    for (const item of items) {
      const place = state[LOCATIONS + item];
      if (place === PLAYER || place === room) lists.push(this.byAnchor[item]!);
      if (inView.includes(item)) lists.push(this.byNoun[item]!);
    }
    const actions: Action[] = [];
    for (const list of lists) {
      for (const { operation, trigger, plain } of list) {
        if (trigger !== ALWAYS && !holds(model, state, trigger)) continue;
        const action = plain ?? typedAs(operation, inView);
        if (!action || actions.includes(action)) continue;
        const reaction = upshotOf(model, state, operation, this.simulator.isOfUse);
        if (reaction && isWanted?.(reaction) !== false) actions.push(action);
      }
    }
    return actions;
  }

  /** The actions that can move one of these items. */
  actionsOn(state: State, items: readonly number[]): Action[] {
    const isMoving = (reaction: Reaction): boolean => {
      if (!this.written.has(reaction))
        this.written.set(reaction, slotsWrittenBy(this.model, reaction.changes));
      return this.written.get(reaction)!.some((slot) => items.includes(slot - LOCATIONS));
    };
    return this.actionsIn(state, isMoving, items);
  }

  /** An action that does nothing but take a move, if one comes to mind. */
  idlerIn(state: State): Action | undefined {
    const { model, simulator } = this;
    return idlersOf(model).find((it) => !upshotOf(model, state, it, simulator.isOfUse))?.action;
  }

  settingOf(reaction: Reaction): Setting {
    let setting = this.settings.get(reaction);
    if (!setting) this.settings.set(reaction, (setting = this.classify(reaction)));
    return setting;
  }

  private classify(reaction: Reaction): Setting {
    const { model } = this;
    const writes = reaction.changes.flatMap((it) => writtenBy(model, it));
    const isRuled = "after" in reaction && reaction.before.length + reaction.after.length > 0;
    if (!isRuled && writes.length === 1 && writes[0]!.slot === ROOM)
      return { kind: "walk", to: writes[0]!.place };
    if (writes.some(({ slot }) => slot === ROOM)) return { kind: "each" };
    if (isRuled && reaction.action.verb !== DROP) return { kind: "each" };
    const [first] = writes;
    const item = first ? itemOf(model, first.slot) : NONE;
    const isDrop =
      first?.place === HERE && writes.every(({ slot }) => itemOf(model, slot) === item);
    if (isDrop) return { kind: "drop", item };
    const asksWhere = testsIn(reaction.changes)
      .flatMap(atomsOf)
      .some((it) => it.kind === "at" || ("place" in it && it.place === HERE));
    const tellsWhere = writes.some(
      ({ slot, place }) => place === HERE || timedSlotsOf(model).has(slot),
    );
    return { kind: asksWhere || tellsWhere ? "each" : "any" };
  }

  private listsFor({ room, items }: Operation, trigger: Test): Entry[][] {
    if (items.length > 0) return [this.byNoun[items[0]!]!];
    const rooms = room === NONE ? placesOf(this.model).roomsWhere(trigger) : [room];
    return (
      rooms?.map((it) => this.byRoom[it]!) ?? [this.byAnchor[anchorOf(trigger)] ?? this.anywhere]
    );
  }
}
