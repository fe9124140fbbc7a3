/**
 * The states that wait to be expanded, and which of them goes next.
 *
 * It starts breadth first, which closes most stories and finds short paths in the others. In a story
 * too large for that, the waiting states are mostly alike. So it then follows up whatever showed new
 * content, and otherwise gives each place in the story an equal turn.
 */
export class Frontier<State> {
  private readonly waiting: (State | undefined)[] = [];
  private oldest = 0;
  private readonly novel: number[] = [];
  private readonly byPlace = new Map<string, number[]>();
  private places = this.byPlace.entries();
  private turns = 0;

  add(id: number, state: State, where: string, isNovel: boolean): void {
    while (this.waiting.length < id) this.waiting.push(undefined);
    this.waiting.push(state);
    if (isNovel) this.novel.push(id);
    const neighbours = this.byPlace.get(where);
    if (neighbours) neighbours.push(id);
    else this.byPlace.set(where, [id]);
  }

  /** The next state and its id, or nothing when none is left. */
  take(isBreadthFirst: boolean): [id: number, state: State] | undefined {
    for (;;) {
      const id = isBreadthFirst ? this.nextOldest() : (this.novel.pop() ?? this.nextByPlace());
      if (id === undefined) return undefined;
      const state = this.waiting[id];
      this.waiting[id] = undefined;
      if (state !== undefined) return [id, state];
    }
  }

  private nextOldest(): number | undefined {
    return this.oldest < this.waiting.length ? this.oldest++ : undefined;
  }

  private nextByPlace(): number | undefined {
    let turn = this.places.next();
    if (turn.done) turn = (this.places = this.byPlace.entries()).next();
    if (turn.done) return undefined;
    const [where, ids] = turn.value;
    if (ids.length === 1) this.byPlace.delete(where);

    // The newest state digs deeper, and one from anywhere in the list keeps the search varied.
    const scatter = Math.imul(++this.turns, 0x9e3779b1) >>> 0;
    const last = ids.length - 1;
    const index = scatter < 2 ** 31 ? last : (scatter >>> 7) % ids.length;
    [ids[index], ids[last]] = [ids[last]!, ids[index]!];
    return ids.pop();
  }
}
