import { type Setting } from "./strategy.js";

/**
 * A bound on how often a player with no habits is told of one. It is loose, because the tests
 * overlap: in simulation that happens in about one game in fifty.
 */
const FALSE_ALARMS = 0.3;
const MOST_HABITS = 3;

/** Something that a player does more often than chance would. */
export interface Habit {
  /** A sentence for that player: `"After a win, you play the same move again."` */
  readonly text: string;
  /** How many times they did it. */
  readonly times: number;
  /** How many times they could have. */
  readonly outOf: number;
  /** How many times a player who chose at random would have, on average. */
  readonly expected: number;
}

/** Each test looks at the round this many rounds ago. */
interface Occasion {
  readonly words: string;
  readonly holds: (ago: number) => boolean;
}

interface Reaction {
  readonly words: string;
  readonly fits: (move: number, ago: number) => boolean;
}

interface Finding {
  readonly habit: Habit;
  /** The rounds in which it showed. */
  readonly agos: readonly number[];
  /** Minus the logarithm of a bound on the chance of so many by luck. */
  readonly evidence: number;
}

function occasionsOf({ board: { payoffs }, history }: Setting): Occasion[] {
  const after = (words: string, holds: (before: number) => boolean): Occasion => ({
    words: `After ${words}, you`,
    holds: (ago) => holds(ago + 1),
  });
  const points = (ago: number): number => payoffs.of(history.theirs(ago), history.ours(ago));
  const isRepeat = (ago: number): boolean =>
    ago < history.length && history.theirs(ago) === history.theirs(ago + 1);
  return [
    { words: "You", holds: () => true },
    after("a win", (ago) => points(ago) > 0),
    after("a loss", (ago) => points(ago) < 0),
    after("a tie", (ago) => points(ago) === 0),
    after("the same move twice", isRepeat),
    ...payoffs.rules.moves.flatMap((name, move) => [
      after(`playing ${name}`, (ago) => history.theirs(ago) === move),
      after(`facing ${name}`, (ago) => history.ours(ago) === move),
    ]),
  ];
}

function reactionsOf({ board: { payoffs }, history }: Setting): Reaction[] {
  const theirs = (ago: number): number => history.theirs(ago + 1);
  const ours = (ago: number): number => history.ours(ago + 1);
  const scoring = (words: string, last: (ago: number) => number, points: number): Reaction => ({
    words,
    fits: (move, ago) => payoffs.of(move, last(ago)) === points,
  });
  return [
    ...payoffs.rules.moves.map((name, index) => ({
      words: `favour ${name}`,
      fits: (move: number) => move === index,
    })),
    { words: "play the same move again", fits: (move, ago) => move === theirs(ago) },
    { words: "switch to another move", fits: (move, ago) => move !== theirs(ago) },
    scoring("switch to what beats your own last move", theirs, 1),
    scoring("switch to what loses to your own last move", theirs, -1),
    { words: "copy your opponent's last move", fits: (move, ago) => move === ours(ago) },
    scoring("play what beats your opponent's last move", ours, 1),
    scoring("play what loses to your opponent's last move", ours, -1),
  ];
}

/** Chernoff's bound: luck gives so many with a chance of at most e to the minus this. */
function evidenceOf({ times, outOf, expected }: Habit): number {
  const part = (count: number, usual: number): number => count && count * Math.log(count / usual);
  return times > expected ? part(times, expected) + part(outOf - times, outOf - expected) : 0;
}

function examine(setting: Setting, occasion: Occasion, reactions: readonly Reaction[]): Finding[] {
  const { board, history } = setting;
  const moves = [...board.payoffs.rules.moves.keys()];
  // The oldest round has no round before it to react to.
  const rounds = Array.from({ length: history.length - 1 }, (_, index) => index + 1);
  const openings = rounds.filter(occasion.holds);
  return reactions.map(({ words, fits }) => {
    const agos = openings.filter((ago) => fits(history.theirs(ago), ago));
    const fitting = openings.map((ago) => moves.filter((move) => fits(move, ago)).length);
    const habit = {
      text: `${occasion.words} ${words}.`,
      times: agos.length,
      outOf: openings.length,
      expected: fitting.reduce((sum, count) => sum + count, 0) / moves.length,
    };
    return { habit, agos, evidence: evidenceOf(habit) };
  });
}

/** Tests every pairing of an occasion and a reaction, and keeps the few that stand out. */
export function findHabits(setting: Setting): Habit[] {
  const reactions = reactionsOf(setting);
  const findings = occasionsOf(setting).flatMap((each) => examine(setting, each, reactions));
  const needed = Math.log(findings.length / FALSE_ALARMS);
  const clear = findings.filter(({ evidence }) => evidence > needed);

  const habits: Habit[] = [];
  const explained = new Set<number>();
  for (const { habit, agos } of clear.sort((a, b) => b.evidence - a.evidence)) {
    // One habit shows under many descriptions; the rest of them explain few rounds that are new.
    if (agos.filter((ago) => explained.has(ago)).length >= agos.length / 2) continue;
    habits.push(habit);
    for (const ago of agos) explained.add(ago);
  }
  return habits.slice(0, MOST_HABITS);
}
