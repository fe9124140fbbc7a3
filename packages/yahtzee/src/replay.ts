import type { Field } from "@games/internal";
import { ROLLS_PER_TURN, readDice } from "./dice.js";
import { YahtzeeError } from "./errors.js";
import { type Game, MOST_PLAYERS, advance, newGame, readName } from "./game.js";
import { type Move, readMove } from "./move.js";
import { readRules } from "./rules.js";
import { readCard } from "./scorecard.js";

/** Sees a move that is about to be replayed, in the game before it. */
type Watcher = (game: Game, move: Move) => void;

function replayMove(game: Game, move: Move, field: Field): Game {
  if (game.over) field.fail("the game is already over");
  if ("keep" in move && !move.rolled) field.fail("the roll does not say what was rolled");
  try {
    return advance(game, move);
  } catch (error) {
    if (!(error instanceof YahtzeeError)) throw error;
    return field.fail(error.message);
  }
}

/**
 * Plays a game again from its start, which checks every move, and fails unless the moves lead to
 * the cards and dice that `record` shows.
 */
export function replay(record: Field, moves: (most: number) => Field[], watch?: Watcher): Game {
  const rules = readRules(record.get("rules"));
  const seats = record.get("players").items(1, MOST_PLAYERS);
  const players = seats.map((seat) => readName(seat.get("name")));

  let game = newGame({ players, rules: rules.name });
  for (const field of moves(players.length * rules.boxes.length * (ROLLS_PER_TURN + 1))) {
    const move = readMove(rules, field);
    const next = replayMove(game, move, field);
    watch?.(game, move);
    game = next;
  }

  seats.forEach((seat, player) => {
    const shown = readCard(rules, seat.get("card"));
    const played = game.players[player]!.card;
    for (const key of [...rules.boxes, "yahtzeeBonus"] as const) {
      if (shown[key] === played[key]) continue;
      const reason = `the moves lead to ${played[key] ?? "nothing"}, found ${shown[key] ?? "nothing"}`;
      seat.get("card").get(key).fail(reason);
    }
  });
  if (readDice(record.get("dice")).join() !== game.dice.join()) {
    record.get("dice").fail(`the moves lead to ${game.dice.join(" ") || "no dice"}`);
  }
  return game;
}

/** Replays a caller's game from its own history. */
export function replayHistory(game: Field, watch?: Watcher): Game {
  const moves = (most: number): Field[] =>
    game
      .get("history")
      .items(0, most)
      .map((step) => step.get("move"));
  return replay(game, moves, watch);
}
