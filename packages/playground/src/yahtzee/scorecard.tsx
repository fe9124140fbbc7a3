import {
  type Box,
  type Game,
  type Move,
  type Totals,
  boxLabels,
  legalScores,
  ruleSets,
  totals,
  upperBoxes,
} from "@games/yahtzee";
import type { ReactNode } from "react";
import { YOU } from "./seats.js";

interface ScorecardProps {
  readonly game: Game;
  readonly onMove: (move: Move) => void;
}

export function Scorecard({ game, onMove }: ScorecardProps): ReactNode {
  const { players, current, history } = game;
  const { boxes, upperBonus, yahtzeeBonus } = ruleSets[game.rules];
  const offers = current === YOU ? legalScores(players[YOU]!.card, game.dice, game.rules) : {};
  const sums = players.map(({ card }) => totals(card, game.rules));
  const latest = history
    .flatMap(({ player, move }) => ("score" in move ? { player, ...move } : []))
    .at(-1);

  const boxRow = (box: Box): ReactNode => (
    <tr key={box}>
      <th scope="row">{boxLabels[box]}</th>
      {players.map(({ card }, player) => (
        <td key={player} data-latest={latest?.player === player && latest.score === box}>
          {player === YOU && offers[box] !== undefined ? (
            <button
              aria-label={`Score ${offers[box]} in ${boxLabels[box]}`}
              data-zero={offers[box] === 0}
              onClick={() => onMove({ score: box })}
            >
              {offers[box]}
            </button>
          ) : (
            (card[box] ?? <span className="spoken">open</span>)
          )}
        </td>
      ))}
    </tr>
  );
  const sumRow = (label: string, show: (sum: Totals) => ReactNode): ReactNode => (
    <tr className="sum">
      <th scope="row">{label}</th>
      {sums.map((sum, player) => (
        <td key={player}>{show(sum)}</td>
      ))}
    </tr>
  );

  return (
    <section className="panel scorecard" aria-label="Scorecard">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h2>Scorecard</h2>
            </th>
            {players.map(({ name }, player) => (
              <th key={player} scope="col" aria-current={!game.over && player === current}>
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {upperBoxes.map(boxRow)}
          {sumRow(`Bonus of ${upperBonus.points}`, (sum) =>
            sum.upperBonus > 0 ? `+${sum.upperBonus}` : `${sum.upper} of ${upperBonus.threshold}`,
          )}
          {boxes.slice(upperBoxes.length).map(boxRow)}
          {yahtzeeBonus > 0 && sumRow("Yahtzee bonus", (sum) => sum.yahtzeeBonus)}
        </tbody>
        <tfoot>{sumRow("Total", (sum) => sum.total)}</tfoot>
      </table>
    </section>
  );
}
