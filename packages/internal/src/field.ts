import { didYouMean, listWords } from "./words.js";

const LONGEST_QUOTE = 40;

/** Whether a value is an object with keys, rather than a list, `null` or a primitive. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Any value, in a few words that fit an error message. */
export function describe(value: unknown): string {
  if (value === undefined) return "nothing";
  if (typeof value === "string") {
    const isLong = value.length > LONGEST_QUOTE;
    return JSON.stringify(isLong ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "an object" : ((value as number | null)?.toString() ?? "null");
}

/**
 * A place in untrusted data. Each method returns the value there as the type asked for, or throws
 * the caller's own error, with the path: `players[1].name: expected text, found 7`.
 */
export class Field {
  readonly value: unknown;
  readonly path: string;
  readonly #toError: (message: string) => Error;

  constructor(value: unknown, toError: (message: string) => Error, path = "") {
    this.value = value;
    this.#toError = toError;
    this.path = path;
  }

  fail(reason: string): never {
    throw this.#toError(this.path ? `${this.path}: ${reason}` : reason);
  }

  /** Fails with what should be here, and what is. */
  expected(what: string): never {
    return this.fail(`expected ${what}, found ${describe(this.value)}`);
  }

  /** The field under a key of this object. Inherited keys, such as `constructor`, are absent. */
  get(key: string): Field {
    const record = this.#record();
    const value = Object.hasOwn(record, key) ? record[key] : undefined;
    return new Field(value, this.#toError, this.path ? `${this.path}.${key}` : key);
  }

  /** This field, unless it is absent: `field.get("seed").optional()?.integer()`. */
  optional(): Field | undefined {
    return this.value === undefined ? undefined : this;
  }

  /** This object, once it is known to have no keys but these. */
  only(keys: readonly string[]): this {
    for (const key of Object.keys(this.#record())) {
      if (!keys.includes(key)) this.fail(`unknown key ${describe(key)}.${didYouMean(key, keys)}`);
    }
    return this;
  }

  entries(): [key: string, field: Field][] {
    return Object.keys(this.#record()).map((key) => [key, this.get(key)]);
  }

  items(min = 0, max = Infinity): Field[] {
    const { value } = this;
    if (!Array.isArray(value)) return this.expected("a list");
    if (value.length < min) this.fail(`expected at least ${min} items, found ${value.length}`);
    if (value.length > max) this.fail(`expected at most ${max} items, found ${value.length}`);
    return Array.from(value, (item, at) => new Field(item, this.#toError, `${this.path}[${at}]`));
  }

  string(): string {
    return typeof this.value === "string" ? this.value : this.expected("text");
  }

  boolean(): boolean {
    return typeof this.value === "boolean" ? this.value : this.expected("true or false");
  }

  number(min = -Infinity, max = Infinity): number {
    return this.#within(Number.isFinite(this.value), "a number", min, max);
  }

  integer(min = -Infinity, max = Infinity): number {
    return this.#within(Number.isSafeInteger(this.value), "a whole number", min, max);
  }

  oneOf<const Option>(options: readonly Option[]): Option {
    const value = this.value as Option;
    return options.includes(value) ? value : this.expected(listWords(options.map(describe), "or"));
  }

  #record(): Readonly<Record<string, unknown>> {
    return isRecord(this.value) ? this.value : this.expected("an object");
  }

  #within(isKind: boolean, kind: string, min: number, max: number): number {
    const value = this.value as number;
    if (isKind && value >= min && value <= max) return value;
    const from = min > -Infinity ? ` from ${min}` : "";
    const to = max < Infinity ? ` up to ${max}` : "";
    return this.expected(kind + from + to);
  }
}
