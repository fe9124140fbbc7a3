import type { Answer, Game, Question } from "@games/story";
import { type ReactNode, type Ref, useState } from "react";
import type { Reading } from "./reading.js";

type OnAnswer = (answer: Answer) => void;

function TextQuestion({ prompt, onAnswer }: Question & { onAnswer: OnAnswer }): ReactNode {
  const [typed, setTyped] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(typed);
      }}
    >
      <label htmlFor="answer">{prompt}</label>
      <div className="entry">
        <input
          id="answer"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          autoComplete="off"
        />
        <button className="primary">Answer</button>
      </div>
    </form>
  );
}

function Choices({ choices, onAnswer }: Pick<Game, "choices"> & { onAnswer: OnAnswer }): ReactNode {
  return (
    <ol className="choices" aria-label="Choices">
      {choices.map(({ label }, choice) => (
        <li key={choice}>
          <button onClick={() => onAnswer({ choice })}>{label || "Go on"}</button>
        </li>
      ))}
    </ol>
  );
}

/** The endings of an ink story are named after knots, which readers never see. */
function endingWords({ story, game }: Reading): string {
  if (game?.ending === undefined) return "A dead end";
  return story.kind === "ink" ? "The End" : `The End: ${game.ending}`;
}

interface PassageProps {
  readonly reading: Reading;
  /** The story's text, which takes the focus after each answer so that it is read out. */
  readonly text: Ref<HTMLDivElement>;
  readonly onAnswer: OnAnswer;
}

export function Passage({ reading, text, onAnswer }: PassageProps): ReactNode {
  const { game, failure } = reading;
  const trouble = failure ?? game?.error;
  return (
    <>
      <div key={game?.text} ref={text} className="passage" tabIndex={-1}>
        {game?.lines.map((line, at) => line.text.trim() && <p key={at}>{line.text}</p>)}
        {game?.over && <h3>{endingWords(reading)}</h3>}
      </div>
      {game?.input && <TextQuestion key={game.input.prompt} {...game.input} onAnswer={onAnswer} />}
      {game && game.choices.length > 0 && <Choices choices={game.choices} onAnswer={onAnswer} />}
      {trouble && (
        <p className="notice" role="alert">
          {trouble}
        </p>
      )}
    </>
  );
}
