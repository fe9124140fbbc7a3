/** Why a call was refused. Codes are stable; the wording of messages may improve. */
export type ZuulErrorCode = "bad-argument" | "game-over" | "corrupt-save" | "foreign-save" | "newer-save";

/** The one error that this package throws, for a mistake by its caller. */
export class ZuulError extends Error {
  /** Always `"ZuulError"`. */
  override readonly name = "ZuulError";
  /** What kind of mistake it was. */
  readonly code: ZuulErrorCode;

  /** Makes an error with a stable code and a message for people. */
  constructor(code: ZuulErrorCode, message: string) {
    super(message);
    this.code = code;
  }

  /** Keeps `instanceof` true in a program that loads both the ESM and the CJS build. */
  static override [Symbol.hasInstance](value: unknown): value is ZuulError {
    return value instanceof Error && value.name === "ZuulError";
  }
}
