import { type Field, checkedRandom } from "@games/internal";
import { argument } from "./argument.js";
import type { Box } from "./boxes.js";
import { DICE_COUNT, type Dice, FACES, ROLLS_PER_TURN } from "./dice.js";
import { YahtzeeError } from "./errors.js";
import {
  type KeepMove,
  type Move,
  type ScoreMove,
  checkKeep,
  checkScore,
  readMove,
} from "./move.js";
import { readRoll } from "./roll.js";
import { type Rules, type RulesName, readRules, ruleSets } from "./rules.js";
import { type Card, addUp, fillBox, openBoxes, readCard } from "./scorecard.js";

/** Who plays, and by which rules. */
export interface GameOptions {
  /** From 1 to 100 names, in the order of play. */
  readonly players: readonly string[];
  /** `"official"` unless given. */
  readonly rules?: RulesName;
}

/** A seat at the table. */
export interface Player {
  /** As it was given. */
  readonly name: string;
  /** The boxes filled so far. */
  readonly card: Card;
}

/** A move that was played. */
export interface Step {
  /** Who played it, as an index into `players`. */
  readonly player: number;
  /** The move. A roll has its `rolled` faces, so playing it again needs no chance. */
  readonly move: Required<KeepMove> | ScoreMove;
  /** The dice that the roll left on the table, or that were scored. */
  readonly dice: Dice;
  /** What the move added to the player's total, bonuses included. */
  readonly points: number;
}

/** A game between two moves: a read-only, plain JSON value. */
export interface Game {
  /** The name of its rule set. */
  readonly rules: RulesName;
  /** In the order of play. */
  readonly players: readonly Player[];
  /** Whose turn it is, as an index into `players`. Once the game is over, who played last. */
  readonly current: number;
  /** From 1 to the number of boxes. */
  readonly round: number;
  /** Five faces, or none before a turn's first roll. Kept dice hold their places. */
  readonly dice: Dice;
  /** 3 before a turn's first roll, and 0 once the game is over. */
  readonly rollsLeft: number;
  /** Every move so far: at most four a turn. */
  readonly history: readonly Step[];
  /** Whether every card is full. */
  readonly over: boolean;
  /** Who has the highest total, as indexes into `players`: several in a tie, none until the end. */
  readonly winners: readonly number[];
}

export const MOST_PLAYERS = 100;

/**
 * A game with empty cards, before the first player's first roll.
 *
 * @example
 * ```ts
 * import { newGame } from "@games/yahtzee";
 *
 * const game = newGame({ players: ["Ann", "Bo"], rules: "yatzy" });
 * game.players[game.current]; // => { name: "Ann", card: {} }
 * game.rollsLeft; // => 3
 * ```
 */
export function newGame(options: GameOptions): Game {
  const field = argument("options", options).only(["players", "rules"]);
  const rules = field.get("rules").optional();
  const names = field.get("players").items(1, MOST_PLAYERS).map(readName);
  return {
    rules: rules ? readRules(rules).name : "official",
    players: names.map((name) => ({ name, card: {} })),
    current: 0,
    round: 1,
    dice: [],
    rollsLeft: ROLLS_PER_TURN,
    history: [],
    over: false,
    winners: [],
  };
}

/**
 * The game after the current player's move. Each new die is one draw, `1 + floor(random() * 6)`,
 * from left to right. Scoring needs no `random`, nor does a roll that gives its `rolled` faces.
 *
 * @throws {@link YahtzeeError} `illegal-move`, `needs-random` or `game-over`.
 *
 * @example
 * ```ts
 * import { newGame, play } from "@games/yahtzee";
 *
 * let game = newGame({ players: ["Ann"] });
 * game = play(game, { keep: [], rolled: [3, 1, 3, 6, 3] });
 * game = play(game, { keep: [3, 3, 3] }, () => 0.7);
 * game.dice; // => [3, 5, 3, 5, 3]
 * play(game, { score: "fullHouse" }).players[0]?.card; // => { fullHouse: 25 }
 * ```
 */
