import type { Game, Move } from "@games/yahtzee";
import type { Review } from "@games/yahtzee/coach";
import type { ReactNode } from "react";
import { DieFace } from "../drawing/die-face.js";
import { Figures } from "../shell/figures.js";
import { Panel } from "../shell/panel.js";
import { capitalised, percent, signed } from "../wording.js";
import { Progress } from "../work/progress.js";
import type { Work } from "../work/use-job.js";
import type { Counsel } from "./counsel.js";
import { moveWords } from "./wording.js";

const REVIEWED_MISTAKES = 3;
/** A smaller cost would be shown as 0.0. */
const LEAST_COST = 0.05;

function MoveLabel({ move }: { readonly move: Move }): ReactNode {
  if ("score" in move || move.keep.length === 0) return capitalised(moveWords(move));
  return (
    <>
      Keep <span className="spoken">{move.keep.join(" ")}</span>
      {move.keep.map((face, at) => (
        <DieFace key={at} face={face} />
      ))}
    </>
  );
}

interface RankingProps extends Required<Pick<Counsel, "ranked" | "bestToWin">> {
  /** Whether these moves are for dice that are no longer showing. */
  readonly isStale: boolean;
  readonly onMove: (move: Move) => void;
}

function Ranking({ ranked, bestToWin, isStale, onMove }: RankingProps): ReactNode {
  const best = ranked[0]!;
  return (
    <div className="ranking">
      <p className="faint" aria-hidden>
        <span>Best moves</span> <span>Expected final score</span>
      </p>
      <ol aria-label="Best moves">
        {ranked.map(({ move, finalScore }, rank) => (
          <li key={rank}>
            <button aria-disabled={isStale} onClick={() => isStale || onMove(move)}>
              <span className="move">
                <MoveLabel move={move} />
              </span>
              {rank > 0 && <span className="faint">{signed(finalScore - best.finalScore, 1)}</span>}
              <span className="spoken">expected final score</span>
              {finalScore.toFixed(1)}
            </button>
          </li>
        ))}
      </ol>
      {moveWords(bestToWin) !== moveWords(best.move) && (
        <p className="faint">For the best chance to win, {moveWords(bestToWin)}.</p>
      )}
    </div>
  );
}

function GameReview({ review }: { readonly review: Review }): ReactNode {
  const { expectation, luck, mistakes, total, decisions } = review;
  const costly = decisions.filter(({ cost }) => cost >= LEAST_COST).sort((a, b) => b.cost - a.cost);
  return (
    <>
      <Figures
        of={{
          Expected: expectation.toFixed(1),
          Luck: signed(luck, 1),
          Mistakes: signed(mistakes, 1),
          Score: total,
        }}
      />
      <p>
        You found the best move in {decisions.length - costly.length} of {decisions.length}{" "}
        decisions.{costly.length > 0 && " These cost most:"}
      </p>
      {costly.slice(0, REVIEWED_MISTAKES).map(({ round, dice, move, best, cost }, at) => (
        <p key={at} className="faint">
          <b>{signed(-cost, 1)}</b> in round {round}, with {dice.join(" ")}: {moveWords(best)}, not{" "}
          {moveWords(move)}.
        </p>
      ))}
    </>
  );
}

interface CoachPanelProps {
  readonly game: Game;
  readonly work: Work<Counsel>;
  readonly onMove: (move: Move) => void;
}

export function CoachPanel({ game, work, onMove }: CoachPanelProps): ReactNode {
  const { winChance, ranked, bestToWin, review } = work.output ?? {};
  return (
    <Panel title="Coach" className="coach" aside={<Progress label="Thinking" work={work} />}>
      <div className="chance">
        <p>
          Your chance of winning <b>{winChance === undefined ? "…" : percent(winChance)}</b>
        </p>
        <div aria-hidden>
          <div style={{ width: `${100 * (winChance ?? 0)}%` }} />
        </div>
      </div>
      {game.over && review && <GameReview review={review} />}
      {ranked && bestToWin ? (
        <Ranking ranked={ranked} bestToWin={bestToWin} isStale={work.isBusy} onMove={onMove} />
      ) : (
        !game.over && <p className="faint waiting">Your best moves appear here when you roll.</p>
      )}
    </Panel>
  );
}
