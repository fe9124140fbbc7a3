import { describe, listWords } from "@games/internal";
import type { Exploration } from "./explore.js";
import type { Content, Place } from "./explorer.js";
import type { Ending, Problem, Report } from "./report.js";
import { Routes } from "./routes.js";
import { ROOT, type StateNode, goesOn } from "./search.js";
import { findTrapped, scenesWithin } from "./traps.js";

const SCENES_TO_NAME = 5;

function trapMessage(nodes: readonly StateNode[], entry: number): string {
  const scenes = scenesWithin(nodes, entry).map(describe);
  const named =
    scenes.length > SCENES_TO_NAME ? [...scenes.slice(0, SCENES_TO_NAME), "others"] : scenes;
  return `No ending can be reached from here. The player goes round ${listWords(named)} for ever.`;
}

const placeOf = ({ where, scene, inkPath }: Place): Place =>
  inkPath === undefined ? { where, scene } : { where, scene, inkPath };

function unreachable(content: readonly Content[]): Problem[] {
  const unseen = content.filter(({ seen }) => !seen);
  const lostScenes = new Set(
    unseen.filter(({ kind }) => kind === "scene").map(({ scene }) => scene),
  );
  return unseen
    .filter(({ kind, scene }) => kind === "scene" || !lostScenes.has(scene))
    .filter(({ within }) => within?.seen !== false)
    .map((part) => ({
      kind: "unreachable",
      ...placeOf(part),
      message: `${part.name} cannot be reached.`,
    }));
}

/** What a search has shown. */
export function findings({ explorer, graph, survey }: Exploration): Report {
  const { nodes } = graph;
  const routes = new Routes(explorer, graph);
  // What could not be followed might be the way out of a trap.
  const trapped = survey.gaps.length > 0 ? new Set<number>() : findTrapped(nodes);
  const trapPlaces = new Set<string>();
  const problems: Problem[] = [];
  const endings = new Map<string, Ending>();

  for (const id of routes.order) {
    const parent = routes.parents[id]!;
    const springsTrap = trapped.has(id) && (parent === ROOT || !trapped.has(parent));
    if (goesOn(nodes[id]!.kind) && (!springsTrap || trapPlaces.has(nodes[id]!.where))) continue;

    const { route, arrival } = routes.to(id);
    const place = placeOf(arrival);
    if ("state" in arrival) {
      trapPlaces.add(nodes[id]!.where);
      problems.push({ kind: "trap", ...place, message: trapMessage(nodes, id), ...route });
    } else if (arrival.kind !== "ending") {
      problems.push({ kind: arrival.kind, ...place, message: arrival.message, ...route });
    } else if (!endings.has(arrival.ending)) {
      endings.set(arrival.ending, { name: arrival.ending, where: place.where, ...route });
    }
  }

  const { content } = survey;
  const states = graph.ids.size;
  const gaps = [...survey.gaps];
  if (!graph.isClosed) gaps.unshift(`The search stopped at its budget of ${states} states.`);
  const complete = gaps.length === 0;
  return {
    complete,
    states,
    problems: complete ? [...problems, ...unreachable(content)] : problems,
    endings: [...endings.values()],
    coverage: {
      seen: content.filter(({ seen }) => seen).length,
      total: content.length,
      unseen: content
        .filter(({ kind, seen }) => kind === "scene" && !seen)
        .map(({ scene }) => scene),
    },
    gaps,
  };
}
