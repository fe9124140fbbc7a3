// TypeScript does not look for excess keys in what a function returns, so `{ gold: 1, gld: 2 }` would
// pass as a `set`. These types look for them, in one way for inline scenes and another for `Scene`.

type PageKey = "text" | "tags" | "choices" | "input" | "ending";
type InputKey = "prompt" | "examples" | "read";
type TurnKey = "to" | "set" | "text";
type ChoiceKey = TurnKey | "label" | "when" | "tags" | "chance";
type OutcomeKey = TurnKey | "weight";
type ReplyKey = TurnKey | "error";

// An inline scene's result is inferred, so its keys can simply be listed.

type At<Value, Key extends string> = Value extends { readonly [K in Key]?: infer Part }
  ? Key extends keyof Value
    ? NonNullable<Part>
    : never
  : never;
type Item<List> = List extends readonly (infer Each)[] ? Each : never;
type Result<Run> = Run extends (given: never) => infer Value ? Value : never;
/** A computed key, as in `{ [item]: true }`, is known only as a string. It is checked when it runs. */
type Extra<Value, Known> = Value extends unknown
  ? string extends keyof Value
    ? never
    : Exclude<keyof Value, Known>
  : never;
/** The keys that a variable may have: any, unless it holds an object of a known shape. */
type KeysIn<Value> = unknown extends Value
  ? string
  : Value extends readonly unknown[]
    ? string
    : Value extends object
      ? keyof Value
      : never;
type ExtraInObject<Value, Known> = Value extends readonly unknown[]
  ? never
  : Value extends object
    ? Extra<Value, Known>
    : never;
type ExtraInSet<Set, Vars> = Set extends unknown
  ? | Extra<Set, keyof Vars>
    | { [Name in keyof Set & keyof Vars]: ExtraInObject<Set[Name], KeysIn<Vars[Name]>> }[keyof Set &
        keyof Vars]
  : never;
type ExtraInTurn<Turn, Known, Vars> = Extra<Turn, Known> | ExtraInSet<At<Turn, "set">, Vars>;

type ExtraInPage<Page, Vars> =
  | Extra<Page, PageKey>
  | ExtraInTurn<Item<At<Page, "choices">>, ChoiceKey, Vars>
  | ExtraInTurn<Item<At<Item<At<Page, "choices">>, "chance">>, OutcomeKey, Vars>
  | Extra<At<Page, "input">, InputKey>
  | ExtraInTurn<Result<At<At<Page, "input">, "read">>, ReplyKey, Vars>;

type Complaint<Keys> = [Keys] extends [never] ? unknown : { "Unknown key or variable": Keys };

/**
 * Makes a misspelt key or variable in an inline scene a compile error.
 *
 * @hidden
 */
export type SpellCheckedScenes<Scenes, Vars> = {
  readonly [Id in keyof Scenes]: `textual${string}` extends keyof Result<Scenes[Id]>
    ? unknown // Only a `Scene` has such keys, and it was checked where it was written.
    : Complaint<ExtraInPage<Result<Scenes[Id]>, Vars>>;
};

// A `Scene` infers nothing, and no type means "any string but these". So the other keys are spelt
// out as patterns, one for each way of straying: beside `to` they are `t` alone, `ta…`, `tb…` and
// so on, and `to` with more after it.

// prettier-ignore
type Small =
  | "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h" | "i" | "j" | "k" | "l" | "m"
  | "n" | "o" | "p" | "q" | "r" | "s" | "t" | "u" | "v" | "w" | "x" | "y" | "z";
type Mark = "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "_" | "$" | "-" | " ";

/** `"" | "t" | "to"` for `"to"`. */
type Starts<
  Word,
  Start extends string = "",
  Found = never,
> = Word extends `${infer Letter}${infer Rest}`
  ? Starts<Rest, `${Start}${Letter}`, Found | Start>
  : Found | Start;

type LettersAfter<Word, Start extends string> = Word extends `${Start}${infer Letter}${string}`
  ? Letter
  : never;

/** Every letter but these. In a pattern, `Uppercase<string>` stands for all that are not small. */
type OtherThan<Letters> = [Letters] extends [never]
  ? Lowercase<string> | Uppercase<string>
  : [Letters] extends [Small]
    ? Exclude<Small, Letters> | Uppercase<string>
    : Exclude<Small | Uppercase<Small> | Mark, Letters>;

type Strays<Words, Start = Starts<Words>> = Start extends string
  ? `${Start}${OtherThan<LettersAfter<Words, Start>>}${string}`
  : never;

type Refused<Keys extends string> = { readonly [Key in Keys]?: "Unknown key or variable" };
type Only<Keys> = string extends Keys
  ? unknown
  : Refused<Exclude<Starts<Keys>, Keys>> & Refused<Strays<Keys>>;
type OnlyInObject<Value> = Value extends object ? Only<KeysIn<Value>> : Value;
type OnlyInSet<Vars> = Only<keyof Vars> & {
  readonly [Name in keyof Vars]?: OnlyInObject<Vars[Name]>;
};
type OnlyInTurn<Keys, Vars> = Only<Keys> & { readonly set?: OnlyInSet<Vars> };

/**
 * Makes a misspelt key or variable in a `Scene` a compile error.
 *
 * @hidden
 */
export type SpellCheckedPage<Vars> = Only<PageKey> & {
  readonly choices?: readonly (OnlyInTurn<ChoiceKey, Vars> & {
    readonly chance?: readonly OnlyInTurn<OutcomeKey, Vars>[];
  })[];
  readonly input?: Only<InputKey> & {
    readonly read: (answer: string) => OnlyInTurn<ReplyKey, Vars>;
  };
};

interface Literals {
  readonly [key: string]: "" | 0 | false | Literals;
}

/**
 * New values for some of the variables: `Partial<Vars>`. The rest vanishes once `Vars` is known.
 * Until then it keeps `"calm"` from widening to `string`, in a scene without parameters.
 *
 * @hidden
 */
export type Changes<Vars> = Partial<Vars> | ([Vars] extends [never] ? Literals : never);
