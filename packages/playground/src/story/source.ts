import type { Story } from "@games/story";
import { loadInk } from "@games/story/ink";
import { lostProperty } from "@games/story/stories";
import type { TextFile } from "../shell/text-file.js";

/** A compiled ink file, or `null` for the bundled story. Unlike a story, it can be stored and sent. */
export type Source = TextFile | null;

export function storyOf(source: Source): Story {
  if (source === null) return lostProperty;
  const { name, text } = source;
  if (/\.ink$/i.test(name)) {
    throw new Error("This page plays compiled ink. In Inky, choose File, then Export to JSON.");
  }
  return loadInk(text, { title: name.replace(/(\.ink)?\.json$/i, "") });
}
