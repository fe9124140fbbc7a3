import { Field } from "@games/internal";
import { YahtzeeError, type YahtzeeErrorCode } from "./errors.js";

/** A caller's value, to be checked. Whatever is wrong with it is reported under its name. */
export function argument(
  name: string,
  value: unknown,
  code: YahtzeeErrorCode = "bad-argument",
): Field {
  return new Field(value, (message) => new YahtzeeError(code, message), name);
}
