import { describe } from "@games/internal";
import type { ShownChoice } from "../../typed/script.js";
import type { Content, Link } from "../explorer.js";

/** A choice is known by its place in the list and its target, since its words may vary. */
interface Slot {
  readonly index: number;
  label: string;
  wasOffered: boolean;
}

/** What a search has seen of a typed story: its scenes, their choices and the ways between them. */
export class Sightings {
  /** How many scenes have been shown and choices offered. */
  count = 0;
  private readonly scenes = new Map<string, Map<string, Slot>>();
  private readonly ways = new Map<string, Link>();

  /** Notes that a scene ran, and returned these choices. */
  noteScene(scene: string, choices: readonly ShownChoice[]): void {
    let slots = this.scenes.get(scene);
    if (!slots) {
      this.scenes.set(scene, (slots = new Map<string, Slot>()));
      this.count++;
    }
    choices.forEach(({ label, isOffered, field }, index) => {
      const { to } = field.value as { readonly to?: unknown };
      const name = `${index} ${typeof to === "string" ? to : ""}`;
      const slot = slots.get(name) ?? { index, label, wasOffered: false };
      slots.set(name, slot);
      if (!isOffered || slot.wasOffered) return;
      Object.assign(slot, { label, wasOffered: true });
      this.count++;
    });
  }

  /** Notes a way between scenes. The choice at each place keeps the first words that it had. */
  noteLink(place: string, link: Link): void {
    const name = `${place}\0${link.to}`;
    if (!this.ways.has(name)) this.ways.set(name, link);
  }

  links(): Link[] {
    return [...this.ways.values()];
  }

  content(sceneIds: readonly string[]): Content[] {
    return sceneIds.flatMap((scene): Content[] => {
      const slots = [...(this.scenes.get(scene)?.values() ?? [])];
      const offered = new Set(slots.filter((slot) => slot.wasOffered).map((slot) => slot.label));
      const name = `The scene ${describe(scene)}`;
      return [
        { kind: "scene", scene, where: scene, name, seen: this.scenes.has(scene) },
        ...slots.map(({ index, label }): Content => ({
          kind: "part",
          scene,
          where: `${scene}.choices[${index}]`,
          name: `The choice ${describe(label)}`,
          seen: offered.has(label),
        })),
      ];
    });
  }
}
