/** A drawing of rooms or scenes. Every string in it is shown as text, never read as markup. */
export interface Graph {
  readonly title: string;
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

export interface GraphNode {
  /** A line an entry. */
  readonly label: readonly string[];
  readonly role?: NodeRole;
  /** A cell of a grid, with `y` growing upward. DOT pins the nodes when every one has a cell. */
  readonly cell?: { readonly x: number; readonly y: number };
}

export type NodeRole = "start" | "ending" | "problem" | "faded";

export interface GraphEdge {
  /** An index into `nodes`. */
  readonly from: number;
  readonly to: number;
  /** One line, or a line an entry. */
  readonly label?: string | readonly string[];
  readonly twoWay?: boolean;
  readonly dashed?: boolean;
}

export const ROLE_COLOURS: Readonly<Record<NodeRole | "plain", { fill: string; line: string }>> = {
  plain: { fill: "#f8fafc", line: "#475569" },
  start: { fill: "#dbeafe", line: "#1d4ed8" },
  ending: { fill: "#dcfce7", line: "#15803d" },
  problem: { fill: "#fee2e2", line: "#b91c1c" },
  faded: { fill: "#f1f5f9", line: "#cbd5e1" },
};

/** Text on one line, without the characters that XML forbids or a terminal obeys. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]+/gu, " ");
}
