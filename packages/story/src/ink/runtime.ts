import type { Field } from "@games/internal";
import { argument } from "../arguments.js";
import type { Runtime } from "../runtime.js";
import type { Game, Variables } from "../story.js";
import { DECLARATIONS } from "./assemble.js";
import type { Luck } from "./built-ins.js";
import { type Landmark, findLandmarks, hash } from "./landmarks.js";
import { keepingOrigins } from "./memory.js";
import type { Position, Shown } from "./position.js";
import { type Program, jumpTo } from "./program.js";
import { readGame, writeGame } from "./save.js";
import { Turn } from "./turn.js";
import { type Operand, fromHost, mapValues, toHost } from "./values.js";

/** What to tell the writer about a turn that ran out of content. */
export function deadEndMessage({ home, frames }: Turn): string {
  const fix = frames.length > 1 ? "->-> to leave the tunnel" : "a choice, a divert or -> END";
  return `The story runs out of content in ${home.place}. It needs ${fix}.`;
}

/** Chance as the caller dictates it, for as many draws as there are outcomes. */
function dictated(outcomes: Field[] | undefined): Luck {
  return (count) => outcomes?.shift()?.integer(0, count - 1);
}

export class InkRuntime implements Runtime {
  readonly program: Program;
  /** The position before the story's first line. */
  readonly opening: Position;
  /** The knots and stitches, in no order. */
  readonly places: readonly string[];
  #landmarks: Map<string, Landmark[]> | undefined;

  constructor(program: Program, json: string) {
    this.program = program;
    const blank = {
      globals: Array<Operand>(program.globals.size).fill(0),
      counts: Array<number>(program.counters).fill(0),
      choicesMade: 0,
      seed: 0,
      lastRandom: 0,
    };
    const turn = new Turn(program, blank);
    const declarations = program.containers.get(DECLARATIONS);
    if (declarations) {
      turn.address = declarations.start;
      turn.run();
    }
    this.opening = { ...blank, globals: turn.globals, build: hash(json), offers: [] };
    this.places = [...program.containers.keys()].filter(
      (path) => path === program.containers.get(path)!.place && path !== DECLARATIONS,
    );
  }

  start(seed: number, vars?: Field, outcomes?: Field[]): Game {
    const from = { ...(vars ? this.#withVars(this.opening, vars) : this.opening), seed };
    return this.#run(new Turn(this.program, from, dictated(outcomes)));
  }

  choose(game: Game, choice: number, outcomes?: Field[]): Game {
    const turn = this.#nextTurn(game, dictated(outcomes));
    turn.take((game.position as Position).offers[choice]!);
    return this.#run(turn, game);
  }

  goTo(game: Game, place: string): Game {
    const turn = this.#nextTurn(game);
    turn.jump(jumpTo(this.program.containers.get(place)!));
    return this.#run(turn, game);
  }

  setVars(game: Game, vars: Field): Game {
    const position = this.#withVars(this.#positionOf(game), vars);
    return { ...game, vars: this.varsAt(position), position };
  }

  save(game: Game): object {
    this.#positionOf(game);
    this.#landmarks ??= findLandmarks(this.program);
    return writeGame(this.program, this.#landmarks, game);
  }

  load(save: Field): Game {
    this.#landmarks ??= findLandmarks(this.program);
    return this.#show(...readGame(this.program, this.#landmarks, this.opening, save));
  }

  varsAt({ globals }: Position): Variables {
    return mapValues(this.program.globals, (index) => toHost(this.program, globals[index]!));
  }

  #positionOf(game: Game): Position {
    const position = game.position as Position;
    if (position.build === this.opening.build) return position;
    return argument("game", game).fail(
      "it is from another story. After an edit, use saveGame and loadGame.",
    );
  }

  #withVars(position: Position, vars: Field): Position {
    const globals = position.globals.slice();
    for (const [name, field] of vars.only([...this.program.globals.keys()]).entries()) {
      const index = this.program.globals.get(name)!;
      globals[index] = keepingOrigins(fromHost(this.program, field), globals[index]);
    }
    return { ...position, globals };
  }

  #nextTurn(game: Game, luck?: Luck): Turn {
    const turn = new Turn(this.program, this.#positionOf(game), luck);
    turn.choicesMade++;
    return turn;
  }

  #run(turn: Turn, before?: Game): Game {
    const stop = turn.run();
    const { page, choices, offers, globals, counts, choicesMade, seed, lastRandom } = turn;
    const last = offers.at(-1);
    const scene = (last ? this.program.code[last.address]! : turn).home.knot;
    const game = this.#show(
      {
        scene,
        text: page.text,
        lines: page.lines,
        choices,
        ending: stop === "ending" ? turn.home.place : undefined,
      },
      { globals, counts, choicesMade, seed, lastRandom, build: this.opening.build, offers },
      before && this.#varsAfter(before, globals),
    );
    return stop === "dead-end" ? { ...game, error: deadEndMessage(turn) } : game;
  }

  /** A turn changes few variables, so this converts only those. */
  #varsAfter({ vars, position }: Game, globals: readonly Operand[]): Variables {
    const old = (position as Position).globals;
    if (old === globals) return vars;
    const next = { ...vars };
    this.program.globals.forEach((index, name) => {
      if (globals[index] !== old[index]) next[name] = toHost(this.program, globals[index]!);
    });
    return next;
  }

  #show(shown: Shown, position: Position, vars = this.varsAt(position)): Game {
    const { scene, text, lines, choices, ending } = shown;
    const over = choices.length === 0;
    const game = { scene, text, lines, choices, vars, over, seed: position.seed, position };
    return ending ? { ...game, ending } : game;
  }
}
