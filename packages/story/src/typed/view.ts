// What a scene is given as `vars`. In JavaScript a misspelt variable would read as `undefined`, and
// the story would quietly take the wrong branch. So a read that misses lands on a prototype that
// objects. The view is not itself a proxy, because `structuredClone` refuses those.
import { describe, didYouMean } from "@games/internal";
import type { Variables } from "../story.js";

/** What libraries ask of any object, to learn what it is. */
const PROBES = ["toJSON", "then", "length", "href"];

const SPELL_CHECKER = /* @__PURE__ */ new Proxy(Object.prototype, {
  get(inherited, name, view: object): unknown {
    if (typeof name === "string" && !(name in inherited) && !PROBES.includes(name)) {
      const advice = didYouMean(name, Object.keys(view));
      if (advice) throw new Error(`no variable ${describe(name)}.${advice}`);
    }
    return Reflect.get(inherited, name, view);
  },
});

/** A read-only object with these variables. */
export function viewOf(variables: PropertyDescriptorMap): Variables {
  return Object.freeze(Object.create(SPELL_CHECKER, variables) as Variables);
}
