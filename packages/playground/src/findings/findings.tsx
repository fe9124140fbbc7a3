import "./findings.css";
import type { ReactNode } from "react";
import { Icon } from "../shell/icon.js";
import { capitalised, count } from "../wording.js";

const MOST_FINDINGS = 30;
const MOST_STEPS = 200;

type Tone = "good" | "bad" | "unsure";

interface VerdictProps {
  readonly tone: Tone;
  readonly title: string;
  readonly children?: ReactNode;
}

/** The outcome of a check, in a line or two. */
export function Verdict({ tone, title, children }: VerdictProps): ReactNode {
  return (
    <div className="verdict" data-tone={tone}>
      <Icon name={tone} />
      <p>
        <b>{title}</b> <span className="faint">{children}</span>
      </p>
    </div>
  );
}

/** A way through a game that a check found. */
export interface Route {
  readonly steps: readonly string[];
  readonly onFollow: () => void;
}

/** One thing that a check found, good or bad. */
export interface Finding {
  readonly tone: Tone;
  readonly title: string;
  readonly message?: string;
  readonly route?: Route;
  readonly isOpen?: boolean;
}

/** `Dead end: cellar`. */
export function problemTitle({ kind, where }: { kind: string; where: string }): string {
  return `${capitalised(kind.replace("-", " "))}: ${where}`;
}

function Steps({ steps, onFollow }: Route): ReactNode {
  return (
    <>
      <ol className="steps">
        {steps.slice(0, MOST_STEPS).map((step, at) => (
          <li key={at}>{step}</li>
        ))}
      </ol>
      {steps.length > MOST_STEPS && <p>And {count(steps.length - MOST_STEPS, "more step")}.</p>}
      <button className="chip" onClick={onFollow}>
        Play it through <Icon name="onward" />
      </button>
    </>
  );
}

export function Findings({ of }: { readonly of: readonly Finding[] }): ReactNode {
  return (
    <ul className="findings">
      {of.slice(0, MOST_FINDINGS).map(({ tone, title, message, route, isOpen }, at) => (
        <li key={`${at} ${title}`} data-tone={tone}>
          <details open={isOpen}>
            <summary>
              {title} {route && <span className="faint">{count(route.steps.length, "step")}</span>}
            </summary>
            {message && <p>{message}</p>}
            {route && <Steps {...route} />}
          </details>
        </li>
      ))}
      {of.length > MOST_FINDINGS && <li>And {of.length - MOST_FINDINGS} more.</li>}
    </ul>
  );
}
