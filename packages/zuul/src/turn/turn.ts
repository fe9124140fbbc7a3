import type { Action, Model } from "../model/model.js";
import { isSomeone, itemsNamedBy } from "../model/nouns.js";
import { NONE } from "../model/numbers.js";
import { withChanges } from "../model/position.js";
import { OUTCOME, PLAYING, ROOM, type State, WON } from "../model/state.js";
import { asideOf } from "../parser/asides.js";
import { askWhere } from "../parser/destinations.js";
import { diagnose, reportSuggestion } from "../parser/diagnosis.js";
import { type Command, firstCommand } from "../parser/line.js";
import { afterMention } from "../parser/pronouns.js";
import { type Doubt, type Problem, type Pronouns, type Scene, sceneOf } from "../parser/reading.js";
import { type Unfinished, completeLine } from "../parser/replies.js";
import { COMMA, isWord, tokenise } from "../parser/tokens.js";
import { vocabularyOf } from "../parser/vocabulary.js";
import { ground } from "../rules/grounding.js";
import { areInView, exitTowards } from "../rules/senses.js";
import { ASK, GO, going } from "../rules/verbs.js";
import { limits } from "../schema/limits.js";
import type { MessageId } from "../schema/messages.js";
import { describeExits } from "../text/describe.js";
import { type Blanks, message, theItem } from "../text/fill.js";
import type { Game, Narration } from "./game.js";
import type { RandomByMove } from "./luck.js";
import { Narrator } from "./narrator.js";
import { type Progress, copyOf } from "./progress.js";
import { reportAbout, reportHelp, reportStatus } from "./requests.js";
import { findRoute, wayBack, wayOn } from "./route.js";
import { scoreOf } from "./score.js";
import type { TextBlock } from "./transcript.js";
import { type UndoStep, takeBack, undoStep } from "./undo.js";

/** Once one of these stops an item of a list, it would stop all the others too. */
const NO_MORE_ROOM: readonly unknown[] = ["handsFull", "roomFull", "holderFull"];

/** The playing of one line. Each method that carries out a command says whether the line goes on. */
export class Turn {
  private readonly narrator: Narrator;
  /** What `undo` would go back to. */
  private checkpoint: Progress;
  private history: readonly UndoStep[];
  private pronouns: Pronouns;
  private lastCommand: string | null;
  private unfinished: Unfinished | null = null;
  private hasQuit: boolean;

  constructor(
    private readonly model: Model,
    private readonly game: Game,
    private readonly start: State,
    sources: RandomByMove | undefined,
  ) {
    const { moves, visited, memory } = game;
    this.checkpoint = {
      state: start,
      moves,
      visited,
      scored: memory.scored,
      cameFrom: memory.cameFrom,
    };
    this.narrator = new Narrator(model, copyOf(this.checkpoint), sources);
    this.history = memory.history;
    this.pronouns = memory.pronouns;
    this.lastCommand = memory.lastCommand;
    this.hasQuit = game.over && !game.outcome;
  }

  /** The start of a game, given one in which nothing has happened yet. */
  open(): Narration {
    this.narrator.open();
    return this.narration();
  }

  play(line: string): Narration {
    const { unfinished } = this.game.memory;
    const typed = line.trim() === "?" ? "help" : line;
    let tokens: readonly string[] =
      line.length > limits.line ? [] : tokenise(vocabularyOf(this.model), typed);
    if (unfinished) tokens = completeLine(this.scene(), unfinished, tokens) ?? tokens;

    if (line.length > limits.line || tokens.length > limits.line) {
      this.refuse("lineTooLong", { count: limits.line });
    } else if (!tokens.some(isWord)) {
      this.refuse("emptyLine");
      this.unfinished = unfinished;
    } else {
      this.playCommands(tokens);
    }
    this.keepForUndo();
    return this.narration();
  }

  private get progress(): Progress {
    return this.narrator.progress;
  }

  private get isOver(): boolean {
    return this.hasQuit || this.progress.state[OUTCOME] !== PLAYING;
  }

  private scene(): Scene {
    return sceneOf(this.model, this.progress.state, this.pronouns, this.progress.visited);
  }

  private playCommands(tokens: readonly string[]): void {
    for (let rest = tokens; rest.some(isWord);) {
      const scene = this.scene();
      const command = firstCommand(scene, rest);
      rest = command.rest;
      if (this.carryOut(scene, command)) continue;
      if (rest.some(isWord) && !this.isOver && this.unfinished?.kind !== "question") {
        this.narrator.say(message(this.model, "restSkipped"), "misunderstood");
      }
      return;
    }
  }

