import { judge } from "@games/rps";
import { area, line } from "d3-shape";
import type { ReactNode } from "react";
import { Chart } from "../drawing/chart.js";
import { count, signed } from "../wording.js";
import type { Table } from "./table.js";

const STEPS = { win: 1, loss: -1, tie: 0 };
const LEAST_ROUNDS = 20;
const LEAST_REACH = 4;

type Point = [round: number, score: number];

/** The score over the rounds that the bot remembers, traced back from where it stands now. */
function scoresOf({ game, bot }: Table): Point[] {
  const { moves } = game.rules;
  const points: Point[] = [[game.rounds, game.score]];
  for (let at = bot.bot.length - 1; at >= 0; at--) {
    const [round, score] = points.at(-1)!;
    points.push([round - 1, score - STEPS[judge(moves[bot.opponent[at]!]!, moves[bot.bot[at]!]!)]]);
  }
  return points.reverse();
}

export function ScoreChart({ table }: { readonly table: Table }): ReactNode {
  const { rounds, score } = table.game;
  const points = scoresOf(table);
  const scores = points.map(([, each]) => each);
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  return (
    <Chart
      label={
        `Your score by round: ${signed(score)} after ${count(rounds, "round")}. ` +
        `Its highest was ${signed(highest)}, and its lowest ${signed(lowest)}.`
      }
      height={230}
      across={{ domain: [points[0]![0], Math.max(LEAST_ROUNDS, rounds)], format: String }}
      up={{
        domain: [Math.min(-LEAST_REACH, lowest), Math.max(LEAST_REACH, highest)],
        format: (value) => signed(value),
      }}
    >
      {(x, y) => {
        const across = ([round]: Point): number => x(round);
        const side = (clamp: typeof Math.max): string =>
          area(across, y(0), ([, each]) => y(clamp(0, each)))(points)!;
        return (
          <>
            <path className="ahead" d={side(Math.max)} />
            <path className="behind" d={side(Math.min)} />
            <line className="level" x1={x.range()[0]} x2={x.range()[1]} y1={y(0)} y2={y(0)} />
            <path className="score" d={line(across, ([, each]) => y(each))(points)!} />
            <circle className="now" cx={x(rounds)} cy={y(score)} r="5" />
          </>
        );
      }}
    </Chart>
  );
}
