import { type RngState, createRng, draw, restoreRng } from "@games/rng";
import {
  type ClassicMove,
  type Game,
  classic,
  loadGame,
  newGame,
  play,
  saveGame,
} from "@games/rps";
import { type BotState, type Habit, createBot, restoreBot } from "@games/rps/bots";
import { newSeed } from "../session/seed.js";
import { type SessionFormat, ensure } from "../session/use-session.js";

/** The player is the game's first side, and the champion its second. */
export interface Table {
  readonly game: Game;
  readonly bot: BotState;
  readonly habits: readonly Habit[];
  readonly rng: RngState;
}

const USUAL_FIRST_TO = 10;

export function newTable(firstTo: number | undefined): Table {
  const rng = createRng(newSeed());
  const bot = createBot("champion", rng.random).save();
  return { game: newGame({ firstTo }), bot, habits: [], rng: rng.save() };
}

export function afterRound(table: Table, move: ClassicMove): Table {
  const [next, rng] = draw(table.rng, ({ random }) => {
    const bot = restoreBot(table.bot, random);
    const botMove = bot.move();
    bot.observe({ bot: botMove, opponent: move });
    return { game: play(table.game, move, botMove), bot: bot.save(), habits: bot.habits() };
  });
  return { ...next, rng };
}

export const tableFormat: SessionFormat<Table, { game: string; bot: BotState; rng: RngState }> = {
  name: "rps",
  start: () => newTable(USUAL_FIRST_TO),
  save: ({ game, bot, rng }) => ({ game: saveGame(game), bot, rng }),
  load(saved) {
    const game = loadGame(saved.game, classic);
    const bot = restoreBot(saved.bot, restoreRng(saved.rng).random);
    const isOfThisGame = bot.rules.moves.join() === classic.moves.join();
    ensure(isOfThisGame && saved.bot.rounds === game.rounds, "bot");
    return { game, bot: saved.bot, habits: bot.habits(), rng: saved.rng };
  },
};
