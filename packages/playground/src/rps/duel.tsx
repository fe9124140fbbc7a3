import type { ClassicMove, Game, Outcome } from "@games/rps";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { Weapon } from "../drawing/weapon.js";
import { capitalised } from "../wording.js";

const ROUND_VERDICTS: Record<Outcome, string> = {
  win: "You win the round",
  loss: "The champion wins the round",
  tie: "A tie",
};

interface SideProps {
  readonly name: string;
  readonly wins: number;
  readonly move: ClassicMove | undefined;
  readonly isWinner: boolean;
}

function Side({ name, wins, move, isWinner }: SideProps): ReactNode {
  return (
    <div className="side">
      <div className="hand" data-winner={isWinner}>
        {move ? <Weapon move={move} /> : "?"}
      </div>
      {name} <b>{wins}</b>
    </div>
  );
}

function headline({ last, outcome, wins, losses }: Game): string {
  if (outcome === "win") return `You win the match, ${wins} to ${losses}`;
  if (outcome === "loss") return `The champion wins the match, ${losses} to ${wins}`;
  return last ? ROUND_VERDICTS[last.outcome] : "Choose your weapon!";
}

function detail({ last, firstTo }: Game): string {
  if (last) return `${capitalised(last.reason ?? `you both chose ${last.first}`)}.`;
  return firstTo ? `The first to win ${firstTo} rounds takes the match.` : "This match has no end.";
}

interface DuelProps {
  readonly game: Game;
  readonly onMove: (move: ClassicMove) => void;
  readonly onPlayOn: () => void;
}

export function Duel({ game, onMove, onPlayOn }: DuelProps): ReactNode {
  const { last, wins, losses, over, rules } = game;
  const choose = (move: ClassicMove | undefined): void => {
    if (move && !over) onMove(move);
  };
  const onKeyDown = useEffectEvent(({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (repeat || ctrlKey || metaKey || altKey) return;
    // A dialog stays in the page for a moment after it has closed.
    if (document.querySelector("dialog[open]")) return;
    choose(rules.moves.find((move) => move[0] === key.toLowerCase()));
  });
  useEffect(() => {
    const controller = new AbortController();
    addEventListener("keydown", (event) => onKeyDown(event), { signal: controller.signal });
    return () => controller.abort();
  }, []);
  const weapons = useRef<HTMLDivElement>(null);
  const playOn = (): void => {
    onPlayOn();
    weapons.current!.querySelector("button")!.focus();
  };

  return (
    <section className="felt duel" aria-label="Table">
      <div className="sides" key={game.rounds} aria-hidden>
        <Side name="You" wins={wins} move={last?.first} isWinner={last?.outcome === "win"} />
        <Side
          name="Champion"
          wins={losses}
          move={last?.second}
          isWinner={last?.outcome === "loss"}
        />
      </div>
      <div role="status">
        <h2>{headline(game)}</h2>
        <p>{detail(game)}</p>
        {last && (
          <p className="spoken">
            After round {game.rounds}, you have {wins} and the champion has {losses}.
          </p>
        )}
      </div>
      {over && (
        <button className="primary" onClick={playOn}>
          Play on
        </button>
      )}
      <div ref={weapons} className="weapons" role="group" aria-label="Your weapon">
        {rules.moves.map((move) => (
          <button
            key={move}
            aria-disabled={over}
            aria-keyshortcuts={move[0]}
            onClick={() => choose(move)}
          >
            <Weapon move={move} />
            <span>{capitalised(move)}</span>
            <kbd aria-hidden>{move[0]!.toUpperCase()}</kbd>
          </button>
        ))}
      </div>
    </section>
  );
}
