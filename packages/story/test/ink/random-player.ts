/** A player who picks at random, the same way for the same seed. */
export function randomPlayer(seed: number) {
  let state = seed;
  return (choices: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / (2 ** 32 / choices));
  };
}
