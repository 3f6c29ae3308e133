// The one driver that slices long work by the clock.
import type { Message } from "../generated/types.js";
import { refusal } from "./error.js";
import { msg } from "./messages.js";

/** Long work runs in slices and leaves the event loop free. An abort rejects with the signal's reason. */
export interface Job {
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** When time runs out (default 10,000 ms) a search resolves with the best it has. */
export interface Timed {
  signal?: AbortSignal;
  timeLimitMs?: number;
}

export interface Search extends Timed {
  onProgress?: (progress: { best: number; lowerBound: number }) => void;
}

export const DEFAULT_TIME_LIMIT_MS = 10_000;
const SLICE_MS = 10;
/** The first slice shares a task with whatever started the job. */
const FIRST_SLICE_MS = 2;
/** About half a millisecond of work between looks at the clock. */
const WORK = 20_000;

interface Controls {
  signal?: AbortSignal;
  timeLimitMs?: number;
  onProgress?: unknown;
}

const CONTROLS: Record<keyof Controls, [rule: Message, isValid: (value: unknown) => boolean]> = {
  // A signal from another frame is no instance of this one's class.
  signal: [
    msg("must-be-signal", { name: "signal" }),
    (value) => typeof (value as AbortSignal | null)?.throwIfAborted === "function",
  ],
  timeLimitMs: [msg("must-be-duration", { name: "timeLimitMs" }), (value) => typeof value === "number" && value >= 0],
  onProgress: [msg("must-be-function", { name: "onProgress" }), (value) => typeof value === "function"],
};

/** Checks the options that the driver reads, and an abort that came first. The wasm checks the other options. */
export function checkControls(options: Controls | undefined): void {
  for (const [name, [rule, isValid]] of Object.entries(CONTROLS)) {
    const value = options?.[name as keyof Controls];
    if (value !== undefined && !isValid(value)) throw refusal("invalid", rule);
  }
  options?.signal?.throwIfAborted();
}

/** Lets timers and input run. A zero timeout would be stretched to 4 ms, and to a second in a hidden tab. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

interface Slicing {
  signal?: AbortSignal | undefined;
  /** No limit when left out. */
  timeLimitMs?: number | undefined;
  afterSlice?: () => void;
}

/** Advances a job until it is finished (true) or out of time (false). The caller frees it. */
export async function drive(job: { advance(work: number): boolean }, slicing: Slicing): Promise<boolean> {
  const deadline = performance.now() + (slicing.timeLimitMs ?? Number.POSITIVE_INFINITY);
  for (let sliceMs = FIRST_SLICE_MS; ; sliceMs = SLICE_MS) {
    slicing.signal?.throwIfAborted();
    const sliceEnd = Math.min(deadline, performance.now() + sliceMs);
    let finished = job.advance(WORK);
    while (!finished && performance.now() < sliceEnd) finished = job.advance(WORK);
    slicing.afterSlice?.();
    slicing.signal?.throwIfAborted();
    if (finished || performance.now() >= deadline) return finished;
    await yieldToEventLoop();
  }
}
