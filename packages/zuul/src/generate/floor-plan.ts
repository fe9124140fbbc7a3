// A house grows on a grid, one wing after another. A wing is entered by a single door from an
// older wing, and its loops stay inside it, so no door can be walked around.
import type { Chance } from "./chance.js";

const COMPASS = [
  { direction: "north", back: "south", x: 0, y: 1 },
  { direction: "south", back: "north", x: 0, y: -1 },
  { direction: "east", back: "west", x: 1, y: 0 },
  { direction: "west", back: "east", x: -1, y: 0 },
] as const;

type Heading = (typeof COMPASS)[number];

/** One in this many walls between rooms of a wing is opened, to make a loop. */
const WALLS_PER_LOOP = 3;

export interface Cell {
  readonly x: number;
  readonly y: number;
  /** Wings are numbered in an order in which they can be opened. */
  readonly wing: number;
}

/** A way between two rooms, which runs in both directions. */
export interface Passage {
  readonly from: number;
  readonly to: number;
  readonly heading: Heading;
  /** The wing that this passage is the door of. */
  readonly opens?: number;
}

export interface FloorPlan {
  /** The rooms, oldest first. Play starts in the first, and the last is in the last wing. */
  readonly cells: readonly Cell[];
  readonly passages: readonly Passage[];
}

interface Wall {
  readonly from: number;
  readonly heading: Heading;
}

class House implements FloorPlan {
  readonly cells: Cell[] = [];
  readonly passages: Passage[] = [];
  private readonly roomAt = new Map<string, number>();
  /** For each wing, the walls that have not yet been tried. */
  private readonly walls: Wall[][] = [];

  constructor(private readonly chance: Chance) {
    this.addRoom({ x: 0, y: 0, wing: 0 });
  }

  /** Builds a room on to the newest wing that has space, as the first of a new wing if asked. */
  extend(isNewWing: boolean): void {
    const { from, heading } = this.outerWall();
    const { x, y, wing } = this.cells[from]!;
    const opens = isNewWing ? this.walls.length : undefined;
    this.passages.push({ from, to: this.cells.length, heading, opens });
    this.addRoom({ x: x + heading.x, y: y + heading.y, wing: opens ?? wing });
  }

  /** Opens some of the walls inside wings, and at least one if there is any. */
  addLoops(): void {
    const joined = new Set(this.passages.map(({ from, to }) => `${from} ${to}`));
    const inner = this.cells.flatMap(({ wing }, from) =>
      COMPASS.flatMap((heading) => {
        const to = this.beyond({ from, heading }) ?? -1;
        const isInner = to > from && this.cells[to]!.wing === wing && !joined.has(`${from} ${to}`);
        return isInner ? { from, to, heading } : [];
      }),
    );
    const loops = this.chance.shuffle(inner).slice(0, Math.ceil(inner.length / WALLS_PER_LOOP));
    this.passages.push(...loops);
  }

  private addRoom(cell: Cell): void {
    const from = this.cells.push(cell) - 1;
    this.roomAt.set(`${cell.x} ${cell.y}`, from);
    (this.walls[cell.wing] ??= []).push(...COMPASS.map((heading) => ({ from, heading })));
  }

  private beyond({ from, heading }: Wall): number | undefined {
    const { x, y } = this.cells[from]!;
    return this.roomAt.get(`${x + heading.x} ${y + heading.y}`);
  }

  private outerWall(): Wall {
    for (;;) {
      const walls = this.walls.findLast((untried) => untried.length > 0)!;
      const [wall] = walls.splice(this.chance.below(walls.length), 1);
      if (this.beyond(wall!) === undefined) return wall!;
    }
  }
}

/** A house of so many rooms, in one more wing than it has doors. It needs `doors < rooms`. */
export function drawFloorPlan(rooms: number, doors: number, chance: Chance): FloorPlan {
  const house = new House(chance);
  const wingOf = (room: number): number => Math.floor((room * (doors + 1)) / rooms);
  for (let room = 1; room < rooms; room++) house.extend(wingOf(room) > wingOf(room - 1));
  house.addLoops();
  return house;
}
