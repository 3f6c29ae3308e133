// The device's own list of apps to send something with.

/** A frame has it only if its host allows `web-share`. */
export const hasShareSheet = (): boolean =>
  typeof navigator.share === "function" && navigator.canShare?.({ text: "text" }) !== false;

/** Calls `copy` if the sheet fails. To close it, or to press again while it is open, is no failure. */
export async function send(work: string, copy: () => unknown): Promise<void> {
  try {
    await navigator.share(work.startsWith("http") ? { url: work } : { text: work });
  } catch (error) {
    if (!["AbortError", "InvalidStateError"].includes((error as Error).name)) copy();
  }
}
