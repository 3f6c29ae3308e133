/** Safari throws after 100 writes to history in 30 seconds. These two allow 95. */
const BURST = 20;
const INTERVAL_MS = 400;

/**
 * Gives a function that calls `write` at once or, when it is being called fast, once a little later.
 * A write that `isSlow` gets a task of its own, so that it does not hold up the picture.
 */
export function rationed(write: () => void): (isSlow?: boolean) => void {
  let [credit, since, waiting] = [BURST, performance.now(), false];
  return function ask(isSlow = false): void {
    if (waiting) return;
    const now = performance.now();
    [credit, since] = [Math.min(BURST, credit + (now - since) / INTERVAL_MS), now];
    if (credit >= 1 && !isSlow) {
      credit -= 1;
      write();
      return;
    }
    waiting = true;
    const retry = () => {
      waiting = false;
      ask();
    };
    setTimeout(retry, Math.max(0, 1 - credit) * INTERVAL_MS + 1);
  };
}

/** Returns whether the browser took it: a sandbox or a flood of writes makes it throw. */
export function writeHistory(how: "pushState" | "replaceState", entry: unknown, fragment: string): boolean {
  try {
    history[how](entry, "", location.href.replace(/#.*|$/, fragment && `#${fragment}`));
    return true;
  } catch {
    return false;
  }
}
