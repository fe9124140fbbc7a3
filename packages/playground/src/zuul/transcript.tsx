import type { World } from "@games/zuul";
import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import type { Entry } from "./adventure.js";

interface TranscriptProps {
  readonly world: World;
  readonly entries: readonly Entry[];
}

export function Transcript({ world, entries }: TranscriptProps): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const roomNames = useMemo(
    () => new Set(Object.values(world.rooms).map(({ name }) => name)),
    [world],
  );

  // A reply that is taller than the log is shown from its top.
  useLayoutEffect(() => {
    const latest = log.current!.lastElementChild as HTMLElement | null;
    log.current!.scrollTop = latest?.offsetTop ?? 0;
  }, [entries]);

  const paragraphs = (text: string): ReactNode =>
    text
      .split(/\n{2,}/)
      .filter((paragraph) => paragraph !== world.title)
      .map((paragraph, at) => {
        const [first = ""] = paragraph.split("\n", 1);
        const heading = roomNames.has(first) ? first : "";
        return (
          <p key={at}>
            {heading && <b>{heading}</b>}
            {paragraph.slice(heading.length)}
          </p>
        );
      });

  return (
    <div ref={log} className="transcript" role="log" aria-label="Transcript" tabIndex={0}>
      {entries.map(({ number, line, note, text }) => (
        <div key={number}>
          {line !== undefined && <p className="typed">{line}</p>}
          {note && <p className="note faint">{note}</p>}
          {paragraphs(text)}
        </div>
      ))}
    </div>
  );
}
