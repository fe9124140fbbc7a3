/** Past this, Student's distribution is the normal one to three figures. */
const MOST_FREEDOM = 2000;
const BISECTIONS = 40;

/**
 * The chance that Student's t lies within ±√freedom·tan(angle). For whole degrees of freedom this
 * is a finite series in the angle's cosine (Abramowitz and Stegun, 26.7.3 and 26.7.4).
 */
function chanceWithin(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  const cosine = Math.cos(angle);
  let sum = 0;
  let term = isOdd ? cosine : 1;
  for (let power = Number(isOdd); power <= freedom - 2; power += 2) {
    sum += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  const series = Math.sin(angle) * sum;
  return isOdd ? (2 / Math.PI) * (angle + series) : series;
}

/** The value that Student's t exceeds with a chance of `tail`, which is below one half. */
export function criticalValue(tail: number, freedom: number): number {
  const whole = Math.max(1, Math.min(MOST_FREEDOM, Math.round(freedom)));
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (chanceWithin(middle, whole) < 1 - 2 * tail) low = middle;
    else high = middle;
  }
  return Math.sqrt(whole) * Math.tan(low);
}
