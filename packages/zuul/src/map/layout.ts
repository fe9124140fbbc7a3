// Rooms joined by compass exits form a level, drawn with north up: a step a cell at first, then
// stretched until the exits of its loops point the right way. Levels are then set beside the
// stairs, or whatever else leads to them, wherever they fit.

export interface Cell {
  x: number;
  y: number;
}

/** An exit between two of the rooms, which are numbered from 0. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly direction: string;
}

interface Step {
  readonly to: number;
  readonly offset: Readonly<Cell>;
  readonly isCompass: boolean;
}

const COMPASS: ReadonlyMap<string, Readonly<Cell>> = new Map([
  ["north", { x: 0, y: 1 }],
  ["south", { x: 0, y: -1 }],
  ["east", { x: 1, y: 0 }],
  ["west", { x: -1, y: 0 }],
  ["northeast", { x: 1, y: 1 }],
  ["northwest", { x: -1, y: 1 }],
  ["southeast", { x: 1, y: -1 }],
  ["southwest", { x: -1, y: -1 }],
]);

/** Where the level at the other end is put, if there is space. */
export const STAIRS: ReadonlyMap<string, Readonly<Cell>> = new Map([
  ["up", { x: 0, y: 1 }],
  ["down", { x: 0, y: -1 }],
]);

const EAST = { x: 1, y: 0 };
const AXES = ["x", "y"] as const;
/** A level that has not settled after this much stretching has an impossible geometry. */
const MOST_STRETCHES = 64;
/** Opening a row or column touches every room of a level, so it is done only so often. */
const MOST_OPENINGS = 200;

/** Which way a direction points on the page, if any. */
export function headingOf(direction: string): Readonly<Cell> | undefined {
  return COMPASS.get(direction) ?? STAIRS.get(direction);
}

const keyOf = ({ x, y }: Cell): string => `${x} ${y}`;

function stepsOf(rooms: number, links: readonly Link[]): Step[][] {
  const steps = Array.from({ length: rooms }, (): Step[] => []);
  for (const { from, to, direction } of links) {
    if (from === to) continue;
    const isCompass = COMPASS.has(direction);
    const { x, y } = headingOf(direction) ?? EAST;
    steps[from]!.push({ to, offset: { x, y }, isCompass });
    steps[to]!.push({ to: from, offset: { x: -x, y: -y }, isCompass });
  }
  return steps;
}

/** Cells in rings around the origin, each ring starting with those nearest to a wanted offset. */
function* around(wanted: Cell): Generator<Cell, never> {
  const cost = ({ x, y }: Cell): number =>
    Math.hypot(x - wanted.x, y - wanted.y) + (x !== 0 && y !== 0 ? 0.3 : 0);
  for (let radius = 1; ; radius++) {
    const ring: Cell[] = [];
    for (let along = -radius; along < radius; along++) {
      ring.push({ x: radius, y: along }, { x: -radius, y: -along });
      ring.push({ x: -along, y: radius }, { x: along, y: -radius });
    }
    yield* ring.sort((one, other) => cost(one) - cost(other));
  }
}

/** Moves rooms up or right until every exit points its own way, unless that cannot be done. */
function stretch(level: Map<number, Cell>, steps: readonly Step[][], axis: keyof Cell): void {
  const moved = new Map([...level].map(([room, cell]) => [room, cell[axis]]));
  for (let round = 0; round < MOST_STRETCHES; round++) {
    let isSettled = true;
    for (const [room, position] of moved) {
      for (const { to, offset, isCompass } of steps[room]!) {
        if (!isCompass || offset[axis] < 0 || moved.get(to)! >= position + offset[axis]) continue;
        moved.set(to, position + offset[axis]);
        isSettled = false;
      }
    }
    if (!isSettled) continue;
    for (const [room, cell] of level) cell[axis] = moved.get(room)!;
    return;
  }
}

/** Parts two rooms that share a cell by opening a new row or column, which keeps every bearing. */
function part(level: Map<number, Cell>, steps: Step[][], room: number, other: number): boolean {
  return AXES.some((axis) => {
    const line = new Set([room]);
    let pull = 0;
    for (const member of line) {
      for (const { to, offset, isCompass } of steps[member]!) {
        if (isCompass && offset[axis] === 0) line.add(to);
        else if (isCompass) pull += offset[axis];
      }
    }
    if (line.has(other)) return false;
    const [at, way] = [level.get(room)![axis], pull < 0 ? -1 : 1];
    for (const [member, cell] of level) {
      if (line.has(member) || (cell[axis] - at) * way > 0) cell[axis] += way;
    }
    return true;
  });
}

function separate(level: Map<number, Cell>, steps: Step[][]): void {
  let taken = new Map<string, number>();
  let openings = 0;
  for (const [room, cell] of level) {
    const other = taken.get(keyOf(cell));
    if (other !== undefined && openings++ < MOST_OPENINGS && part(level, steps, room, other)) {
      taken = new Map([...taken.values()].map((placed) => [keyOf(level.get(placed)!), placed]));
    }
    // Each further try leaps further, so that a crowd of rooms on one cell spreads out quickly.
    for (let leap = 1; taken.has(keyOf(cell)); leap++) cell[AXES[(room + leap) % 2]!] += leap;
    taken.set(keyOf(cell), room);
  }
}

function drawLevel(first: number, steps: Step[][]): Map<number, Cell> {
  const level = new Map([[first, { x: 0, y: 0 }]]);
  for (const [room, { x, y }] of level) {
    for (const { to, offset, isCompass } of steps[room]!) {
      if (isCompass && !level.has(to)) level.set(to, { x: x + offset.x, y: y + offset.y });
    }
  }
  for (const axis of AXES) stretch(level, steps, axis);
  separate(level, steps);
  return level;
}

/** A cell of its own for each room, with `y` growing to the north. */
export function layOut(rooms: number, links: readonly Link[]): Cell[] {
  const steps = stepsOf(rooms, links);
  const cells = new Map<number, Cell>();
  const taken = new Set<string>();
  const place = (first: number, beside: Cell, offsets: Iterator<Cell, never>): void => {
    const level = drawLevel(first, steps);
    const entrance = level.get(first)!;
    for (;;) {
      const offset = offsets.next().value;
      const shifted = ({ x, y }: Cell): Cell => ({
        x: x - entrance.x + beside.x + offset.x,
        y: y - entrance.y + beside.y + offset.y,
      });
      if ([...level.values()].some((cell) => taken.has(keyOf(shifted(cell))))) continue;
      for (const [room, cell] of level) cells.set(room, shifted(cell));
      for (const cell of level.values()) taken.add(keyOf(shifted(cell)));
      return;
    }
  };
  const islands = around(EAST);
  for (let room = 0; room < rooms; room++) {
    if (cells.has(room)) continue;
    place(room, { x: 0, y: 0 }, islands);
    const reached = new Set([room]);
    for (const from of reached) {
      for (const { to, offset } of steps[from]!) {
        if (!cells.has(to)) place(to, cells.get(from)!, around(offset));
        reached.add(to);
      }
    }
  }
  return Array.from({ length: rooms }, (_, room) => cells.get(room)!);
}
