// The recorded games of Brockbank and Vul (2024), and how a bot is scored on them.
import { classic } from "../src/index.js";
import { boardOf } from "../src/bots/board.js";
import { Champion } from "../src/bots/champion/champion.js";
import {
  PRIOR_SITUATIONS,
  type Prior,
  priorSituation,
  stepOf,
} from "../src/bots/champion/prior.js";
import { History } from "../src/bots/history.js";
import { Memory } from "../src/bots/strategy.js";
import { payoffsOf } from "../src/payoffs.js";

/** Where real games are decided. */
export const EARLY_ROUNDS = 30;
/** The prior matters until the champion knows the player, so it is fitted to openings. */
const FITTED_ROUNDS = 60;
/** Each step starts with this count, which keeps rare situations near even odds. */
const SMOOTHING = 3;
const LETTERS = "PSR";

const payoffs = payoffsOf(classic);

/** A game's rounds, as indexes of moves: the recorded bot's, then the person's. */
export type HumanGame = readonly (readonly [ours: number, theirs: number])[];

/** Points a round, averaged over games: in the whole game, and in its early rounds. */
export interface ReplayScore {
  readonly whole: number;
  readonly early: number;
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function parseHumanGames(json: string): HumanGame[] {
  const { games } = JSON.parse(json) as { games: { a: string; b: string }[] };
  return games.map(({ a, b }) =>
    [...a].map((letter, round) => [LETTERS.indexOf(b[round]!), LETTERS.indexOf(letter)] as const),
  );
}

/** The log-odds of each step in each situation, centred, to two decimal places. */
export function fitPrior(games: readonly HumanGame[]): Prior {
  const counts = Array.from({ length: PRIOR_SITUATIONS }, () => [SMOOTHING, SMOOTHING, SMOOTHING]);
  for (const game of games) {
    const history = new History();
    for (const [ours, theirs] of game.slice(0, FITTED_ROUNDS)) {
      if (history.rounds > 0) {
        counts[priorSituation(payoffs, history)]![stepOf(payoffs, theirs, history.theirs(1))]!++;
      }
      history.add(ours, theirs);
    }
  }
  return counts.map((row) => {
    const logs = row.map(Math.log);
    return logs.map((log) => Math.round(100 * (log - mean(logs))) / 100 + 0);
  });
}

/** What a fresh champion's move is worth against the person's in each round, exactly. */
export function replay(game: HumanGame, prior: Prior): ReplayScore {
  const history = new History();
  const champion = new Champion({ board: boardOf(payoffs), history, memory: new Memory() }, prior);
  const points = game.map(([ours, theirs]) => {
    const worth = champion
      .plan()
      .reduce((sum, chance, move) => sum + chance * payoffs.of(move, theirs), 0);
    champion.learn(ours, theirs);
    history.add(ours, theirs);
    return worth;
  });
  return { whole: mean(points), early: mean(points.slice(0, EARLY_ROUNDS)) };
}

/** Each game's score, with a prior fitted only to the games of the other folds. */
export function crossValidate(games: readonly HumanGame[], folds: number): ReplayScore[] {
  const priors = Array.from({ length: folds }, (_, fold) =>
    fitPrior(games.filter((_, index) => index % folds !== fold)),
  );
  return games.map((game, index) => replay(game, priors[index % folds]!));
}
