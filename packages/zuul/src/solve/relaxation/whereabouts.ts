import { HERE, type Model, NONE, NOWHERE, PLAYER } from "../../model/model.js";
import { LOCATIONS } from "../../model/state.js";
import { effectsOf, placementsIn, testsOf } from "../mentions.js";
import { FALSE, type Graph, TRUE } from "./graph.js";

/** What sight needs to know of light and lids. */
export interface Surroundings {
  lit(room: number): number;
  notShut(item: number): number;
}

/** The nodes about one item. */
export interface Thing {
  /** A fact: it has been put down, or moved to the player's feet, and so might be anywhere. */
  readonly astray: number;
  readonly inView: number;
  /** In view, and not somebody else's. */
  readonly inReach: number;
  /** Directly on the floor of the player's room. */
  readonly underfoot: number;
  /** Able to turn up in any room: held, astray, or in something that moves. */
  readonly roaming: number;
  /** The fact that it lies in each place, for those places where that has come up. */
  readonly at: Map<number, number>;
  /** That it is somewhere other than each place, for those that a test asks about. */
  readonly awayFrom: Map<number, number>;
  /** That it lies in each room, on the floor or in the furniture. */
  readonly within: Map<number, number>;
  /** The places, other than the player's hands, that some test looks for it in. */
  readonly tested: number[];
}

/** The nodes that say where the player and the items are, and what can be seen. */
export class Whereabouts {
  /** The fact that the player is in each room. */
  readonly rooms: readonly number[];
  readonly things: readonly Thing[];
  private readonly moved: ReadonlySet<number>;
  /** The items that some test looks for outside the player's hands. */
  private readonly sought = new Set<number>();

  constructor(
    private readonly model: Model,
    private readonly graph: Graph,
    private readonly surroundings: Surroundings,
  ) {
    this.rooms = model.rooms.map(() => graph.node());
    this.moved = new Set(effectsOf(model).flatMap(({ move }) => move.map(({ item }) => item)));
    this.things = model.items.map(() => {
      const astray = graph.node();
      const following = (): number => {
        const node = graph.node();
        graph.link(astray, node);
        return node;
      };
      const [inView, inReach, underfoot, roaming] = [
        following(),
        following(),
        following(),
        following(),
      ];
      const places = { at: new Map(), awayFrom: new Map(), within: new Map(), tested: [] };
      return { astray, inView, inReach, underfoot, roaming, ...places };
    });
    for (const { item, place } of placementsIn(testsOf(model))) {
      const { tested } = this.things[item]!;
      if (place >= 0 || place === HERE) this.sought.add(item);
      if (place >= 0 && !tested.includes(place)) tested.push(place);
    }
  }

  /** Puts each door in view from its rooms. Light must be ready to be asked about. */
  hangDoors(): void {
    this.model.items.forEach(({ doorOf }, item) => {
      const { inView, inReach } = this.things[item]!;
      for (const room of doorOf) {
        for (const node of [inView, inReach]) this.graph.link(this.seen(room), node);
      }
    });
  }

  /** The rooms from which an item can ever be seen, if it can never move. */
  anchorsOf(item: number): readonly number[] | undefined {
    const { model } = this;
    const { fixed, doorOf } = model.items[item]!;
    if (!fixed || this.moved.has(item)) return undefined;
    const place = model.start[LOCATIONS + item]!;
    if (place === PLAYER) return undefined;
    if (place === NOWHERE) return doorOf;
    return place < model.rooms.length ? [place] : this.anchorsOf(place - model.rooms.length);
  }

  /** Whether a test could come out better for an item's being put down. */
  isWatched(item: number): boolean {
    return this.sought.has(item) || this.things[item]!.awayFrom.size > 0;
  }

  held(item: number): number {
    return this.at(item, PLAYER);
  }

  /** The fact that an item is directly in a place. */
  at(item: number, place: number): number {
    const thing = this.things[item]!;
    let fact = thing.at.get(place);
    if (fact === undefined) {
      thing.at.set(place, (fact = this.graph.node()));
      for (const [other, away] of thing.awayFrom) if (other !== place) this.graph.link(fact, away);
      if (place !== NOWHERE) this.linkSight(item, place, fact);
    }
    return fact;
  }

  awayFrom(item: number, place: number): number {
    if (place === HERE) return TRUE;
    const thing = this.things[item]!;
    let away = thing.awayFrom.get(place);
    if (away === undefined) {
      thing.awayFrom.set(place, (away = this.graph.node()));
      this.graph.link(thing.astray, away);
      for (const [other, fact] of thing.at) if (other !== place) this.graph.link(fact, away);
    }
    return away;
  }

  /** That an item would be with a player who stood in this room. */
  near(item: number, room: number): number {
    if (this.model.items[item]!.doorOf.includes(room)) return TRUE;
    if (this.anchorsOf(item)?.includes(room) === false) return FALSE;
    return this.graph.any([this.things[item]!.roaming, this.within(item, room)]);
  }

  private within(item: number, room: number): number {
    const { within } = this.things[item]!;
    if (!within.has(room)) within.set(room, this.graph.node());
    return within.get(room)!;
  }

  private seen(room: number): number {
    return this.graph.all([this.rooms[room]!, this.surroundings.lit(room)]);
  }

  private linkSight(item: number, place: number, fact: number): void {
    const { graph, model } = this;
    const { inView, inReach, underfoot, roaming } = this.things[item]!;
    const holder = place < model.rooms.length ? NONE : place - model.rooms.length;
    if (place === PLAYER) {
      for (const node of [inView, inReach, roaming]) graph.link(fact, node);
    } else if (holder === NONE) {
      graph.link(fact, this.within(item, place));
      graph.link(graph.all([fact, this.rooms[place]!]), underfoot);
      for (const node of [inView, inReach]) graph.link(graph.all([fact, this.seen(place)]), node);
    } else {
      const { kind } = model.items[holder]!;
      const shown = graph.all([
        fact,
        kind === "supporter" ? TRUE : this.surroundings.notShut(holder),
      ]);
      const outer = this.things[holder]!;
      graph.link(graph.all([shown, outer.inView]), inView);
      if (kind !== "person") graph.link(graph.all([shown, outer.inReach]), inReach);
      const anchors = this.anchorsOf(holder);
      if (!anchors) graph.link(shown, roaming);
      for (const room of anchors ?? []) graph.link(shown, this.within(item, room));
    }
  }
}
