// Timing, and the rows of the report.

/**
 * The value below which this share of them lie.
 * @param {number[]} values
 * @param {number} share
 * @returns {number}
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? Number.NaN;
}

/** @type {(values: number[]) => number} */
export const median = (values) => quantile(values, 0.5);

/**
 * @param {() => unknown} work
 * @returns {Promise<number>} milliseconds
 */
export async function time(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/**
 * The median time of each. They take turns, so that a busy spell slows them alike, and none clears up after another.
 * @template {(() => unknown)[]} Runners
 * @param {[...Runners]} runners
 * @param {number} [rounds]
 * @returns {Promise<{ [At in keyof Runners]: number }>}
 */
export async function race(runners, rounds = 9) {
  const lanes = runners.map((run) => ({ run, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round <= rounds; round++) {
    for (const { run, times } of lanes) {
      globalThis.gc?.();
      times.push(await time(run));
    }
  }
  // The first round only warms up.
  return /** @type {{ [At in keyof Runners]: number }} */ (lanes.map(({ times }) => median(times.slice(1))));
}

/** @type {(value: number) => string} */
const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: value < 100 ? 2 : 3 });
/** @type {(value: number) => string} */
export const ms = (value) => `${rounded(value)} ms`;
/** @type {(value: number) => string} */
export const times = (value) => `${rounded(value)}x`;
/** @type {(bytes: number) => string} */
export const megabytes = (bytes) => `${rounded(bytes / 1e6)} MB`;

/** @typedef {{ text: string, met: boolean }} Target */

/**
 * @param {string} work
 * @param {string} figure
 * @param {Target} [target]
 */
export function report(work, figure, target) {
  const verdict = target ? `${target.met ? "meets" : "MISSES"} ${target.text}` : "";
  console.log(`${work.padEnd(56)} ${figure.padEnd(52)} ${verdict}`.trimEnd());
}

/** @type {(took: number, most: number) => Target} */
export const within = (took, most) => ({ text: ms(most), met: took < most });
