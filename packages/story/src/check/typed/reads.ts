// Learns which variables can still be read from each scene, by watching the scenes run.
//
// A variable matters at a scene if the scene has read it, or if it matters at a next scene and some
// answer on the way leaves it unset. A search that keys its states by these, and learns nothing new,
// has missed nothing: a scene is a pure function, so any state that agrees on what was read takes
// the same course, to states that agree in turn.
import type { Variables } from "../../story.js";

interface SceneReads {
  /** The variables that are known to matter here. */
  readonly live: Set<string>;
  /** Those that this search keys by: `live` as it was when the search began. */
  keyed: readonly string[];
  /** For each scene that leads here, the variables that every answer from it has set. */
  readonly sources: Map<SceneReads, Set<string>>;
}

export class Reads {
  private readonly scenes = new Map<string, SceneReads>();
  private readonly watched: Variables;
  private values: Variables = {};
  private reader = new Set<string>();

  constructor(scenes: Iterable<string>, names: readonly string[]) {
    for (const scene of scenes)
      this.scenes.set(scene, { live: new Set(), keyed: [], sources: new Map() });
    const watched = {};
    for (const name of names) {
      const get = (): unknown => {
        this.reader.add(name);
        return this.values[name];
      };
      Object.defineProperty(watched, name, { enumerable: true, get });
    }
    this.watched = Object.freeze(watched);
  }

  /** The variables to give a scene. Until the next call, they hold these values and note its reads. */
  watch(scene: string, values: Variables): Variables {
    this.reader = this.scenes.get(scene)!.live;
    this.values = values;
    return this.watched;
  }

  /** Notes that an answer led from one scene to another, and set these variables. */
  link(from: string, to: string, set: Variables): void {
    const source = this.scenes.get(from)!;
    const { sources } = this.scenes.get(to)!;
    const always = sources.get(source);
    if (!always) sources.set(source, new Set(Object.keys(set)));
    else for (const name of always) if (!Object.hasOwn(set, name)) always.delete(name);
  }

  /** The same text for two states of a scene that agree on all that is known to matter there. */
  key(scene: string, values: Variables): string {
    return JSON.stringify([scene, ...this.scenes.get(scene)!.keyed.map((name) => values[name])]);
  }

  /** Takes what has been learnt into the keys. Says whether that changed any. */
  refine(): boolean {
    const pending = new Set(this.scenes.values());
    for (const scene of pending) {
      pending.delete(scene);
      for (const [source, always] of scene.sources) {
        const known = source.live.size;
        for (const name of scene.live) if (!always.has(name)) source.live.add(name);
        if (source.live.size > known) pending.add(source);
      }
    }
    const changed = [...this.scenes.values()].filter(({ live, keyed }) => live.size > keyed.length);
    for (const scene of changed) scene.keyed = [...scene.live];
    return changed.length > 0;
  }
}
