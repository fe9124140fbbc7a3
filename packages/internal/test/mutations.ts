import fc from "fast-check";

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
type Parent = Record<string, Json>;

const awkward = fc.oneof(
  fc.constantFrom<Json>(null, true, false, 0, 1, -1, 0.5, 7, 2 ** 31, 2 ** 53, 1e300, "", [], {}),
  fc.constantFrom<Json>("constructor", "__proto__", "toString", [null], [[]], { length: 1e9 }),
  fc.jsonValue({ maxDepth: 2 }) as fc.Arbitrary<Json>,
);

function* places(value: Json): Generator<[Parent, string]> {
  if (typeof value !== "object" || value === null) return;
  for (const [key, child] of Object.entries(value)) {
    yield [value as Parent, key];
    yield* places(child);
  }
}

/** Copies of a JSON value, each with one part replaced, removed, renamed, nudged or transplanted. */
export function mutatedValue(original: unknown): fc.Arbitrary<unknown> {
  const text = JSON.stringify(original);
  const count = [...places(JSON.parse(text) as Json)].length;
  const place = fc.noBias(fc.nat(count - 1));
  const change = fc.constantFrom("replace", "remove", "rename", "nudge", "transplant");
  return fc.tuple(place, place, change, awkward).map(([at, from, kind, replacement]) => {
    const copy = JSON.parse(text) as Json;
    const all = [...places(copy)];
    const [parent, key] = all[at]!;
    const [donor, donorKey] = all[from]!;
    const old = parent[key]!;
    if (kind === "replace") parent[key] = structuredClone(replacement);
    else if (kind === "transplant") parent[key] = structuredClone(donor[donorKey]!);
    else if (kind === "nudge") parent[key] = typeof old === "number" ? old + 1 : [old];
    else if (Array.isArray(parent))
      parent.splice(Number(key), 1, ...(kind === "rename" ? [old, old] : []));
    else {
      Reflect.deleteProperty(parent, key);
      if (kind === "rename") parent[`${key}x`] = old;
    }
    return copy;
  });
}

/** JSON text that is cut short, has a character changed, or holds a mutated value. */
export function mutatedText(text: string): fc.Arbitrary<string> {
  const position = fc.noBias(fc.nat(text.length - 1));
  const retyped = fc
    .tuple(position, fc.string({ maxLength: 1 }))
    .map(([at, character]) => text.slice(0, at) + character + text.slice(at + 1));
  return fc.oneof(
    { weight: 1, arbitrary: position.map((length) => text.slice(0, length)) },
    { weight: 2, arbitrary: retyped },
    { weight: 9, arbitrary: mutatedValue(JSON.parse(text)).map((value) => JSON.stringify(value)) },
  );
}
