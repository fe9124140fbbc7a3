import { type ReactNode, useId, useRef } from "react";
import { Icon } from "./icon.js";

interface NewGameProps {
  /** Gets the value of each of the dialog's options, by name. */
  readonly onStart: (chosen: Record<string, string>) => void;
  readonly children: ReactNode;
}

/** A button that asks how to set up the next game, so that a slip never ends this one. */
export function NewGame({ onStart, children }: NewGameProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  return (
    <>
      <button onClick={() => dialog.current!.showModal()}>
        <Icon name="restart" /> New game
      </button>
      <dialog ref={dialog} aria-labelledby={id}>
        <form
          method="dialog"
          onSubmit={({ currentTarget }) =>
            onStart(Object.fromEntries(new FormData(currentTarget)) as Record<string, string>)
          }
        >
          <h2 id={id}>New game</h2>
          {children}
          <div className="row">
            <button type="button" onClick={() => dialog.current!.close()}>
              Cancel
            </button>
            <button className="primary">Start</button>
          </div>
        </form>
      </dialog>
    </>
  );
}

interface OptionsProps {
  readonly legend: string;
  readonly name: string;
  readonly options: Readonly<Record<string, { readonly name: string; readonly detail: string }>>;
  readonly chosen: string;
}

/** One of a new game's settings. */
export function Options({ legend, name, options, chosen }: OptionsProps): ReactNode {
  return (
    <fieldset key={chosen} className="options">
      <legend>{legend}</legend>
      {Object.entries(options).map(([value, option]) => (
        <label key={value}>
          <input type="radio" name={name} value={value} defaultChecked={value === chosen} />
          <b>{option.name}</b> <span>{option.detail}</span>
        </label>
      ))}
    </fieldset>
  );
}
