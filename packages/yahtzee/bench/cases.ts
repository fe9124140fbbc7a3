// What is timed. Each case runs alone in a new process, and imports the built package itself, so
// that its start is cold and its peak memory is its own.
import { pathToFileURL } from "node:url";
import { createRng } from "@games/rng";
import type { Game } from "@games/yahtzee";
import type { Coach, Position, createCoach } from "@games/yahtzee/coach";

/** Milliseconds on the clock, and of processor time on all threads. A busy machine moves the first. */
export interface Time {
  readonly clock: number;
  readonly cpu: number;
}

async function time(work: () => unknown): Promise<Time> {
  const [startedAt, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  return { clock: performance.now() - startedAt, cpu: (user + system) / 1000 };
}

const positionIn = ({ players, current, dice, rollsLeft }: Game): Position => ({
  card: players[current]!.card,
  dice,
  rollsLeft,
});

/** Every decision of some seeded games, in which optimal and easy players take turns. */
async function decisions(coach: Coach, games: number, seats: number): Promise<Game[]> {
  const { newGame, play, simpleMove } = await import("@games/yahtzee");
  const { random } = createRng("bench");
  const players = Array.from({ length: seats }, (_, seat) => `Player ${seat + 1}`);
  const met: Game[] = [];
  for (let played = 0; played < games; played++) {
    for (let game = newGame({ players, rules: coach.rules }); !game.over;) {
      if (game.dice.length > 0) met.push(game);
      const isEasy = (game.current + played) % 2 === 1;
      game = play(
        game,
        isEasy ? simpleMove(game) : coach.advise(positionIn(game))[0]!.move,
        random,
      );
    }
  }
  return met;
}

function checkMean(mean: number): void {
  if (Math.abs(mean - 254.5877287) > 1e-6) throw new Error(`The solver found ${mean}`);
}

/** The slowest of the moves. A coach that forgets is loaded afresh, and remembers no earlier move. */
const slowestMove = (games: number, seats: number, forgets: boolean) => async () => {
  const { createCoach, loadCoach } = await import("@games/yahtzee/coach");
  const bytes = createCoach().save();
  const times: Time[] = [];
  for (const game of await decisions(createCoach(), games, seats)) {
    if (forgets && (game.rollsLeft < 2 || game.current > 0)) continue;
    const coach = forgets ? loadCoach(bytes) : createCoach();
    times.push(await time(() => coach.bestMove(game)));
  }
  return {
    clock: Math.max(...times.map(({ clock }) => clock)),
    cpu: Math.max(...times.map(({ cpu }) => cpu)),
  };
};

/** The folder of a built checkout of another version, to time its distribution beside this one's. */
const { GAMES_BASELINE } = process.env;

async function baselineDistribution(): Promise<Time> {
  const { href } = pathToFileURL(`${GAMES_BASELINE!}/packages/yahtzee/dist/coach.js`);
  const coach = ((await import(href)) as { createCoach: typeof createCoach }).createCoach();
  return time(() => coach.distribution({}));
}

export const CASES: Readonly<Record<string, () => Promise<Time>>> = {
  async "plain solver, official"() {
    const { plainSolve } = await import("../test/plain-solver.js");
    return time(() => checkMean(plainSolve("official")));
  },
  async "solve, official"() {
    const { solve } = await import("@games/yahtzee/coach");
    return time(() => checkMean(solve("official").expected({})));
  },
  async "solve, official, without WebAssembly"() {
    Reflect.deleteProperty(globalThis, "WebAssembly");
    const { solve } = await import("@games/yahtzee/coach");
    return time(() => checkMean(solve("official").expected({})));
  },
  async "solve, house rules"() {
    const { defineRules } = await import("@games/yahtzee");
    const { solve } = await import("@games/yahtzee/coach");
    const rules = defineRules({ name: "house", upperBonus: { threshold: 70, points: 50 } });
    return time(() => solve(rules));
  },
  async "solve, yatzy"() {
    const { solve } = await import("@games/yahtzee/coach");
    return time(() => solve("yatzy"));
  },
  "import and first advice": () =>
    time(async () => {
      const { createCoach } = await import("@games/yahtzee/coach");
      createCoach().advise({ card: {}, dice: [1, 1, 2, 5, 6], rollsLeft: 2 });
    }),
  async "later advice, mean"() {
    const coach = (await import("@games/yahtzee/coach")).createCoach();
    const positions = (await decisions(coach, 100, 2)).map(positionIn);
    const { clock, cpu } = await time(() => positions.forEach(coach.advise));
    return { clock: clock / positions.length, cpu: cpu / positions.length };
  },
  async "distribution, empty card"() {
    const coach = (await import("@games/yahtzee/coach")).createCoach();
    return time(() => coach.distribution({}));
  },
  ...(GAMES_BASELINE && { "distribution, baseline": baselineDistribution }),
  async "advice for 300, empty card"() {
    const coach = (await import("@games/yahtzee/coach")).createCoach();
    return time(() => coach.advise({ card: {}, dice: [1, 1, 2, 5, 6], rollsLeft: 2, target: 300 }));
  },
  "slowest move, 10 games of 2": slowestMove(10, 2, false),
  "slowest move, 2 games of 6": slowestMove(2, 6, false),
  "slowest move, 2 games of 2, a new coach each turn": slowestMove(2, 2, true),
};
