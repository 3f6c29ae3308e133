// Downloads Python, once for a page.
import { msg } from "../api/messages.js";
import { Problem } from "./problem.js";
import { PYTHON_FILES, type PythonFiles } from "./protocol.js";

/** The size of the files together. The build fills it in, as a server states only their compressed sizes. */
declare const PYTHON_BYTES: number;

/** Empty where the script is inline, as in the offline file. */
const scriptUrl = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

const downloaded = new Map<string, PythonFiles>();

/** The folder that is given, or else `python/` beside the script. There is none if a browser cannot fetch from it. */
export function pythonFolder(given: string | null | undefined): string | undefined {
  try {
    const url = given ? new URL(given.replace(/\/?$/, "/"), document.baseURI) : new URL("python/", scriptUrl);
    return url.protocol === "file:" ? undefined : url.href;
  } catch {
    return undefined;
  }
}

export async function downloadPython(
  folder: string | undefined,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<PythonFiles> {
  if (!folder) throw new Problem(msg("challenge-python-offline"));
  const known = downloaded.get(folder);
  if (known) return known;
  let bytes = 0;
  const failure = new AbortController();
  const count = (chunk: Uint8Array, stream: TransformStreamDefaultController<Uint8Array>) => {
    bytes += chunk.length;
    if (!failure.signal.aborted) onProgress(Math.min(1, bytes / PYTHON_BYTES));
    stream.enqueue(chunk);
  };
  const download = async (name: string) => {
    const response = await fetch(folder + name, { signal: failure.signal });
    // Some servers answer with a page of their own for a file that is missing.
    if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(name);
    const counted = response.body?.pipeThrough(new TransformStream({ transform: count }));
    return [name, await new Response(counted).arrayBuffer()];
  };
  signal.addEventListener("abort", () => failure.abort());
  onProgress(0);
  try {
    const files: PythonFiles = Object.fromEntries(await Promise.all(PYTHON_FILES.map(download)));
    downloaded.set(folder, files);
    return files;
  } catch {
    failure.abort();
    signal.throwIfAborted();
    throw new Problem(msg("challenge-python-not-loaded", { folder }));
  }
}
