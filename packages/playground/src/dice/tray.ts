import { type RngState, createRng, draw, restoreRng } from "@games/rng";
import { type Roll, rollDice } from "@games/rng/dice";
import { newSeed } from "../session/seed.js";
import { type SessionFormat, ensure } from "../session/use-session.js";

export interface Tray {
  /** As typed, so it may be wrong. */
  readonly notation: string;
  readonly rng: RngState;
  /** The latest roll, and the generator as it was before, from which the roll can be made again. */
  readonly last?: { readonly roll: Roll; readonly rng: RngState };
}

/** @throws `RngError` if the notation is wrong. */
export function afterRoll({ notation, rng }: Tray): Tray {
  const [roll, next] = draw(rng, (generator) => rollDice(generator, notation));
  return { notation, rng: next, last: { roll, rng } };
}

export const trayFormat: SessionFormat<Tray, { notation: string; rng: RngState; rolled?: string }> =
  {
    name: "dice",
    start: () => ({ notation: "4d6kh3", rng: createRng(newSeed()).save() }),
    save: ({ notation, rng, last }) => ({
      notation,
      rng: last?.rng ?? rng,
      rolled: last?.roll.notation,
    }),
    load({ notation, rng, rolled }) {
      ensure(typeof notation === "string", "notation");
      if (rolled === undefined) return { notation, rng: restoreRng(rng).save() };
      return { ...afterRoll({ notation: rolled, rng }), notation };
    },
  };
