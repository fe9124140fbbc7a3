import type { Ending, Problem, Report } from "@games/story/check";
import type { ReactNode } from "react";
import { type Finding, Findings, type Route, Verdict, problemTitle } from "../findings/findings.js";
import { count } from "../wording.js";

/** The answers that lead from a new game to something that the check found. */
export type Path = Pick<Ending, "path" | "opening">;

export function CheckVerdict({ report }: { readonly report: Report }): ReactNode {
  const { complete, states, problems, coverage, gaps } = report;
  const found = problems.length > 0 ? count(problems.length, "problem") : "No problems";
  return (
    <Verdict
      tone={problems.length > 0 ? "bad" : complete ? "good" : "unsure"}
      title={complete ? found : `${found} so far`}
    >
      {complete ? "Every playthrough is covered" : "The check is not complete"}:{" "}
      {count(states, "state")}, {coverage.seen.toLocaleString("en")} of{" "}
      {count(coverage.total, "passage")} seen. {gaps.join(" ")}
    </Verdict>
  );
}

interface CheckFindingsProps {
  readonly report: Report;
  readonly onFollow: (path: Path) => void;
}

export function CheckFindings({ report, onFollow }: CheckFindingsProps): ReactNode {
  const routeOf = ({ path, opening }: Problem | Ending): Route | undefined =>
    path && {
      steps: path.map((step) => (typeof step === "string" ? `“${step}”` : step.label)),
      onFollow: () => onFollow({ path, opening }),
    };
  const problems = report.problems.map((problem, at): Finding => ({
    tone: problem.kind === "unreachable" ? "unsure" : "bad",
    title: problemTitle(problem),
    message: problem.message,
    route: routeOf(problem),
    isOpen: at === 0,
  }));
  const endings = report.endings.map((ending): Finding => ({
    tone: "good",
    title: `Ending: ${ending.name}`,
    route: routeOf(ending),
  }));
  return (
    <div className="lists">
      <Findings of={problems} />
      <Findings of={endings} />
    </div>
  );
}
