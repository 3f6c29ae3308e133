/** Safari throws after 100 writes to history in 30 seconds. These two allow 95. */
const BURST = 20;
const INTERVAL_MS = 400;

/**
 * A token bucket. The result calls `write` at once or, when it is called too often, once a little later.
 * A write that `isSlow` gets a task of its own, so that it does not delay the picture.
 */
export function throttle(write: () => void): (isSlow?: boolean) => void {
  let [tokens, since, waiting] = [BURST, performance.now(), false];
  return function request(isSlow = false): void {
    if (waiting) return;
    const now = performance.now();
    [tokens, since] = [Math.min(BURST, tokens + (now - since) / INTERVAL_MS), now];
    if (tokens >= 1 && !isSlow) {
      tokens -= 1;
      write();
      return;
    }
    waiting = true;
    const retry = () => {
      waiting = false;
      request();
    };
    setTimeout(retry, Math.max(0, 1 - tokens) * INTERVAL_MS + 1);
  };
}
