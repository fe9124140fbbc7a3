import { type Field, describe } from "@games/internal";

/** Hears how far long work has come. The last call has `done === total`. */
export type OnProgress = (done: number, total: number) => void;

export function readOnProgress(options: Field): OnProgress | undefined {
  const field = options.get("onProgress").optional();
  if (field && typeof field.value !== "function")
    field.fail(`expected a function, found ${describe(field.value)}`);
  return field?.value as OnProgress | undefined;
}
