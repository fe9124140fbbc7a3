// Ink decides late what becomes of a line break: glue, or the end of a function, may still take it
// back. So the white space after the last words is held in a tail, and only the next words or tag
// settle it. One pass then gives the lines that inkjs finds by running ahead and rewinding.
import type { Call, Line, Value } from "../story.js";

/** Text in the making: the line itself, or a string or a tag within it. */
interface Draft {
  readonly kind: "line" | "string" | "tag";
  words: string;
  /** Spaces and line breaks, a piece at a time. */
  readonly tail: string[];
  /** The index of the first line break in the tail, if there is one. A loop can make a tail long. */
  breakAt: number;
  /** Whether anything has settled, if only a tag. */
  isBegun: boolean;
  /** Glue lasts until the next words. In inkjs, glue before a tag lasts for the rest of the turn. */
  glue: "wet" | "stuck" | null;
}

type Effect = Call | readonly [variable: string, value: Value];

const draftOf = (kind: Draft["kind"]): Draft => ({
  kind,
  words: "",
  tail: [],
  breakAt: 0,
  isBegun: false,
  glue: null,
});

const hasBreak = ({ tail, breakAt }: Draft): boolean => tail[breakAt] === "\n";

/** Text with each run of spaces and tabs as one space, and none at either end of a line. */
function tidy(text: string): string {
  if (/ {2}|[\t\n]/.test(text)) {
    text = text.replace(/[ \t]+/g, " ").replace(/ ?\n ?/g, "\n");
  }
  return text.slice(+text.startsWith(" "), text.endsWith(" ") ? -1 : undefined);
}

/** The text of one turn. */
export class Page {
  text = "";
  readonly lines: Line[] = [];
  readonly drafts = [draftOf("line")];
  #draft = this.drafts[0]!;
  #tags: string[] = [];
  readonly #effects: Effect[] = [];
  /** How many of the effects came before the first line break in the tail. */
  #effectsOnLine = 0;
  /** Where each running function began. */
  readonly #functions: (readonly [draft: Draft, tailLength: number])[] = [];
  /** How many of those, from the outermost, have printed words. */
  #printed = 0;

  /** Writes a line break, or text that holds none at either end. */
  write(text: string): void {
    const draft = this.#draft;
    const { tail, glue, isBegun, kind } = draft;
    if (text !== "\n") {
      if (/[^ \t]/.test(text)) this.#settle(text);
      else tail.push(text);
    } else if (!glue && !this.#isAtFunctionStart()) {
      const isFirst = !hasBreak(draft);
      if (kind !== "line" ? !isFirst : tail.length > 0 ? tail.at(-1) === "\n" : !isBegun) return;
      if (isFirst) draft.breakAt = tail.length;
      if (isFirst && kind === "line") this.#effectsOnLine = this.#effects.length;
      tail.push(text);
    }
  }

  /** Writes a value, which may hold line breaks anywhere. */
  writeValue(text: string): void {
    if (!text.includes("\n")) return this.write(text);
    // The white space at each end counts as one line break, if it holds any.
    const [, indent, head] = /^(?:([ \t]*)(\n(?:[ \t\n]*\n)?))?/.exec(text)!;
    const rest = head ? text.slice(indent!.length + head.length) : text;
    const end = rest.indexOf("\n", rest.search(/(?<![ \t\n])[ \t\n]*$/));
    const tail = end < 0 ? [rest] : [rest.slice(0, end), "\n", rest.split("\n").at(-1)];
    for (const piece of [indent, head && "\n", ...tail]) if (piece) this.write(piece);
  }

  glue(): void {
    const draft = this.#draft;
    if (hasBreak(draft)) draft.tail.length = draft.breakAt;
    draft.tail.push("");
    draft.glue ??= "wet";
  }

  open(kind: "string" | "tag"): void {
    if (kind === "tag" && this.#draft.glue === "wet" && this.drafts.length === 1) {
      this.#draft.glue = "stuck";
    }
    this.drafts.push((this.#draft = draftOf(kind)));
  }

  /** Ends a string or a tag, and gives its text. */
  close(kind: "string" | "tag"): string {
    if (this.#draft.kind !== kind) return "";
    const { words, tail } = this.drafts.pop()!;
    this.#draft = this.drafts.at(-1)!;
    return words + tail.join("");
  }

  /** Ends a tag. One inside a string belongs to a choice, and is given back. */
  closeTag(): string | undefined {
    if (this.#draft.kind !== "tag") return undefined;
    const text = this.close("tag");
    if (this.drafts.length > 1) return tidy(text);
    if (text) {
      this.#settle("");
      this.#tags.push(tidy(text));
    }
    return undefined;
  }

  /** A tag from before ink 1.1, which is not content: it alone does not make a line. */
  addTag(text: string): void {
    this.#breakLines();
    if (text) this.#tags.push(text);
  }

  record(effect: Effect): void {
    this.#effects.push(effect);
  }

  enterFunction(): void {
    this.#functions.push([this.#draft, this.#draft.tail.length]);
  }

  /** A function prints no white space after its last words. */
  leaveFunction(): void {
    const start = this.#functions.pop();
    if (this.#printed > this.#functions.length) {
      this.#printed--;
      this.drafts.findLast((draft) => {
        draft.tail.length = 0;
        return draft.isBegun;
      });
    } else if (start) start[0].tail.splice(start[1]);
  }

  /** Ends the turn. Nothing follows to settle any blank lines, so they are dropped. */
  finish(): void {
    this.closeTag();
    const { words } = this.drafts[0]!;
    const isBroken = hasBreak(this.drafts[0]!);
    if (words || isBroken || this.#tags.length > 0 || this.#effects.length > 0) {
      this.#addLine(words, isBroken ? "\n" : "", this.#effects.length);
    }
  }

  /** A function prints no line break before its first words. A string that it builds is not those. */
  #isAtFunctionStart(): boolean {
    if (this.#printed === this.#functions.length) return false;
    const [began] = this.#functions.at(-1)!;
    const { kind, glue } = this.#draft;
    return began === this.#draft || !!glue || (kind === "tag" && began === this.drafts.at(-2));
  }

  #settle(words: string): void {
    const draft = this.#draft;
    if (this.#isAtFunctionStart()) this.#printed = this.#functions.length;
    if (draft.tail.length > 0) {
      if (draft.kind === "line") this.#breakLines();
      words = draft.tail.splice(0).join("") + words;
    }
    draft.words += words;
    draft.isBegun = true;
    if (draft.glue === "wet") draft.glue = null;
  }

  #breakLines(): void {
    const line = this.drafts[0]!;
    if (!hasBreak(line)) return;
    for (const piece of line.tail.splice(0, line.tail.lastIndexOf("\n") + 1)) {
      if (piece !== "\n") continue;
      this.#addLine(line.words, "\n", this.#effectsOnLine);
      this.#effectsOnLine = 0;
      line.words = "";
      line.isBegun = false;
    }
  }

  #addLine(words: string, lineBreak: string, effectCount: number): void {
    let line: Line = { text: tidy(words), tags: this.#tags };
    if (effectCount > 0) {
      const effects = this.#effects.splice(0, effectCount);
      const calls = effects.filter((effect) => "name" in effect);
      const changes = effects.filter((effect) => "length" in effect);
      if (calls.length > 0) line = { ...line, calls };
      if (changes.length > 0) line = { ...line, changes: Object.fromEntries(changes) };
    }
    this.lines.push(line);
    this.text += line.text + lineBreak;
    this.#tags = [];
  }
}
