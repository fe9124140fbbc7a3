import type { Changes, SpellCheckedPage } from "./keys.js";

/**
 * A scene: a pure function from the story's variables to what is shown. Inside `defineStory` it
 * needs no annotation. One that stands alone takes this type, and is checked just as strictly.
 */
export type Scene<Vars, SceneId extends string> = (context: {
  /** The story's variables. To change one, give a choice a `set`. */
  readonly vars: Readonly<Vars>;
}) => Page<Vars, SceneId> & SpellCheckedPage<Vars>;

// The usual form comes last in each union, because that is the one the compiler explains.

/** What a scene shows: its text, and then choices, a request for text, or an ending. */
export type Page<Vars, SceneId extends string> = {
  /** What the player reads. Each line is a paragraph. */
  readonly text: string;
  /** Notes for the front end. They go on the scene's first line. */
  readonly tags?: readonly string[];
} & (
  | {
      /** Asks for text. */
      readonly input: Input<Vars, SceneId>;
      /** Not beside `input`. */
      readonly choices?: never;
      /** Not beside `input`. */
      readonly ending?: never;
    }
  | {
      /** Ends the story, and names the ending. */
      readonly ending: string;
      /** Not beside `ending`. */
      readonly choices?: never;
      /** Not beside `ending`. */
      readonly input?: never;
    }
  | {
      /** What the player may do. */
      readonly choices: readonly Choice<Vars, SceneId>[];
      /** Not beside `choices`. */
      readonly input?: never;
      /** Not beside `choices`. */
      readonly ending?: never;
    }
);

/** What an answer does on its way to the next scene. */
export type Effects<Vars> = {
  /** New values for some of the variables. */
  readonly set?: Changes<Vars>;
  /** What happens: shown once, above the next scene's text. */
  readonly text?: string;
};

/** Something that the player may do. It leads `to` a scene, or leaves that to `chance`. */
export type Choice<Vars, SceneId extends string> = Effects<Vars> & {
  /** Its words. */
  readonly label: string;
  /** Whether it is on offer. Without this key it always is; `undefined` is an error. */
  readonly when?: boolean;
  /** Notes for the front end. */
  readonly tags?: readonly string[];
  /** The next scene. */
  readonly to?: SceneId;
} & (
    | {
        /** What may come of it. An outcome's effects follow the choice's own. */
        readonly chance: readonly Outcome<Vars, SceneId>[];
        /** Not beside `chance`. */
        readonly to?: never;
      }
    | {
        /** The next scene. */
        readonly to: SceneId;
        /** Not beside `to`. */
        readonly chance?: never;
      }
  );

/** One way that chance can fall. */
export type Outcome<Vars, SceneId extends string> = Effects<Vars> & {
  /** Its share of the chance, beside the other outcomes' weights. With 0 it cannot happen. */
  readonly weight: number;
  /** The next scene. */
  readonly to: SceneId;
};

/** A request for text, such as a name or a password. */
export type Input<Vars, SceneId extends string> = {
  /** What to ask. */
  readonly prompt: string;
  /** The answers that the checker tries. Give one for each way that the story can go. */
  readonly examples: readonly string[];
  /** Decides what an answer does. The answer is trimmed, and never empty. */
  readonly read: (answer: string) => Reply<Vars, SceneId>;
};

/** What comes of a player's text: the next scene, or an error and the question again. */
export type Reply<Vars, SceneId extends string> = Effects<Vars> &
  (
    | {
        /** The next scene. */
        readonly to: SceneId;
        /** Not beside `to`. */
        readonly error?: never;
      }
    | {
        /** Why the answer is refused. Nothing else then happens. */
        readonly error: string;
        /** Not beside `error`. */
        readonly to?: never;
      }
  );

/** What a writer gives to `defineStory`. */
export interface StoryDefinition<Vars, SceneId extends string> {
  /** The story's name. A save opens only in a story of the same title. */
  readonly title: string;
  /** The first scene. */
  readonly start: NoInfer<SceneId>;
  /** Every variable, with its first value. Each keeps that kind of value, or holds `null`. */
  readonly vars?: Vars;
  /** Every scene, by name. */
  readonly scenes: {
    readonly [Id in SceneId]: (context: {
      readonly vars: Readonly<NoInfer<Vars>>;
    }) => Page<NoInfer<Vars>, NoInfer<SceneId>>;
  };
}
