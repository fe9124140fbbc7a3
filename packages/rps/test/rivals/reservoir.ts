// An echo-state network: a fixed random recurrent layer, read by recursive least squares.
import { type IndexPlayer, bestOf, bestReply, fromTheOtherSide, rival } from "./rival.js";

const UNITS = 40;
const FORGETTING = 0.998;

function dot(left: number[], right: number[]) {
  let sum = 0;
  for (let at = 0; at < UNITS; at++) sum += left[at]! * right[at]!;
  return sum;
}

const matrix = (rows: number, value: (row: number, column: number) => number) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: UNITS }, (_, at) => value(row, at)),
  );

function network(random: () => number): IndexPlayer {
  const inputs = matrix(9, () => 2 * random() - 1);
  const loops = matrix(UNITS, () => (2 * random() - 1) * Math.sqrt(2 / UNITS));
  const outputs = matrix(3, () => 0);
  const covariance = matrix(UNITS, (row, column) => (row === column ? 0.3 : 0));
  let state = inputs[0]!;
  return {
    choose: () => bestReply(outputs.map((weights) => dot(weights, state))),
    learn(ours, theirs) {
      const gain = covariance.map((row) => dot(row, state));
      const scale = FORGETTING + dot(gain, state);
      for (const [move, weights] of outputs.entries()) {
        const error = (+(move === theirs) - dot(weights, state)) / scale;
        for (let at = 0; at < UNITS; at++) weights[at]! += gain[at]! * error;
      }
      for (const [unit, row] of covariance.entries()) {
        for (let at = 0; at < UNITS; at++) {
          row[at] = (row[at]! - (gain[unit]! * gain[at]!) / scale) / FORGETTING;
        }
      }
      state = loops.map((row, unit) =>
        Math.tanh(dot(row, state) + inputs[3 * ours + theirs]![unit]!),
      );
    },
  };
}

export const reservoir = rival("reservoir", (random) =>
  bestOf([network(random), fromTheOtherSide(network(random))], random),
);
