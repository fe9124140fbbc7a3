// Learns which variables can still be read from each scene, by watching the scenes run.
//
// A variable matters at a scene if the scene has read it, or if it matters at a next scene and some
// answer on the way leaves it unset. A search that keys its states by these, and learns nothing new,
// has missed nothing: a scene is a pure function, so any state that agrees on what was read takes
// the same course, to states that agree in turn.
import type { Value, Variables } from "../../story.js";
import { viewOf } from "../../typed/view.js";

/** A state's variables, in the order of their declaration. A list takes far less room than a record. */
export type Values = readonly Value[];

/** Variables are named here by their place in {@link Values}. */
interface SceneReads {
  /** The variables that are known to matter here. */
  readonly live: Set<number>;
  /** Those that this search keys by: `live` as it was when the search began. */
  keyed: readonly number[];
  /** For each scene that leads here, the variables that every answer from it has set. */
  readonly sources: Map<SceneReads, Set<number>>;
}

function keyPart(value: Value): string {
  return typeof value === "boolean" ? (value ? "t" : "f") : `${JSON.stringify(value)},`;
}

export class Reads {
  private readonly scenes = new Map<string, SceneReads>();
  /** Whether a scene has tried `structuredClone` on its variables, which a proxy does not allow. */
  isCloned = false;
  private readonly getters: PropertyDescriptorMap;
  private readonly watched: Variables;
  private values: Values = [];
  private reader = new Set<number>();

  constructor(
    scenes: Iterable<string>,
    private readonly names: readonly string[],
  ) {
    for (const scene of scenes)
      this.scenes.set(scene, { live: new Set(), keyed: [], sources: new Map() });
    const getter = (index: number) => (): unknown => {
      this.reader.add(index);
      return this.values[index];
    };
    this.getters = Object.fromEntries(
      names.map((name, index) => [name, { enumerable: true, get: getter(index) }]),
    );
    this.watched = viewOf(this.getters);
  }

  /** The variables to give a scene. Until the next call, they hold these values and note its reads. */
  watch(scene: string, values: Values): Variables {
    this.reader = this.scenes.get(scene)!.live;
    this.values = values;
    // It must be a new object, since a scene may key a cache by it. A proxy is far the cheapest.
    return this.isCloned ? viewOf(this.getters) : new Proxy(this.watched, {});
  }

  /** The values after an answer that leads from one scene to another, and sets some of them. */
  follow(from: string, to: string, values: Values, set: Variables): Values {
    const written = Object.keys(set).map((name) => this.names.indexOf(name));
    const source = this.scenes.get(from)!;
    const { sources } = this.scenes.get(to)!;
    const always = sources.get(source);
    if (!always) sources.set(source, new Set(written));
    else for (const index of always) if (!written.includes(index)) always.delete(index);

    if (written.length === 0) return values;
    const changed = values.slice();
    for (const index of written) changed[index] = set[this.names[index]!]!;
    return changed;
  }

  /** The same text for two states of a scene that agree on all that is known to matter there. */
  key(scene: string, values: Values): string {
    const { keyed } = this.scenes.get(scene)!;
    return [keyPart(scene), ...keyed.map((index) => keyPart(values[index]!))].join("");
  }

  /** Takes what has been learnt into the keys. Says whether that changed any. */
  refine(): boolean {
    const pending = new Set(this.scenes.values());
    for (const scene of pending) {
      pending.delete(scene);
      for (const [source, always] of scene.sources) {
        const known = source.live.size;
        for (const index of scene.live) if (!always.has(index)) source.live.add(index);
        if (source.live.size > known) pending.add(source);
      }
    }
    const changed = [...this.scenes.values()].filter(({ live, keyed }) => live.size > keyed.length);
    for (const scene of changed) scene.keyed = [...scene.live];
    return changed.length > 0;
  }
}
