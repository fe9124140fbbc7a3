// The worst case: it runs its own copy of the champion, and so knows the odds of its every move.
import { classic } from "@games/rps";
import { createBot } from "@games/rps/bots";
import { bestReply, indexOf, rival } from "./rival.js";

const PROBES = 60;

export const mindReader = rival("mind-reader", () => {
  let draw = 0;
  const copy = createBot("champion", () => draw);
  return {
    choose() {
      const counts = [0, 0, 0];
      for (let probe = 0; probe < PROBES; probe++) {
        draw = (probe + 0.5) / PROBES;
        counts[indexOf(copy.move())]!++;
      }
      return bestReply(counts);
    },
    learn: (ours, theirs) =>
      copy.observe({ bot: classic.moves[theirs]!, opponent: classic.moves[ours]! }),
  };
});