  private carryOut(scene: Scene, command: Command): boolean {
    const { model, narrator } = this;
    const { reading } = command;
    if (this.isOver && !["undo", "score", "quit"].includes(reading.kind))
      return this.refuse(asideOf(command.words) ?? "gameOver");
    switch (reading.kind) {
      case "actions":
        this.lastCommand = command.words.join(" ");
        return this.act(reading.actions);
      case "journey":
        this.lastCommand = command.words.join(" ");
        return this.travel(reading.rooms);
      case "back":
      case "onward":
        this.lastCommand = command.words.join(" ");
        return this.keepCourse(command);
      case "again":
        return this.repeat(scene, command.rest);
      case "undo":
        return this.undo();
      case "doubt":
        return this.ask(command, reading);
      case "problem":
        return this.explain(scene, command, reading);
      case "help":
        return this.reply("help", reportHelp(model));
      case "about":
        return this.reply("help", reportAbout(model));
      case "exits":
        return this.reply("exits", describeExits(model, scene.state));
      case "room":
        narrator.showRoom();
        return true;
      case "score":
        return this.reply("status", reportStatus(model, narrator.progress));
      case "cancel":
        // In "no, take the hat", the rest of the line is what was meant.
        return (command.rest[0] === COMMA && command.rest.some(isWord)) || this.refuse("cancelled");
      case "quit":
        this.hasQuit = true;
        return this.reply("quit", message(model, "quit"));
    }
  }

  private act(actions: readonly Action[]): boolean {
    const { model, narrator } = this;
    const { state } = this.progress;
    this.noteNouns(actions);
    for (const action of actions) {
      const gone = action === actions[0] ? undefined : this.nounOutOfView(action);
      if (gone !== undefined) return this.refuse("pronounGone", { item: theItem(model, gone) });
      if (actions.length > 1) narrator.moveInList(action);
      else narrator.move(action);
      if (state[OUTCOME] !== PLAYING) return false;
      if (NO_MORE_ROOM.includes(narrator.obstacle)) break;
    }
    if (model.isConversational) this.noteSubject(actions[0]!);
    return true;
  }

  /** "It" becomes the thing in sight that a question or an order was about. */
  private noteSubject(action: Action): void {
    const { model } = this;
    if (!isSomeone(model, action.first) || action.verb === GO) return;
    const item = model.items[action.verb === ASK ? action.second : itemsNamedBy(model, action)[1]!];
    const isSeen = item && this.scene().inView.some((it) => model.items[it] === item);
    if (isSeen && item.kind !== "person") this.pronouns = { ...this.pronouns, it: item.id };
  }

  /** An earlier item of a list may have set off a rule that took a later one away. */
  private nounOutOfView(action: Action): number | undefined {
    const { model } = this;
    const { state } = this.progress;
    const { items } = ground(model, action, state[ROOM]!);
    return items.find((item) => !areInView(model, state, [item]));
  }

  private noteNouns(actions: readonly Action[]): void {
    const { model, pronouns } = this;
    const { verb, first, second } = actions[0]!;
    if (verb !== GO && (first === NONE || first >= model.items.length)) return;
    if (actions.length > 1) {
      this.pronouns = {
        ...pronouns,
        it: null,
        them: actions.map((it) => model.items[it.first]!.id),
      };
      return;
    }
    // After "north" is barred by a door, "unlock it" means that door.
    const item =
      verb === GO ? (exitTowards(model, this.progress.state, first)?.door ?? NONE) : first;
    if (item !== NONE) this.pronouns = afterMention(model, pronouns, item, second);
  }

  /** A line that makes no move leaves "it" with something in sight, unless the world is conversational. */
  private noteInPassing(item = NONE): void {
    const { model, pronouns } = this;
    if (item === NONE) return;
    const isItSeen = this.scene().inView.some((it) => model.items[it]!.id === pronouns.it);
    if (model.isConversational) this.pronouns = afterMention(model, pronouns, item, NONE);
    else if (!isItSeen) this.pronouns = { ...pronouns, it: model.items[item]!.id };
  }

  private travel(rooms: readonly number[]): boolean {
    const { model, narrator } = this;
    const { state, visited } = this.progress;
    const route = findRoute(model, state, visited, rooms);
    if (!route) return this.refuse(rooms.includes(state[ROOM]!) ? "alreadyHere" : "noRoute");
    for (const [step, { direction, to }] of route.entries()) {
      const from = state[ROOM];
      const isPassingThrough = step < route.length - 1;
      narrator.move(going(direction), isPassingThrough);
      if (this.isOver) return false;
      if (state[ROOM] === to) continue;
      // The walk ends here, in a room that may only have been named.
      if (state[ROOM] === from ? step > 0 : isPassingThrough) narrator.showRoom();
      return false;
    }
    return true;
  }

