import { Field, describe, isRecord } from "./field.js";
import { parseJson } from "./json.js";

export type SaveErrorCode = "corrupt-save" | "foreign-save" | "newer-save";

/** One kind of save, and how its package refuses a bad one. */
export interface SaveFormat {
  /** Such as `@games/rps`. */
  readonly name: string;
  /** The version that is written. Every version from 1 to this one is read. */
  readonly version: number;
  readonly toError: (code: SaveErrorCode, message: string) => Error;
}

/** JSON text: `format` and `version`, then the keys of `contents`. */
export function writeSave(format: SaveFormat, contents: object): string {
  return JSON.stringify({ format: format.name, version: format.version, ...contents });
}

/**
 * Opens a save's envelope, and returns its top-level object for the caller to check. Whatever
 * fails in that field is a `corrupt-save`.
 */
export function readSave(format: SaveFormat, text: string): Field {
  const damaged = (reason: string): Error =>
    format.toError("corrupt-save", `The save is damaged: ${reason}`);
  const value = parseJson(new Field(text, damaged).string(), damaged);

  const name = isRecord(value) ? value.format : undefined;
  if (name !== format.name) {
    const found = name === undefined ? "it names no format" : `its format is ${describe(name)}`;
    throw format.toError("foreign-save", `This is not a save of ${format.name}: ${found}`);
  }

  const save = new Field(value, damaged);
  const version = save.get("version").integer(1);
  if (version > format.version) {
    throw format.toError(
      "newer-save",
      `The save has version ${version}, and this release of ${format.name} reads up to ` +
        `version ${format.version}. Upgrade to open it.`,
    );
  }
  return save;
}
