// The worker inside the sandbox. It calls the learner's function, and judges nothing.
import type { Outcome, Reply, Request } from "../protocol.js";
import { startJavaScript } from "./javascript.js";
import { Printer } from "./printer.js";
import { startPython } from "./python.js";

function listen(port: MessagePort): void {
  const reply: (reply: Reply) => void = port.postMessage.bind(port);
  const printer = new Printer((text) => reply({ type: "printed", text }));
  let call: (code: string, input: unknown[]) => Outcome | Promise<Outcome>;
  port.onmessage = async ({ data: request }: MessageEvent<Request>) => {
    if (request.type === "ping") return reply({ type: "started" });
    if (request.type === "start") {
      try {
        call = request.files ? await startPython(request.files, printer) : startJavaScript(printer);
        reply({ type: "started" });
      } catch (error) {
        reply({ type: "failed", error: String(error) });
      }
      return;
    }
    printer.reset();
    const outcome = await call(request.code, request.input);
    printer.flush();
    reply(outcome);
  };
}

addEventListener("message", ({ ports }) => listen(ports[0] as MessagePort), { once: true });
// An error in the learner's timers and promises is no error of the page.
for (const type of ["error", "unhandledrejection"]) addEventListener(type, (event) => event.preventDefault());
