import {
  type Problem,
  type Report,
  type Route,
  type Warning,
  describeRoute,
} from "@games/story/check";
import type { ReactNode } from "react";
import { type Finding, Findings, Note, Verdict, problemTitle } from "../../findings/findings.js";
import { count } from "../../wording.js";
import type { Survey } from "./survey.js";

const isFault = ({ kind }: Problem): boolean => kind !== "unreachable";

export function CheckVerdict({ report }: { readonly report: Report }): ReactNode {
  const { complete, states, problems, coverage, gaps, assumptions = [] } = report;
  const faults = problems.filter(isFault).length;
  const found = faults > 0 ? count(faults, "problem") : "No problems";
  const toneWithoutFaults = complete ? "good" : "unsure";
  return (
    <Verdict
      tone={faults > 0 ? "bad" : toneWithoutFaults}
      title={complete ? found : `${found} so far`}
    >
      {complete ? "Every playthrough is covered" : "The check is not complete"}:{" "}
      {count(report.statesCovered ?? states, "state")}, {coverage.seen.toLocaleString("en")} of{" "}
      {count(coverage.total, "passage")} seen. {[...gaps, ...assumptions].join(" ")}
    </Verdict>
  );
}

interface CheckFindingsProps {
  readonly survey: Survey;
  readonly onFollow: (route: Route) => void;
}

export function CheckFindings({ survey, onFollow }: CheckFindingsProps): ReactNode {
  const { report, excerpts } = survey;
  const { problems, warnings = [], endings, coverage, complete } = report;
  const routeOf = ({ path, ...rest }: Partial<Route>): Finding["route"] =>
    path && {
      steps: describeRoute({ ...rest, path }),
      onFollow: () => onFollow({ ...rest, path }),
    };
  const findingOf = (found: Problem | Warning, tone: Finding["tone"]): Finding => ({
    tone,
    title: problemTitle(found),
    message: found.message,
    excerpt: excerpts.get(found.inkPath),
    route: routeOf(found),
  });
  const withCause = (problem: Problem): Finding => {
    const { message, cause } = problem;
    const cut = excerpts.get(cause?.inkPath);
    const words = [message, cause?.message, cut && `(${cut.file}:${cut.line})`];
    return { ...findingOf(problem, "unsure"), message: words.filter(Boolean).join(" ") };
  };

  const faults = problems.filter(isFault).map((fault) => findingOf(fault, "bad"));
  const unreachable = problems.filter((problem) => !isFault(problem)).map(withCause);
  const missed = (complete ? [] : (coverage.missed ?? [])).map(({ name, inkPath }): Finding => ({
    tone: "unsure",
    title: name,
    excerpt: excerpts.get(inkPath),
  }));
  const reached = endings.map((ending): Finding => ({
    tone: "good",
    title: `Ending: ${ending.name}`,
    route: routeOf(ending),
  }));
  return (
    <div>
      <Findings of={faults.map((fault, at) => ({ ...fault, isOpen: at === 0 }))} />
      <Findings of={warnings.map((warning) => findingOf(warning, "unsure"))} />
      <Note
        summary={`Text that no reader sees, in ${count(unreachable.length, "place")}`}
        of={unreachable}
      />
      <Note
        summary={`Text that the search missed, in ${count(missed.length, "place")}`}
        of={missed}
      />
      <Note summary={`${count(reached.length, "ending")}, and the way to each`} of={reached} />
    </div>
  );
}
