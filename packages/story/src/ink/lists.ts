import { type Field, describe, didYouMean } from "@games/internal";

/** The value of a `LIST` variable. */
export interface List {
  /** Full names, such as `colours.red`, in the order that they were added. `LIST_RANDOM` sees it. */
  readonly items: readonly string[];
  /** For an empty list, the definitions that `LIST_ALL` and `LIST_INVERT` draw on. */
  readonly origins: readonly string[];
}

const originOf = (item: string): string => item.slice(0, item.indexOf("."));
export const nameOf = (item: string): string => item.slice(item.indexOf(".") + 1);
const unique = (names: readonly string[]): string[] => [...new Set(names)];

export function listOf(items: readonly string[], origins: readonly string[] = []): List {
  return { items: unique(items), origins: items.length > 0 ? [] : origins };
}

export function originsOf({ items, origins }: List): readonly string[] {
  return items.length > 0 ? unique(items.map(originOf)) : origins;
}

export function without(list: List, { items }: List): List {
  const dropped = new Set(items);
  return listOf(
    list.items.filter((item) => !dropped.has(item)),
    originsOf(list),
  );
}

const compare = (a: string, b: string): number => +(a > b) - +(a < b);

/** Alphabetical order, with a small letter before its capital. */
const alphabetical = (a: string, b: string): number =>
  compare(a.toLowerCase(), b.toLowerCase()) || compare(b, a);

/** A story's `LIST` definitions, and whatever needs them to work on a list. */
export class Lists {
  readonly #definitions = new Map<string, string[]>();
  /** The first item for each definition and number, such as `heat 2`. */
  readonly #numbered = new Map<string, string[]>();
  readonly #values = new Map<string, number>();
  /** The full name for each full or short one. */
  readonly names = new Map<string, string>();

  constructor(definitions: Field | undefined) {
    for (const [origin, definition] of definitions?.entries() ?? []) {
      const items = definition.entries().map(([name, value]) => {
        const item = `${origin}.${name}`;
        const numbered = `${origin} ${value.integer()}`;
        this.#values.set(item, value.integer());
        this.names.set(name, item).set(item, item);
        this.#numbered.set(numbered, this.#numbered.get(numbered) ?? [item]);
        return item;
      });
      this.#definitions.set(origin, items);
    }
  }

  /** An item's number, or 0 for no item. */
  value(item: string | undefined): number {
    return this.#values.get(item!) ?? 0;
  }

  /** The item of a definition that has a number, if there is one. */
  withValue(origin: string, value: number): string[] {
    return this.#numbered.get(`${origin} ${value}`) ?? [];
  }

  /** The list with each item moved along its definition. Those that fall off are dropped. */
  shifted({ items }: List, by: number): List {
    return listOf(items.flatMap((item) => this.withValue(originOf(item), this.value(item) + by)));
  }

  /** Every item of the definitions that a list draws on. */
  all(list: List): List {
    return listOf(originsOf(list).flatMap((origin) => this.#definitions.get(origin) ?? []));
  }

  /** The highest item for a sign of 1, and the lowest for -1. Of equals, the first added. */
  extreme({ items }: List, sign: number): string | undefined {
    return items.reduce(
      (best, item) => (sign * (this.value(item) - this.value(best)) > 0 ? item : best),
      items[0],
    );
  }

  sorted({ items }: List): string[] {
    return items.toSorted(
      (a, b) => this.value(a) - this.value(b) || alphabetical(originOf(a), originOf(b)),
    );
  }

  /** The list of the items that a host names, each in full or, where that is clear, in short. */
  read(names: Field): List {
    const all = [...this.#values.keys()];
    const items = names.items().map((field) => {
      const name = field.string();
      const matches = all.filter((item) => item === name || item.endsWith(`.${name}`));
      if (matches.length > 1) field.fail(`${describe(name)} could be ${matches.join(" or ")}`);
      return (
        matches[0] ??
        field.fail(`no list has an item ${describe(name)}.${didYouMean(name, this.names.keys())}`)
      );
    });
    return listOf(items);
  }
}
