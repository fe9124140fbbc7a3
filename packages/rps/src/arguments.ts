import { Field } from "@games/internal";
import { RpsError, type RpsErrorCode } from "./errors.js";

/** A caller's value, to be checked. Whatever fails in it is reported under this name. */
export function argument(name: string, value: unknown, code: RpsErrorCode = "bad-argument"): Field {
  return new Field(value, (message) => new RpsError(code, message), name);
}
