import { describe } from "@games/internal";
import { StoryError } from "../../errors.js";
import {
  type Script,
  type ShownChoice,
  type ShownInput,
  type ShownScene,
  type Turn,
  deadEnd,
  followChoice,
  followText,
  showScene,
} from "../../typed/script.js";
import type { Arrival, Explorer, Survey } from "../explorer.js";
import type { Step } from "../report.js";
import { Reads, type Values } from "./reads.js";
import { Sightings } from "./sightings.js";

interface State {
  readonly scene: string;
  readonly vars: Values;
}

/** A list that grows with every answer would fill the memory long before the budget was spent. */
const MOST_GROWTH = 2_000;
/** How many of each scene's first runs are repeated, to catch one that rolls its own dice. */
const RUNS_TO_REPEAT = 16;

function failure(scene: string, where: string, step: Step, error: unknown): Arrival<State> {
  if (!(error instanceof StoryError)) throw error;
  return { kind: "error", scene, where, step, message: error.message };
}

/** All that a scene returned, to compare two runs. */
function fingerprint({ text, ending, choices }: ShownScene): string {
  const targets = choices.map(({ field }) => describe(field.get("to").value));
  return [
    text,
    ending,
    ...targets,
    ...choices.map(({ label, isOffered }) => isOffered && label),
  ].join();
}

/** Explores a story of scene functions. */
export class TypedExplorer implements Explorer<State> {
  private readonly reads: Reads;
  private readonly longestKey: number;
  private readonly runs = new Map<string, number>();
  private readonly gaps = new Set<string>();
  private sightings = new Sightings();

  constructor(private readonly script: Script) {
    this.reads = new Reads(script.scenes.keys(), Object.keys(script.vars));
    this.longestKey = JSON.stringify(script.vars).length + MOST_GROWTH;
  }

  start(): Arrival<State>[] {
    this.sightings = new Sightings();
    return this.arrive(this.script.start, Object.values(this.script.vars), "");
  }

  *next(state: State): Generator<Arrival<State>> {
    const { choices, input } = this.show(state);
    if (input) yield* this.enter(state, input);
    let offered = 0;
    for (const [index, choice] of choices.entries()) {
      if (choice.isOffered)
        yield* this.choose(state, `${state.scene}.choices[${index}]`, choice, offered++);
    }
  }

  covered(): number {
    return this.sightings.count;
  }

  refine(): boolean {
    return this.reads.refine();
  }

  survey(): Survey {
    const { script, sightings } = this;
    const content = sightings.content([...script.scenes.keys()]);
    return { content, gaps: [...this.gaps], start: script.start, links: sightings.links() };
  }

  private show({ scene, vars }: State): ShownScene {
    const run = (): ShownScene => showScene(this.script, scene, this.reads.watch(scene, vars));
    const shown = run();
    const runs = this.runs.get(scene) ?? 0;
    if (runs < RUNS_TO_REPEAT) {
      this.runs.set(scene, runs + 1);
      if (fingerprint(run()) !== fingerprint(shown)) {
        const advice = "Leave luck to a choice's `chance`.";
        this.gaps.add(
          `The scene ${describe(scene)} gave two results for the same variables. ${advice}`,
        );
      }
    }
    return shown;
  }

  private choose(from: State, where: string, choice: ShownChoice, index: number): Arrival<State>[] {
    const { label } = choice;
    const step = { choice: index, label };
    let turns;
    try {
      this.reads.watch(from.scene, from.vars);
      turns = followChoice(this.script, choice);
    } catch (error) {
      return [failure(from.scene, where, step, error)];
    }
    const take = (turn: Turn, taken: Step, dashed: boolean): Arrival<State>[] => {
      this.sightings.noteLink(where, { from: from.scene, to: turn.to, label, dashed });
      return this.follow(from, turn, taken);
    };
    if (!Array.isArray(turns)) return take(turns, step, false);
    return turns.flatMap((turn, outcome) =>
      turn.weight > 0 ? take(turn, { ...step, outcomes: [outcome] }, true) : [],
    );
  }

  private enter(from: State, input: ShownInput): Arrival<State>[] {
    const where = `${from.scene}.input`;
    const arrivals = input.examples.flatMap((example) => {
      let turn;
      try {
        this.reads.watch(from.scene, from.vars);
        turn = followText(this.script, input, example);
      } catch (error) {
        return [failure(from.scene, where, example, error)];
      }
      if (typeof turn === "string") return [];
      this.sightings.noteLink(where, { from: from.scene, to: turn.to, label: input.prompt });
      return this.follow(from, turn, example);
    });
    if (arrivals.length === 0)
      this.gaps.add(`The input of ${describe(from.scene)} has no example that it accepts.`);
    return arrivals;
  }

  private follow(from: State, { to, set }: Turn, step: Step): Arrival<State>[] {
    return this.arrive(to, this.reads.follow(from.scene, to, from.vars, set), step);
  }

  private arrive(scene: string, vars: Values, step: Step): Arrival<State>[] {
    const state = { scene, vars };
    let shown;
    try {
      shown = this.show(state);
    } catch (error) {
      this.sightings.noteScene(scene, []);
      return [failure(scene, scene, step, error)];
    }
    this.sightings.noteScene(scene, shown.choices);
    const where = scene;
    if (shown.ending) return [{ kind: "ending", scene, where, step, ending: shown.ending }];
    const message = deadEnd(scene, shown);
    if (message) return [{ kind: "dead-end", scene, where, step, message }];

    const key = this.reads.key(scene, vars);
    if (key.length <= this.longestKey)
      return [{ kind: "question", scene, where, step, state, key }];
    this.gaps.add(`The variables at ${describe(scene)} grew by over ${MOST_GROWTH} characters.`);
    return [];
  }
}
