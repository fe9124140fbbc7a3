import { type ClassicMove, classic } from "@games/rps";
import { type Entrant } from "@games/rps/arena";

/** A classic player in which a move is its index, and each move beats the one before it. */
export interface IndexPlayer {
  choose(): number;
  learn(ours: number, theirs: number): void;
}

export const indexOf = (move: ClassicMove) => classic.moves.indexOf(move);

const points = (ours: number, theirs: number) => ((ours - theirs + 4) % 3) - 1;

const indexOfGreatest = (values: number[]) => values.indexOf(Math.max(...values));

export const bestReply = (chances: number[]) =>
  indexOfGreatest(chances.map((_, move) => chances[(move + 2) % 3]! - chances[(move + 1) % 3]!));

export function rival(name: string, make: (random: () => number) => IndexPlayer): Entrant {
  return {
    name,
    create(random) {
      const player = make(random);
      return {
        move: () => classic.moves[player.choose()]!,
        observe: ({ bot, opponent }) => player.learn(indexOf(bot), indexOf(opponent)),
      };
    },
  };
}

/** Follows whichever adviser, shifted by 0, 1 or 2, has lately done best; else plays at random. */
export function bestOf(advisers: IndexPlayer[], random: () => number): IndexPlayer {
  const scores = advisers.flatMap(() => [0, 0, 0]);
  let lines: number[] = [];
  return {
    choose() {
      const advice = advisers.map((adviser) => adviser.choose());
      lines = advice.flatMap((move) => [move, (move + 1) % 3, (move + 2) % 3]);
      const best = indexOfGreatest(scores);
      return scores[best]! > 1 ? lines[best]! : Math.floor(random() * 3);
    },
    learn(ours, theirs) {
      lines.forEach((move, line) => (scores[line] = 0.97 * scores[line]! + points(move, theirs)));
      for (const adviser of advisers) adviser.learn(ours, theirs);
    },
  };
}

/** The same model, turned on its own side: what would an opponent that used it play? */
export function fromTheOtherSide(player: IndexPlayer): IndexPlayer {
  return { choose: () => player.choose(), learn: (ours, theirs) => player.learn(theirs, ours) };
}
