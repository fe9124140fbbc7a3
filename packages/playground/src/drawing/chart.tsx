import "./chart.css";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type ReactNode, useRef } from "react";
import { useSize } from "./use-size.js";

const MARGIN = { top: 12, right: 14, bottom: 26, left: 44 };
const PIXELS_PER_TICK = 48;

export type Scale = ScaleLinear<number, number>;

interface Axis {
  readonly domain: readonly [from: number, to: number];
  /** The label of a tick, or nothing to leave that tick out. */
  readonly format: (value: number) => string | undefined;
}

interface ChartProps {
  /** What a screen reader says in place of the picture. */
  readonly label: string;
  readonly height: number;
  readonly across: Axis;
  readonly up: Axis;
  /** Called with the value on the horizontal axis under the pointer. */
  readonly onPoint?: (value: number) => void;
  readonly children: (x: Scale, y: Scale) => ReactNode;
}

function ticksOf(scale: Scale, { format }: Axis, pixels: number): [at: number, label: string][] {
  return scale.ticks(pixels / PIXELS_PER_TICK).flatMap((value) => {
    const label = format(value);
    return label === undefined ? [] : [[scale(value), label]];
  });
}

/** Axes and a grid that fill the width on offer, around whatever its children draw. */
export function Chart({ label, height, across, up, onPoint, children }: ChartProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const [left, right] = [MARGIN.left, width - MARGIN.right];
  const x = scaleLinear(across.domain, [left, right]);
  const y = scaleLinear(up.domain, [height - MARGIN.bottom, MARGIN.top]);
  y.nice(height / PIXELS_PER_TICK);
  return (
    <div ref={frame} className="chart" style={{ height }} role="img" aria-label={label}>
      {right > left && (
        <svg
          width={width}
          height={height}
          onPointerMove={({ clientX, currentTarget }) =>
            onPoint?.(x.invert(clientX - currentTarget.getBoundingClientRect().left))
          }
        >
          {ticksOf(y, up, height).map(([at, text]) => (
            <g key={at} transform={`translate(0 ${at})`}>
              <line className="grid" x1={left} x2={right} />
              <text x={left - 8} dy="0.35em" textAnchor="end">
                {text}
              </text>
            </g>
          ))}
          {ticksOf(x, across, right - left).map(([at, text]) => (
            <text key={at} x={at} y={height - 6} textAnchor="middle">
              {text}
            </text>
          ))}
          {children(x, y)}
        </svg>
      )}
    </div>
  );
}
