import { argument } from "../arguments.js";
import type { HostAction, Route, Step } from "./findings/report.js";

/** How a front end sets off the parts of a route. Each is plain text unless it is given. */
export interface RouteStyle {
  /** Writes a choice, given its words and its index from 0. */
  readonly choice?: (label: string, index: number) => string;
  /** Writes what is not the player's doing. The text has its brackets. */
  readonly aside?: (text: string) => string;
}

function chanceWords(outcomes: readonly number[] = []): string[] {
  return outcomes.length > 0 ? [`(chance: ${outcomes.map((it) => it + 1).join(", ")})`] : [];
}

function hostWords(action: HostAction): string {
  if (action.kind !== "enter") {
    const verb = action.kind === "set" ? "is set to" : "gives";
    return `(${action.name} ${verb} ${JSON.stringify(action.value)})`;
  }
  const args = action.args.map((value) => JSON.stringify(value)).join(", ");
  const entering = `(the game enters ${action.place}${args && ` with ${args}`})`;
  return [entering, ...chanceWords(action.outcomes)].join(" ");
}

/**
 * Puts a route into words: the player's answers and, in brackets, how chance falls and what the
 * story's host does. Outcomes are counted from 1.
 *
 * @param route - A problem, a warning or an ending of a report.
 * @param style - How to write choices and asides, to number or colour them.
 * @returns A line for each step, in order. There is none if the story opens at the route's end.
 * @throws `StoryError`: `bad-argument` if there is no route, as for what is unreachable.
 * @example
 * ```ts
 * import { describeRoute } from "@games/story/check";
 *
 * const route = { vars: { gold: 0 }, path: ["Ada", { choice: 1, label: "Dig", outcomes: [0] }] };
 * describeRoute(route); // => ["(gold starts as 0)", '"Ada"', "Dig (chance: 1)"]
 * describeRoute(route, { choice: (label, index) => `${index + 1}. ${label}` })[2]; // => "2. Dig (chance: 1)"
 * ```
 */
export function describeRoute(route: Partial<Route>, style: RouteStyle = {}): string[] {
  argument("route", route).get("path").items();
  const { path = [], opening, vars = {}, host = [] } = route;
  const { choice = String, aside = String } = style;
  const asides = (texts: readonly string[]): string[] => texts.map((text) => aside(text));
  const hostAfter = (answers: number): string[] =>
    asides(host.filter(({ after }) => after === answers).map(hostWords));
  const stepWords = (step: Step): string => {
    if (typeof step === "string") return JSON.stringify(step);
    const label = choice(step.label.replace(/\s+/g, " "), step.choice);
    return [label, ...asides(chanceWords(step.outcomes))].join(" ");
  };
  return [
    ...Object.entries(vars).map(([name, value]) =>
      aside(`(${name} starts as ${JSON.stringify(value)})`),
    ),
    ...asides(chanceWords(opening)),
    ...hostAfter(0),
    ...path.flatMap((step, at) => [stepWords(step), ...hostAfter(at + 1)]),
  ];
}
