import { setTimeout as pause } from "node:timers/promises";
import {
  type Game,
  type Move,
  type RulesName,
  loadGame,
  newGame,
  play,
  saveGame,
  simpleMove,
} from "@games/yahtzee";
import type { Coach } from "@games/yahtzee/coach";
import { InputEnded } from "../errors.js";
import type { SavedSession } from "../session/save-file.js";
import { Session, type SessionOptions } from "../session/session.js";
import type { Terminal } from "../terminal/terminal.js";
import {
  announceMove,
  announcePlayers,
  announceResult,
  announceTurn,
  showRoll,
} from "./announce.js";
import { openCoach } from "./coach-cache.js";
import { printComment } from "./coaching.js";
import { LEVELS, type SeatRequest } from "./levels.js";
import { askMove } from "./questions.js";
import { printReview } from "./review.js";
import { type Control, takeSeats } from "./seats.js";

export interface PlayOptions extends SessionOptions {
  /** Set when the option was given. The seats themselves come in one list, in order. */
  readonly player?: unknown;
  readonly computer?: unknown;
  readonly rules?: RulesName;
  readonly coach?: boolean;
}

interface Setup {
  readonly game: Game;
  readonly controls: readonly Control[];
  readonly isCoached: boolean;
}

/** Long enough to follow a computer's move on a screen. */
const COMPUTER_PAUSE_MS = 350;

export async function playYahtzee(
  terminal: Terminal,
  requests: readonly SeatRequest[],
  options: PlayOptions,
): Promise<void> {
  const session = new Session(terminal, "yahtzee", options);
  session.overrule({ player: options.player, computer: options.computer, rules: options.rules });
  const setup =
    session.resume((saved) => resume(saved, options)) ?? (await start(terminal, requests, options));
  try {
    await new Sitting(terminal, session, setup).run();
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
    if (session.saveFile !== undefined) terminal.say(`The game is saved in ${session.saveFile}.`);
  }
}

async function start(
  terminal: Terminal,
  requests: readonly SeatRequest[],
  { rules, coach }: PlayOptions,
): Promise<Setup> {
  const seats = await takeSeats(terminal, requests);
  const game = newGame({ players: seats.map(({ name }) => name), rules });
  return { game, controls: seats.map(({ control }) => control), isCoached: coach === true };
}

function resume({ game: text, settings }: SavedSession, { coach }: PlayOptions): Setup {
  const game = loadGame(text);
  const seats = settings
    .only(["seats", "coach"])
    .get("seats")
    .items(game.players.length, game.players.length);
  const controls = seats.map((seat) => seat.oneOf(["person", ...LEVELS]));
  return { game, controls, isCoached: settings.get("coach").boolean() || coach === true };
}

/** Plays a game from where it stands to its review. */
class Sitting {
  private game: Game;
  private openedCoach: Promise<Coach> | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly session: Session,
    private readonly setup: Setup,
  ) {
    this.game = setup.game;
  }

  /** Opened on first use, since other rules than the official ones may need solving. */
  private readonly coach = (): Promise<Coach> =>
    (this.openedCoach ??= openCoach(this.terminal, this.game.rules));

  async run(): Promise<void> {
    const { terminal } = this;
    const { controls } = this.setup;
    await this.save();
    announcePlayers(terminal, this.game, controls);
    while (!this.game.over) await this.playTurn(controls[this.game.current]!);
    announceResult(terminal, this.game);
    printReview(terminal, await this.coach(), this.game, controls);
  }

  private async playTurn(control: Control): Promise<void> {
    const { terminal } = this;
    announceTurn(terminal, this.game);
    if (this.game.dice.length === 0) await this.play({ keep: [] });
    while (this.game.dice.length > 0) {
      const before = this.game;
      await this.play(await this.chooseMove(control));
      announceMove(terminal, before, this.game, control);
      if (control === "person" && this.setup.isCoached)
        printComment(terminal, await this.coach(), before, this.game);
      if (control !== "person" && terminal.isInteractive) await pause(COMPUTER_PAUSE_MS);
    }
  }

  private async chooseMove(control: Control): Promise<Move> {
    const { terminal, game } = this;
    switch (control) {
      case "person":
        showRoll(terminal, game);
        return askMove(terminal, game, this.coach);
      case "easy":
        return simpleMove(game);
      case "optimal": {
        const { players, current, dice, rollsLeft } = game;
        return (await this.coach()).advise({ card: players[current]!.card, dice, rollsLeft })[0]!
          .move;
      }
      case "plays-to-win":
        return (await this.coach()).bestMove(game);
    }
  }

  private async play(move: Move): Promise<void> {
    this.game = play(this.game, move, this.session.rng.random);
    await this.save();
  }

  private save(): Promise<void> {
    const { controls, isCoached } = this.setup;
    return this.session.save(
      () => saveGame(this.game),
      () => ({ seats: controls, coach: isCoached }),
    );
  }
}
