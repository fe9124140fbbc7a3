import { readFileSync } from "node:fs";

/** A JSON fixture, in which digits that end in `n` are a bigint. */
export function readFixture<Shape>(name: string): Shape {
  const text = readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
  return JSON.parse(text, (_, value: unknown) =>
    typeof value === "string" && /^-?\d+n$/.test(value) ? BigInt(value.slice(0, -1)) : value,
  ) as Shape;
}

/** Calls a method by its name. One that returns nothing has changed its first argument. */
export function call(generator: object, method: string, args: readonly unknown[]): unknown {
  return Reflect.apply(Reflect.get(generator, method), generator, args) ?? args[0];
}
