// Runs a program once, within limits, and leaves none of its processes behind.
import { spawn, spawnSync } from "node:child_process";
import { MOST_OUTPUT } from "../api/judge/output.js";

/** How much of standard error is kept. A program may write any amount there. */
const MOST_ERRORS = 8000;
/** How long to wait for the pipes to close after the program has ended. A daemon that it started may keep them open. */
const PIPE_GRACE_MS = 500;
const IS_WINDOWS = process.platform === "win32";

export interface Finished {
  stdout: string;
  stderr: string;
  /** Set if the program did not end by itself. */
  stopped: "time" | "output" | "abort" | undefined;
  code: number | null;
  signal: string | null;
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Ends a running program's process group, and any descendant that has moved to a group of its own. */
function killTree(root: number): void {
  if (IS_WINDOWS) return void spawnSync("taskkill", ["/pid", `${root}`, "/t", "/f"]);
  const table = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" }).stdout ?? "";
  const rows = Array.from(table.matchAll(/(\d+) +(\d+)/g), ([, pid, parent]) => [Number(pid), Number(parent)] as const);
  const tree = new Set([root]);
  for (const member of tree) for (const [pid, parent] of rows) if (parent === member) tree.add(pid);
  // A negative id is the group that the process leads.
  for (const pid of tree) for (const target of [-pid, pid]) kill(target);
}

const running = new Set<number>();
process.on("exit", () => running.forEach(killTree));

/** Rejects only if the program cannot be started. */
export function runChild(command: string[], input: string, seconds: number, signal: AbortSignal): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const [program = "", ...args] = command;
    // `detached` gives it a process group. On Windows it would open a console.
    const child = spawn(program, args, { detached: !IS_WINDOWS, windowsHide: true });
    child.on("error", reject);
    const { pid } = child;
    if (pid === undefined) return;
    running.add(pid);

    let [stdout, stderr] = ["", ""];
    let stopped: Finished["stopped"];
    const closePipes = () => {
      for (const pipe of child.stdio) pipe?.destroy();
    };
    const stop = (reason: Finished["stopped"]) => {
      stopped ??= reason;
      if (running.delete(pid)) killTree(pid);
      closePipes();
    };
    const onAbort = () => stop("abort");
    let timer = setTimeout(stop, seconds * 1000, "time");
    signal.addEventListener("abort", onAbort);

    // A program need not read its input.
    child.stdin.on("error", () => {}).end(input);
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      stdout += text;
      if (stdout.length >= MOST_OUTPUT) stop("output");
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr += text;
      // Java names the exception first, and Python last.
      if (stderr.length > MOST_ERRORS) stderr = `${stderr.slice(0, MOST_ERRORS / 2)}…${stderr.slice(-MOST_ERRORS / 2)}`;
    });
    child.on("exit", () => {
      running.delete(pid);
      if (!IS_WINDOWS) kill(-pid);
      clearTimeout(timer);
      // `setImmediate` lets output that is waiting in the pipes be read first.
      timer = setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MS);
    });
    child.on("close", (code, exitSignal) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", onAbort);
      resolve({ stdout, stderr, stopped, code, signal: exitSignal });
    });
  });
}
