import type { Game, World } from "@games/zuul";
import { type Hint, hint } from "@games/zuul/solve";
import type { OnProgress } from "../work/serve.js";

export interface Position {
  readonly world: World;
  readonly game: Game;
}

export function hintAt({ world, game }: Position, onProgress: OnProgress): Hint {
  return hint(world, game, { onProgress });
}
