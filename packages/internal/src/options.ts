import type { Field } from "./field.js";

/** Hears how far long work has come. */
export type OnProgress = (done: number, total: number) => void;

/** The `onProgress` among a caller's options, if there is one. */
export function readOnProgress(options: Field): OnProgress | undefined {
  const field = options.get("onProgress");
  const { value } = field;
  if (value === undefined || typeof value === "function") return value as OnProgress | undefined;
  return field.expected("a function");
}

/** The `maxStates` among a caller's options, if there is one: a whole number, or `Infinity`. */
export function readMaxStates(options: Field, least = 1): number | undefined {
  const field = options.get("maxStates").optional();
  return field?.value === Infinity ? Infinity : field?.integer(least);
}
