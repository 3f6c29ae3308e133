// What the page and the worker say to each other. The page trusts nothing that the worker says.

export type Language = "javascript" | "python";

/** How long one input may take. JavaScript's is short, as it is also all that limits its memory. */
export const SECONDS: Record<Language, number> = { javascript: 1, python: 3 };
/** In characters, for one input. */
export const MOST_PRINTED = 10_000;
/** The function that every loop of a JavaScript program calls, with the loop's line. */
export const LOOP_GUARD = "$triptychLoop";

export const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
] as const;
export type PythonFiles = Record<(typeof PYTHON_FILES)[number], ArrayBuffer>;

export type Request =
  | { type: "ping" }
  /** Without files, the language is JavaScript. */
  | { type: "start"; files: PythonFiles | undefined }
  | { type: "call"; code: string; input: unknown[] };

/** `early` says that the program failed before `solve` was called, and so whatever the input. After `fatal`, the worker is of no use. */
export type Outcome =
  | { type: "returned"; value: unknown }
  | { type: "threw"; error: string; line?: number | undefined; early?: boolean; fatal?: boolean }
  | { type: "timed-out"; line?: number | undefined; early?: boolean; fatal?: boolean }
  | { type: "no-function" };

export type Reply =
  Outcome | { type: "started" } | { type: "failed"; error: string } | { type: "printed"; text: string };
