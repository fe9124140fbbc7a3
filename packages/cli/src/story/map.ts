import { toDot, toMermaid } from "@games/story/map";
import type { MapOptions } from "../maps/options.js";
import { writeMap } from "../maps/write.js";
import type { Terminal } from "../terminal/terminal.js";
import { inStory, openStory } from "./open.js";

export async function mapStory(
  terminal: Terminal,
  given: string | undefined,
  { maxStates, ...options }: MapOptions & { readonly maxStates?: number },
): Promise<void> {
  const { story, name } = await openStory(given);
  const draw = (format: typeof toDot): Promise<string> =>
    terminal.withProgress("Mapping", (onProgress) =>
      inStory(name, () => format(story, { maxStates, onProgress })),
    );
  await writeMap(terminal, options, { dot: () => draw(toDot), mermaid: () => draw(toMermaid) });
}
