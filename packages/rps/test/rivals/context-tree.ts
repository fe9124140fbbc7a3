// Context-tree weighting: the exact Bayesian average over every tree of contexts up to a depth.
import { type IndexPlayer, bestOf, bestReply, fromTheOtherSide, rival } from "./rival.js";

interface Node {
  counts: number[];
  /** The belief that this context is long enough, and that its children add nothing. */
  belief: number;
  children: Node[];
}

const newNode = (): Node => ({ counts: [0.5, 0.5, 0.5], belief: 0.5, children: [] });

function shares({ counts }: Node) {
  const total = counts[0]! + counts[1]! + counts[2]!;
  return counts.map((count) => count / total);
}

function tree(depth: number, symbolOf: (ours: number, theirs: number) => number): IndexPlayer {
  const root = newNode();
  let context: number[] = [];
  let path: Node[] = [];
  let forecasts: number[][] = [];
  return {
    choose() {
      path = [root];
      for (const symbol of context) path.unshift((path[0]!.children[symbol] ??= newNode()));
      forecasts = [];
      for (const node of path) {
        const own = shares(node);
        const deeper = forecasts.at(-1) ?? own;
        forecasts.push(own.map((p, move) => node.belief * p + (1 - node.belief) * deeper[move]!));
      }
      return bestReply(forecasts.at(-1)!);
    },
    learn(ours, theirs) {
      for (const [level, node] of path.entries()) {
        const belief = (node.belief * shares(node)[theirs]!) / forecasts[level]![theirs]!;
        node.belief = 0.99 * belief + 0.005;
        node.counts = node.counts.map((count, move) => 0.98 * count + 0.01 + +(move === theirs));
      }
      context = [symbolOf(ours, theirs), ...context].slice(0, depth);
    },
  };
}

export const contextTree = rival("context-tree", (random) => {
  const trees = () => [
    tree(4, (ours, theirs) => 3 * ours + theirs),
    tree(6, (ours) => ours),
    tree(6, (_, theirs) => theirs),
  ];
  return bestOf([...trees(), ...trees().map(fromTheOtherSide)], random);
});
