import "./rps.css";
import type { Habit } from "@games/rps/bots";
import type { ReactNode } from "react";
import { useSession } from "../session/use-session.js";
import { Figures } from "../shell/figures.js";
import { Heading } from "../shell/heading.js";
import { NewGame, Options } from "../shell/new-game.js";
import { Panel } from "../shell/panel.js";
import { count, signed } from "../wording.js";
import { Duel } from "./duel.js";
import { ScoreChart } from "./score-chart.js";
import { afterRound, newTable, tableFormat } from "./table.js";

const LENGTHS = {
  10: { name: "First to 10", detail: "Short enough for luck to save you." },
  50: { name: "First to 50", detail: "Long enough for habits to show." },
  endless: { name: "No end", detail: "Play for as long as you like." },
};

function Habits({ habits }: { readonly habits: readonly Habit[] }): ReactNode {
  if (habits.length === 0) {
    return <p className="faint">None yet that luck would not explain.</p>;
  }
  return (
    <ul className="habits">
      {habits.map(({ text, times, outOf, expected }) => (
        <li key={text}>
          <b>{text}</b>
          <p className="faint">
            {count(times, "time")} out of {outOf}, where luck gives {Math.round(expected)}.
          </p>
        </li>
      ))}
    </ul>
  );
}

export function RpsPage(): ReactNode {
  const [table, setTable, notice] = useSession(tableFormat);
  const { game } = table;
  return (
    <>
      <Heading page="rps" notice={notice}>
        <NewGame onStart={({ length }) => setTable(newTable(Number(length) || undefined))}>
          <Options
            legend="Length"
            name="length"
            options={LENGTHS}
            chosen={`${game.firstTo ?? "endless"}`}
          />
        </NewGame>
      </Heading>
      <div className="columns">
        <Duel game={game} onMove={(move) => setTable(afterRound(table, move))} />
        <div className="stack">
          <Panel title="Your score">
            <Figures
              of={{
                Score: signed(game.score),
                Won: game.wins,
                Lost: game.losses,
                Tied: game.ties,
                Rounds: game.rounds,
              }}
            />
            <ScoreChart table={table} />
          </Panel>
          <Panel title="Your habits">
            <Habits habits={table.habits} />
          </Panel>
        </div>
      </div>
    </>
  );
}
