import "./map-view.css";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type Size, useSize } from "./use-size.js";

/** A map that would have to shrink further scrolls instead, until the reader asks for all of it. */
const LEGIBLE_SCALE = 0.72;
const LARGEST_SCALE = 1.1;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface MapViewProps {
  readonly label: string;
  /** The drawing's top left corner and size, in its own units. */
  readonly bounds: Point & Size;
  /** The point to keep in view. */
  readonly here: Point | undefined;
  /** The map in words, a line for each place, for screen readers. */
  readonly lines: readonly string[];
  readonly children: ReactNode;
}

/** A window on a drawing, which follows the player. */
export function MapView({ label, bounds, here, lines, children }: MapViewProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const [showsAll, setShowsAll] = useState(false);
  const fit = Math.min(LARGEST_SCALE, width / bounds.width, height / bounds.height);
  const scale = showsAll ? fit : Math.max(LEGIBLE_SCALE, fit);
  const left = here ? (here.x - bounds.x) * scale - width / 2 : 0;
  const top = here ? (here.y - bounds.y) * scale - height / 2 : 0;
  useEffect(() => {
    scroller.current!.scrollTo({ left, top });
  }, [left, top]);

  return (
    <div ref={frame} className="map-view">
      <div ref={scroller} role="group" aria-label={label} tabIndex={0}>
        <svg
          viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
          width={Math.floor(bounds.width * scale)}
          height={Math.floor(bounds.height * scale)}
          aria-hidden
        >
          {children}
        </svg>
        <ul className="spoken">
          {lines.map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ul>
      </div>
      {fit < LEGIBLE_SCALE && (
        <button className="chip" aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
          Show all
        </button>
      )}
    </div>
  );
}
