// A worker in a frame with an origin of its own, so it has no page and no storage, and a policy that allows no network.
import type { Reply, Request } from "./protocol.js";

/** worker/main.ts, bundled. The build fills it in. */
declare const WORKER_SOURCE: string;

// Pyodide refuses a classic worker, but its test for one loads a `data:` script, which this policy blocks.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";
/** Hosts with a strict policy list this script's hash (docs/programs.md), so it must never change. */
const FRAME_SCRIPT =
  'onmessage=e=>{onmessage=null;new Worker(URL.createObjectURL(new Blob([e.data],{type:"text/javascript"}))).postMessage(0,e.ports)}';

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #port: MessagePort;

  constructor(parent: ParentNode) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.style.display = "none";
    frame.srcdoc = `<meta http-equiv="content-security-policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(WORKER_SOURCE, "*", [port2]), { once: true });
    parent.append(frame);
  }

  /** Gives the reply, or nothing if there is none in time. */
  ask(
    request: Request,
    seconds: number,
    signal: AbortSignal,
    print: (text: string) => void = () => {},
  ): Promise<Reply | undefined> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const finish = (reply?: Reply) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", abort);
        this.#port.onmessage = null;
        if (signal.aborted) reject(signal.reason);
        else resolve(reply);
      };
      const abort = () => finish();
      const timer = setTimeout(finish, 1000 * seconds);
      signal.addEventListener("abort", abort);
      this.#port.onmessage = ({ data }: MessageEvent<Reply | undefined>) =>
        data?.type === "printed" ? print(String(data.text)) : finish(data);
      this.#port.postMessage(request);
    });
  }

  /** A worker ends with its frame. */
  close(): void {
    this.#port.close();
    this.#frame.remove();
  }
}
