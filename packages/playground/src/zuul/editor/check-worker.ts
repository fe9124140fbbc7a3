import type { World } from "@games/zuul";
import { check } from "@games/zuul/solve";
import { serve } from "../../work/serve.js";

serve((world: World, onProgress) => check(world, { onProgress }));
