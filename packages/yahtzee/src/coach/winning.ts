// Playing to win. Each way of ending the turn leads to a spread of final totals; set against the
// spreads of the other players, that is a chance of winning, and the turn is solved for that
// chance. The spreads suppose that everyone plays for points afterwards. The player chooses afresh
// each turn, so with exact spreads it can only do better than that.
import { type AnyGame, contenders } from "../game.js";
import { addUp } from "../scorecard.js";
import type { Entry } from "./entries.js";
import type { Forecaster } from "./forecaster.js";
import { CERTAIN, type PlanForChance, type Planner } from "./planner.js";
import { type Spread, certain, mix } from "./spread.js";
import type { State } from "./states.js";

const DEFAULT_MAX_STATES = 6400;

/** A win outweighs any points. Those only part moves that are equally likely to win. */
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

/** A turn that is planned to win. */
export interface PlanToWin extends PlanForChance {
  /** The spread of the final total of each player who has not resigned, under this plan. */
  readonly finalTotals: () => Spread[];
}

export function planToWin(
  game: AnyGame,
  forecaster: Forecaster,
  planner: Planner,
  maxStates = DEFAULT_MAX_STATES,
): PlanToWin {
  const { table } = forecaster;
  const { states } = table;
  forecaster.tidy();
  const playing = contenders(game);
  const seats = playing.map((player) => {
    const { card } = game.players[player]!;
    return { state: states.of(card), total: addUp(states.book, card).total };
  });
  const ownSeat = playing.indexOf(game.current);
  const own = seats[ownSeat]!;

  // The player to move has first call on the states, since it must tell close moves apart.
  const forecast = forecaster.within(maxStates / 2, own.state);
  const eachRival = (maxStates - forecast.cost) / (seats.length - 1);
  const rivals = seats.toSpliced(ownSeat, 1).map(({ state, total }) => {
    const { spreadFrom, isExact } = forecaster.within(eachRival, state);
    const { lowest, chances } = spreadFrom(state);
    return { lowest: lowest + total, chances, isExact };
  });

  // A box that wins the game counts as more points than any rival can reach.
  const unbeatable = certain(Math.max(0, ...rivals.map((one) => one.lowest + one.chances.length)));
  const spreads = new Map<State, Spread>();
  const spreadAfter = ({ wins }: Entry, next: State): Spread => {
    if (wins) return unbeatable;
    return spreads.get(next) ?? spreads.set(next, forecast.spreadFrom(next)).get(next)!;
  };
  const shares = new Shares(rivals);
  const turn = planner.plan(
    own.state,
    (gain, next, entry) =>
      CERTAIN * shares.chance(own.total + gain, spreadAfter(entry, next)) +
      POINT * (gain + table.expected(next)),
  );

  const finalTotals = (): Spread[] => {
    const parts = planner.endings(game).map(({ entry, gain, next, chance }) => ({
      spread: spreadAfter(entry, next),
      gain: own.total + gain,
      chance,
    }));
    return [...rivals.slice(0, ownSeat), mix(parts), ...rivals.slice(ownSeat)];
  };
  return { turn, finalTotals, isExact: [forecast, ...rivals].every(({ isExact }) => isExact) };
}

/** One player's chance of winning, given the spread of everyone's final total. */
export function chanceOfWinning(finalTotals: readonly Spread[], player: number): number {
  return Math.min(1, new Shares(finalTotals.toSpliced(player, 1)).chance(0, finalTotals[player]!));
}
