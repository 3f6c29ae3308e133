// Runs a Python program, in a Pyodide that starts from bytes, as the sandbox can fetch nothing.
import type { loadPyodide, PyodideAPI } from "pyodide";
import { type Outcome, type PythonFiles, SECONDS } from "../protocol.js";
import harness from "./harness.py?raw";
import type { Printer } from "./printer.js";
import { DEEPEST, LONGEST_TEXT, MOST_VALUES } from "./values.js";

/** Beyond this, Python raises MemoryError. A browser may end the whole tab before wasm's own limit of 4 GB. */
const MOST_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const SIGINT = 2;
/** A bare `except` swallows an interrupt, so it is repeated. The pause lets the harness report it. */
const INTERRUPT_EVERY_MS = 250;

const importBytes = (bytes: ArrayBuffer) =>
  import(/* @vite-ignore */ URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));

async function load(files: PythonFiles): Promise<PyodideAPI> {
  const loader: { loadPyodide: typeof loadPyodide } = await importBytes(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await importBytes(files["pyodide.asm.mjs"]);
  // With no packages listed, a missing module is not followed by advice on how to download it.
  const lockFileContents = { ...JSON.parse(new TextDecoder().decode(files["pyodide-lock.json"])), packages: {} };
  const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
  try {
    return await new Promise((resolve, reject) => {
      self.fetch = async (url) => new Response(files[String(url).split("/").at(-1) as keyof PythonFiles]);
      // Pyodide would only log a failure here, and then wait for ever.
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiated = WebAssembly.instantiate(files["pyodide.asm.wasm"], imports);
        instantiated.catch(reject);
        return instantiated;
      };
      loader.loadPyodide({ indexURL: "memory:/", createPyodideModule, lockFileContents }).then(resolve, reject);
    });
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [fetch, instantiateStreaming];
  }
}

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

export async function startPython(
  files: PythonFiles,
  printer: Printer,
): Promise<(code: string, input: unknown[]) => Promise<Outcome>> {
  limitMemory();
  const python = await load(files);
  const write = (text: string) => printer.write(text);
  const { call } = python.runPython(`${harness}\nHarness`)(write, MOST_VALUES, LONGEST_TEXT, DEEPEST);
  // Recursion through C, as with functools.cache, overflows a Chromium worker's stack before a depth of 500.
  // Stack switching gives it a larger one.
  const canSwitchStacks = "Suspending" in WebAssembly;

  // When the interpreter fails, it writes its stack here, innermost frame first.
  let lastLine: number | undefined;
  const readStack = (text: string) => {
    lastLine ??= Number(/"solution\.py", line (\d+)/.exec(text)?.[1]) || undefined;
  };
  python.setStdout({ batched: readStack });
  python.setStderr({ batched: readStack });

  let [deadline, isLate] = [Number.POSITIVE_INFINITY, false];
  // Python polls this for signals. Another thread cannot write to it, as the sandbox has no shared memory.
  const signals = {
    get 0(): number {
      if (Date.now() < deadline) return 0;
      [deadline, isLate] = [Date.now() + INTERRUPT_EVERY_MS, true];
      return SIGINT;
    },
    set 0(_: number) {},
  };
  python.setInterruptBuffer(signals as unknown as Uint8Array);

  return async (code, input) => {
    lastLine = undefined;
    [deadline, isLate] = [Date.now() + 1000 * SECONDS.python, false];
    try {
      const args = [code, JSON.stringify(input)];
      const outcome = JSON.parse(canSwitchStacks ? await call.callPromising(...args) : call(...args));
      return isLate ? { type: "timed-out", line: outcome.line, early: outcome.early } : outcome;
    } catch (error) {
      // The interpreter itself has failed, as when the browser's own stack overflows.
      return isLate
        ? { type: "timed-out", fatal: true }
        : { type: "threw", error: String(error), line: lastLine, fatal: true };
    } finally {
      deadline = Number.POSITIVE_INFINITY;
    }
  };
}
