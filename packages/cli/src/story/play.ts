import { type Game, type Story, loadGame, newGame, play, saveGame } from "@games/story";
import { BadAnswer, InputEnded, UsageError, messageOf } from "../errors.js";
import { Session, type SessionOptions } from "../session/session.js";
import type { Terminal } from "../terminal/terminal.js";
import { type OpenStory, inStory, openStory } from "./open.js";
import { printEnding, printQuestion, printText } from "./page.js";

export interface PlayOptions extends SessionOptions {
  readonly tags?: boolean;
}

/** The saves behind `undo` go into the save file, so there is a limit to them. */
const MOST_UNDOS = 50;
const COMMANDS = ["undo", "help", "quit"];
const HELP =
  "Type a choice's number or its first words. " +
  "Type undo to take back an answer, or quit to leave.";

/** ink's seed is 32 bits. A `--seed` that fits is used as it is, so a run matches other ink tools'. */
function inkSeed(session: Session, seed = ""): number {
  const fits = /^\s*-?\d+\s*$/.test(seed) && Number(seed) === (Number(seed) | 0);
  return fits ? Number(seed) | 0 : session.rng.int(0, 2 ** 31 - 1);
}

/** One reading of a story: the game, and the earlier games that `undo` goes back to. */
class Reading {
  private readonly story: Story;

  constructor(
    private readonly terminal: Terminal,
    private readonly session: Session,
    private readonly opened: OpenStory,
    private readonly hasTags: boolean,
    private game: Game,
    private readonly earlier: string[],
  ) {
    this.story = opened.story;
  }

  async run(): Promise<void> {
    const { terminal, story, opened, earlier } = this;
    for (;;) {
      const { game } = this;
      await this.session.save(
        () => saveGame(story, game),
        () => ({ story: opened.source, earlier }),
      );
      printText(terminal, game, this.hasTags);
      if (game.over) {
        if (game.ending === undefined) throw new UsageError(`${opened.name}: ${game.error}`);
        printEnding(terminal, story.kind === "typed" ? game.ending : undefined);
        if (!terminal.isInteractive || earlier.length === 0) return;
        terminal.say(terminal.style("dim", "Type undo to go back, or press Enter to leave."));
      }
      this.game = await this.ask();
      terminal.print("");
    }
  }

  /** Asks until an answer moves the story. */
  private async ask(): Promise<Game> {
    const { terminal, game } = this;
    for (;;) {
      printQuestion(terminal, game, this.hasTags);
      const answer = await terminal.ask("> ", () => [
        ...game.choices.map(({ label }) => label),
        ...COMMANDS,
      ]);
      try {
        return this.answer(answer);
      } catch (error) {
        if (!(error instanceof BadAnswer)) throw error;
        terminal.say(terminal.style("yellow", error.message));
      }
    }
  }

  private answer(answer: string): Game {
    const { story, game, earlier } = this;
    const word = answer.toLowerCase();
    const command = game.choices.some(({ label }) => label.toLowerCase() === word) ? "" : word;
    if (command === "undo") return this.undo();
    if (command === "quit" || (game.over && !answer)) throw new InputEnded();
    if (command === "help" && !game.input) throw new BadAnswer(HELP);

    // Where text is asked for, quotation marks give a command's word to the story.
    const text = game.input ? answer.replace(/^"(undo|quit)"$/i, "$1") : answer;
    const next = inStory(this.opened.name, () => play(story, game, text, this.session.rng.random));
    if (next.error !== undefined && next.over === game.over) throw new BadAnswer(next.error);
    if (earlier.push(saveGame(story, game)) > MOST_UNDOS) earlier.shift();
    return next;
  }

  private undo(): Game {
    const save = this.earlier.pop();
    if (save === undefined) throw new BadAnswer("There is nothing to undo.");
    try {
      return loadGame(this.story, save);
    } catch (error) {
      this.earlier.length = 0;
      throw new BadAnswer(`That answer cannot be undone. ${messageOf(error)}`);
    }
  }
}

export async function playStory(
  terminal: Terminal,
  name: string | undefined,
  options: PlayOptions,
): Promise<void> {
  const session = new Session(terminal, "story", options);
  const opened = await openStory(
    name ?? session.resume(({ settings }) => settings.get("story").string()),
  );
  const { story } = opened;
  const resumed = session.resume(({ game, settings }) => ({
    game: loadGame(story, game),
    earlier: settings
      .get("earlier")
      .items(0, MOST_UNDOS)
      .map((save) => save.string()),
  }));
  const start = (): Game =>
    newGame(story, story.kind === "ink" ? { seed: inkSeed(session, options.seed) } : {});
  const game = resumed?.game ?? inStory(opened.name, start);

  terminal.say(terminal.style("bold", story.title));
  if (terminal.isInteractive) terminal.say(terminal.style("dim", HELP));
  terminal.print("");
  await new Reading(
    terminal,
    session,
    opened,
    options.tags ?? false,
    game,
    resumed?.earlier ?? [],
  ).run();
}
