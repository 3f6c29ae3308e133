// The parts of the judge and the command that the package does not export. Load this with Vite's `runnerImport`.
import { readFileSync } from "node:fs";
import { startSync } from "../../api/wasm.ts";

startSync(readFileSync(new URL("../../../dist/triptych.wasm", import.meta.url)));

export { complete, shapes } from "../../api/judge/graphs.ts";
export { casesOf, judgeWith } from "../../api/judge/run.ts";
export { answerText, readOutput } from "../../cli/formats.ts";
export { judgeProgram } from "../../cli/program.ts";
