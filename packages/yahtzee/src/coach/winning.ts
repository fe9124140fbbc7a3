// Playing to win. Each way of ending the turn leads to a spread of final totals; set against the
// spreads of the other players, that is a chance of winning, and the turn is solved for that
// chance. The spreads suppose that everyone plays for points afterwards. The player chooses afresh
// each turn, so with exact spreads it can only do better than that.
import type { Game } from "../game.js";
import { addUp } from "../scorecard.js";
import type { Forecaster } from "./forecaster.js";
import { type Spread, mix } from "./spread.js";
import type { State } from "./states.js";
import type { Turn } from "./turn.js";

const DEFAULT_MAX_STATES = 6400;

/** A win outweighs any points. Those only part moves that are equally likely to win. */
const WIN = 1e5;
const POINT = 1e-6;

/** A player's share of the win for each final total, with a tie split evenly. */
export class Shares {
  private readonly shares: Float64Array;

  constructor(rivals: readonly Spread[]) {
    const highest = Math.max(0, ...rivals.map(({ lowest, chances }) => lowest + chances.length));
    this.shares = new Float64Array(highest);
    const below = new Float64Array(rivals.length);
    // The chance that no rival is ahead and this many are level.
    const level = new Float64Array(rivals.length + 1);
    for (let total = 0; total < highest; total++) {
      level[0] = 1;
      for (let rival = 0; rival < rivals.length; rival++) {
        const { lowest, chances } = rivals[rival]!;
        const same =
          total >= lowest && total < lowest + chances.length ? chances[total - lowest]! : 0;
        level[rival + 1] = level[rival]! * same;
        for (let count = rival; count > 0; count--)
          level[count] = level[count]! * below[rival]! + level[count - 1]! * same;
        level[0] *= below[rival]!;
        below[rival]! += same;
      }
      for (let count = 0; count < level.length; count++)
        this.shares[total]! += level[count]! / (count + 1);
    }
  }

  /** The chance of winning with these points in hand, and that spread to come. */
  chance(points: number, { lowest, chances }: Spread): number {
    const { shares } = this;
    const start = points + lowest;
    let chance = 0;
    for (let at = 0; at < chances.length; at++) {
      chance += start + at < shares.length ? chances[at]! * shares[start + at]! : chances[at]!;
    }
    return chance;
  }
}

/**
 * Plans the current player's turn to win. What it returns gives the spread of each player's final
 * total under that plan.
 */
export function planToWin(
  game: Game,
  forecaster: Forecaster,
  turn: Turn,
  maxStates = DEFAULT_MAX_STATES,
): () => Spread[] {
  const { table } = forecaster;
  const { states } = table;
  forecaster.tidy();
  const seats = game.players.map(({ card }) => ({
    state: states.of(card),
    total: addUp(states.rules, card).total,
  }));
  const own = seats[game.current]!;

  // The player to move has first call on the states, since it must tell close moves apart.
  const forecast = forecaster.within(maxStates / 2, own.state);
  const eachRival = (maxStates - forecast.cost) / (seats.length - 1);
  const rivals = seats.toSpliced(game.current, 1).map(({ state, total }) => {
    const { lowest, chances } = forecaster.within(eachRival, state).spreadFrom(state);
    return { lowest: lowest + total, chances };
  });

  const spreads = new Map<State, Spread>();
  const spreadFrom = (next: State): Spread =>
    spreads.get(next) ?? spreads.set(next, forecast.spreadFrom(next)).get(next)!;
  const shares = new Shares(rivals);
  turn.plan(
    own.state,
    (gain, next) =>
      WIN * shares.chance(own.total + gain, spreadFrom(next)) +
      POINT * (gain + table.expected(next)),
  );

  return () => {
    const parts = turn.endings(game).map(({ gain, next, chance }) => ({
      spread: spreadFrom(next),
      gain: own.total + gain,
      chance,
    }));
    return rivals.toSpliced(game.current, 0, mix(parts));
  };
}

/** One player's chance of winning, given the spread of everyone's final total. */
export function chanceOfWinning(finalTotals: readonly Spread[], player: number): number {
  return Math.min(1, new Shares(finalTotals.toSpliced(player, 1)).chance(0, finalTotals[player]!));
}
