// What a page's main thread did, from Chromium's own trace.

/** @typedef {{ name: string, ph: string, pid: number, tid: number, ts: number, dur?: number, args?: { name?: string } }} Event */

/**
 * @typedef {object} Activity All in milliseconds.
 * @property {number[]} tasks Every task, with whatever layout and painting the browser did in it.
 * @property {number[]} frames For each animation frame, the time in its callbacks and in event listeners since the last.
 */

/**
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} action
 * @returns {Promise<Activity>}
 */
export async function trace(page, action) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await action();
  /** @type {Event[]} */
  const all = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const main = all.filter(({ args }) => args?.name === "CrRendererMain");
  const events = all.filter(
    (event) => event.ph === "X" && main.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );

  /** @type {Activity} */
  const activity = { tasks: [], frames: [] };
  let [inScript, painted] = [0, false];
  for (const { name, dur = 0 } of events.sort((a, b) => a.ts - b.ts)) {
    if (name === "RunTask") activity.tasks.push(dur / 1000);
    if (name === "EventDispatch" || name === "FireAnimationFrame") inScript += dur / 1000;
    painted ||= name === "FireAnimationFrame";
    if (name === "PrePaint" && painted) {
      activity.frames.push(inScript);
      [inScript, painted] = [0, false];
    }
  }
  return activity;
}
