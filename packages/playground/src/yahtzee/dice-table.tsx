import { type Move, ruleSets } from "@games/yahtzee";
import type { ReactNode, Ref } from "react";
import { DieFace } from "../drawing/die-face.js";
import { count } from "../wording.js";
import { YOU } from "./seats.js";
import { type Die, type Table, heldFaces } from "./table.js";
import { headline, lastMoveWords } from "./wording.js";

const BLANK_DICE = Array<Die>(5).fill({ face: 0, isHeld: false, thrownAt: 0 });

interface DiceTableProps {
  readonly table: Table;
  readonly rollButton: Ref<HTMLButtonElement>;
  readonly onMove: (move: Move) => void;
  readonly onToggle: (place: number) => void;
}

function instruction({ game }: Table): string {
  if (game.over || game.current !== YOU || game.dice.length === 0) return "";
  if (game.rollsLeft === 0) return "Choose a box on the scorecard.";
  return `${count(game.rollsLeft, "roll")} left. Pick dice to keep, or a box.`;
}

export function DiceTable({ table, rollButton, onMove, onToggle }: DiceTableProps): ReactNode {
  const { game } = table;
  const dice = table.dice.length > 0 ? table.dice : BLANK_DICE;
  const keep = heldFaces(dice);
  const hasRoll = game.current === YOU && game.rollsLeft > 0;
  const canHold = hasRoll && game.dice.length > 0;
  const canRoll = hasRoll && keep.length < dice.length;

  return (
    <section className="felt dice-table" aria-label="Table">
      <div className="panel-top">
        <h2 aria-live="polite">{headline(game)}</h2>
        <p>
          Round {game.round} of {ruleSets[game.rules].boxes.length}
        </p>
      </div>
      <div
        className="five-dice"
        role="group"
        aria-label="Dice"
        data-scored={game.dice.length === 0}
      >
        {dice.map(({ face, isHeld, thrownAt }, place) => (
          <button
            key={place}
            aria-label={face === 0 ? `Die ${place + 1}` : `Keep die ${place + 1}, a ${face}`}
            aria-pressed={isHeld}
            aria-disabled={!canHold}
            onClick={() => canHold && onToggle(place)}
          >
            <DieFace key={thrownAt} face={face} />
          </button>
        ))}
      </div>
      <div className="turn">
        <p role="status">
          <span>{lastMoveWords(game)}</span> <span>{instruction(table)}</span>
        </p>
        <button
          ref={rollButton}
          className="primary"
          aria-disabled={!canRoll}
          onClick={() => canRoll && onMove({ keep })}
        >
          Roll
        </button>
      </div>
    </section>
  );
}
