import { describe } from "@games/internal";
import { RngError, type RngErrorCode } from "../errors.js";

/** Signs as a rule book prints them, and as they are typed. */
const SPELLINGS = new Map([
  ["×", "*"],
  ["÷", "/"],
  ["−", "-"],
  ["–", "-"],
]);

/** Throws for a mistake at one place in the notation. */
export function refuseAt(code: RngErrorCode, text: string, column: number, reason: string): never {
  throw new RngError(code, `${describe(text)}, column ${column}: ${reason}`, column);
}

function isDigit(character: string): boolean {
  return character >= "0" && character <= "9";
}

/** Reads notation sign by sign, whatever its letter case and spacing, and writes a tidy copy. */
export class Scanner {
  /** What has been read, in lower case and without its spaces. */
  tidy = "";
  private at = 0;
  /** The next sign, or nothing at the end. */
  next = "";

  constructor(private readonly text: string) {
    this.moveTo(0);
  }

  /** The column of the next sign. */
  get column(): number {
    return this.at + 1;
  }

  get isAtNumber(): boolean {
    return isDigit(this.next);
  }

  /** Reads the next sign if it is this one. */
  take(sign: string, tidied = sign): boolean {
    if (this.next !== sign) return false;
    this.tidy += tidied;
    this.moveTo(this.at + 1);
    return true;
  }

  /** Reads a whole number, which must come next. */
  number(what: string): number {
    if (!this.isAtNumber) this.expected(what);
    let end = this.at;
    while (isDigit(this.text.charAt(end))) end++;
    const value = Number(this.text.slice(this.at, end));
    if (!Number.isSafeInteger(value)) this.tooLarge("this number is too large to be exact");
    this.tidy += value;
    this.moveTo(end);
    if (this.next === "." && isDigit(this.text.charAt(this.at + 1))) {
      this.fail("numbers must be whole. For 1.5 times a roll, write * 3 / 2");
    }
    return value;
  }

  expected(what: string): never {
    const [character] = this.text.slice(this.at);
    return this.fail(`expected ${what}, found ${character ? describe(character) : "the end"}`);
  }

  fail(reason: string, column = this.column): never {
    return refuseAt("bad-notation", this.text, column, reason);
  }

  tooLarge(reason: string, column = this.column): never {
    return refuseAt("too-large", this.text, column, reason);
  }

  private moveTo(at: number): void {
    while (at < this.text.length && this.text[at]!.trim() === "") at++;
    const character = this.text.charAt(at).toLowerCase();
    this.at = at;
    this.next = SPELLINGS.get(character) ?? character;
  }
}
