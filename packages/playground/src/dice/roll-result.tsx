import { type Die, type Roll, formatRoll } from "@games/rng/dice";
import type { ReactNode } from "react";
import { count } from "../wording.js";

const MOST_DICE = 24;

function Thrown({ die }: { readonly die: Die }): ReactNode {
  return (
    <li data-status={die.status}>
      {die.value}
      {die.exploded && "!"}
      {die.status !== "kept" && <span className="spoken"> ({die.status})</span>}
    </li>
  );
}

/** A roll's total and its dice. */
export function RollResult({ roll }: { readonly roll: Roll | undefined }): ReactNode {
  if (!roll) return <p className="result">Roll to see every die.</p>;
  const dice = roll.groups.flatMap((group) => group.dice);
  const hidden = dice.length - MOST_DICE;
  return (
    <div className="result">
      <ul aria-label="Dice">
        {dice.slice(0, MOST_DICE).map((die, at) => (
          <Thrown key={at} die={die} />
        ))}
      </ul>
      <p className="total">{roll.total.toLocaleString("en")}</p>
      <p>
        {roll.notation}:{" "}
        {hidden > 0 ? `${count(hidden, "more throw")} not shown` : formatRoll(roll)}
      </p>
    </div>
  );
}