  private keepCourse(command: Command): boolean {
    const isBack = command.reading.kind === "back";
    const exit = (isBack ? wayBack : wayOn)(this.model, this.progress);
    if (exit) return this.act([going(exit.direction)]);
    if (isBack) return this.refuse("noWayBack");
    return this.ask(command, { ...askWhere(command.words), from: 0, link: ["go"] });
  }

  private repeat(scene: Scene, rest: readonly string[]): boolean {
    const tokens = tokenise(scene.vocabulary, this.lastCommand ?? "");
    const command = tokens.some(isWord) ? firstCommand(scene, tokens) : undefined;
    if (!command || command.reading.kind === "again") return this.refuse("nothingToRepeat");
    return this.carryOut(scene, { ...command, rest });
  }

  private undo(): boolean {
    const { model, narrator } = this;
    this.keepForUndo();
    this.checkpoint = copyOf(this.progress);
    const step = this.history.at(-1);
    if (!step && !this.hasQuit) return this.refuse("nothingToUndo");
    if (step && (this.progress.state[OUTCOME] !== PLAYING || !this.hasQuit)) {
      this.history = this.history.slice(0, -1);
      this.checkpoint = takeBack(model, this.progress, step);
      narrator.progress = copyOf(this.checkpoint);
    }
    this.hasQuit = false;
    this.reply("undo", message(model, "undone"));
    // The room is as it was last seen, so a text that varies does not move on.
    narrator.sayRoom(model, this.progress.state);
    return true;
  }

  private keepForUndo(): void {
    const { checkpoint, progress } = this;
    if (progress.moves === checkpoint.moves) return;
    const history = this.history.slice(1 - limits.undo);
    history.push(undoStep(this.model, checkpoint, progress));
    this.history = history;
  }

  private ask({ words, rest }: Command, doubt: Doubt): false {
    this.noteInPassing(doubt.item);
    const options = doubt.options.map((item) => this.model.items[item]!.id);
    const before = [...words.slice(0, doubt.from), ...doubt.link].join(" ");
    const after = [...words.slice(doubt.to), ...rest].join(" ");
    this.unfinished = { kind: "question", before, after, options };
    this.narrator.events.push({ type: "question", options });
    this.narrator.say(message(this.model, doubt.message, doubt.blanks), "question");
    return false;
  }

  private explain(scene: Scene, command: Command, problem: Problem): false {
    const { words, rest } = command;
    const diagnosis = diagnose(scene, words, problem);
    if (diagnosis.kind === "doubt") return this.ask(command, diagnosis);
    const { message: reason, blanks, at, meant, surplus, isInStory, item } = diagnosis;
    this.noteInPassing(item);
    // "Yes" puts the option in the gap: the word that was meant, or nothing.
    const gap = surplus ?? (at === undefined ? undefined : { from: at, to: at + 1 });
    if (gap) {
      const before = words.slice(0, gap.from).join(" ");
      const after = [...words.slice(gap.to), ...rest].join(" ");
      const option = surplus ? "" : meant;
      this.unfinished = {
        kind: "slip",
        before,
        after,
        options: option === undefined ? [] : [option],
      };
    }
    const suggestion = reportSuggestion(this.model, diagnosis);
    return this.refuse(reason, blanks, suggestion, isInStory ? "reply" : "misunderstood");
  }

  private reply(type: "help" | "exits" | "status" | "undo" | "quit", text: string): true {
    this.narrator.events.push({ type });
    this.narrator.say(text, type === "exits" || type === "status" ? type : "reply");
    return true;
  }

  private refuse(
    reason: MessageId,
    blanks?: Blanks,
    more = "",
    kind: TextBlock["kind"] = "misunderstood",
  ): false {
    this.narrator.events.push({ type: "misunderstood", reason });
    this.narrator.say(message(this.model, reason, blanks) + more, kind);
    return false;
  }

  private narration(): Narration {
    const { model, game, narrator, pronouns, lastCommand, unfinished, history } = this;
    const { state, moves, visited, scored, cameFrom } = this.progress;
    const { locations, values } = withChanges(model, state, this.start, game);
    const next: Game = {
      room: model.rooms[state[ROOM]!]!.id,
      locations,
      values,
      visited,
      moves,
      score:
        scored === game.memory.scored && model.scoring.length === 0
          ? game.score
          : scoreOf(model, state, scored),
      text: narrator.text(),
      events: narrator.events,
      over: this.isOver,
      memory: { scored, cameFrom, pronouns, lastCommand, unfinished, history },
    };
    const outcome = state[OUTCOME] === WON ? "won" : "lost";
    return {
      game: state[OUTCOME] === PLAYING ? next : { ...next, outcome },
      blocks: narrator.blocks,
    };
  }
}