export function play(game: Game, move: Move, random?: () => number): Game {
  const rules = checkUnfinished(game);
  return advance(game, readMove(rules, argument("move", move)), random);
}

/** `play`, for a game and a move whose shapes are known to be right. */
export function advance(game: Game, move: Move, random?: () => number): Game {
  return "keep" in move ? roll(game, move, random) : score(game, move.score);
}

function drawDie(random: (() => number) | undefined): number {
  if (random === undefined) {
    throw new YahtzeeError(
      "needs-random",
      "Rolling needs a random function, such as Math.random, or the move's rolled faces.",
    );
  }
  const draw = checkedRandom(random, YahtzeeError)();
  return 1 + Math.floor(draw * FACES.length);
}

function roll(game: Game, move: KeepMove, random?: () => number): Game {
  checkKeep(game, move);
  const { keep } = move;
  const rolled =
    move.rolled ?? Array.from({ length: DICE_COUNT - keep.length }, () => drawDie(random));
  const [toKeep, toPlace] = [[...keep], [...rolled]];
  const dice = Array.from({ length: DICE_COUNT }, (_, place) => {
    const kept = toKeep.indexOf(game.dice[place] ?? 0);
    return kept >= 0 ? toKeep.splice(kept, 1)[0]! : toPlace.shift()!;
  });
  const step = { player: game.current, move: { keep, rolled }, dice, points: 0 };
  return { ...game, dice, rollsLeft: game.rollsLeft - 1, history: [...game.history, step] };
}

function score(game: Game, box: Box): Game {
  const { current, dice } = game;
  const rules = ruleSets[game.rules];
  const { name, card } = game.players[current]!;
  const filled = fillBox(rules, card, dice, box, checkScore(rules, card, dice, box));
  const points = addUp(rules, filled).total - addUp(rules, card).total;
  return passDice(rules, {
    ...game,
    players: game.players.with(current, { name, card: filled }),
    dice: [],
    history: [...game.history, { player: current, move: { score: box }, dice, points }],
  });
}

/** Starts the turn of the next player who has an open box, or ends the game. */
function passDice(rules: Rules, game: Game): Game {
  const { players } = game;
  for (let seatsOn = 1; seatsOn <= players.length; seatsOn++) {
    const current = (game.current + seatsOn) % players.length;
    const open = openBoxes(rules, players[current]!.card).length;
    const round = rules.boxes.length - open + 1;
    if (open > 0) return { ...game, current, round, rollsLeft: ROLLS_PER_TURN };
  }
  const scores = players.map(({ card }) => addUp(rules, card).total);
  const highest = Math.max(...scores);
  const winners = scores.flatMap((total, player) => (total === highest ? [player] : []));
  return { ...game, rollsLeft: 0, over: true, winners };
}

export function readName(field: Field): string {
  const name = field.string();
  return name.trim() === "" ? field.fail("a name cannot be blank") : name;
}

/** Checks all of a caller's game but the steps of its history, and returns its rules. */
export function checkGame(game: Game): Rules {
  const shape = argument("game", game);
  const rules = readRules(shape.get("rules"));
  const seats = shape.get("players").items(1, MOST_PLAYERS);
  const current = shape.get("current").integer(0, seats.length - 1);
  const isOver = shape.get("over").boolean();
  if (!Array.isArray(game.history)) shape.get("history").items();
  seats.forEach((seat) => readName(seat.get("name")));

  const position = argument("game", game, "impossible-position");
  position
    .get("players")
    .items()
    .forEach((seat, player) => {
      const card = seat.get("card");
      const isFull = openBoxes(rules, readCard(rules, card)).length === 0;
      if (isOver && !isFull) card.fail("the game is over, but this card has open boxes");
      if (!isOver && isFull && player === current) card.fail("the card is full, so it has no turn");
    });
  if (!isOver) readRoll(position);
  return rules;
}

/** Checks a caller's game, in which there must be a move to make, and returns its rules. */
export function checkUnfinished(game: Game): Rules {
  const rules = checkGame(game);
  if (game.over) throw new YahtzeeError("game-over", "The game is over: every card is full.");
  return rules;
}
