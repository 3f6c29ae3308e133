#!/usr/bin/env node
// The `triptych` command.
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { PuzzleError } from "../api/error.js";
import { addEnglish, t } from "../api/messages.js";
import { startSync } from "../api/wasm.js";
import catalogue from "../locales/en/cli.ftl";
import { parseCall } from "./arguments.js";
import { installed } from "./installed.js";
import { judgeEach } from "./judge-each.js";
import { judgeOne } from "./judge-one.js";
import { printable } from "./report.js";
import { writeCases } from "./write-cases.js";

addEnglish(catalogue);
// Importing api/node.ts would add a second, packed copy of the wasm.
startSync(readFileSync(installed("triptych.wasm")));

const EXIT = { passed: 0, failed: 1, wrongCall: 2 };

/** Gives false if a program failed. */
async function main(args: string[]): Promise<boolean> {
  const call = parseCall(args);
  if (call.action === "judge") return call.files ? judgeEach(call, call.files) : judgeOne(call);
  console.log(call.action === "cases" ? writeCases(call) : t("cli-help"));
  return true;
}

// Dying of a signal would skip the "exit" listener that ends the programs.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
// The reader has gone, as `head` does.
process.stdout.on("error", () => process.exit(EXIT.wrongCall));

try {
  process.exitCode = (await main(process.argv.slice(2))) ? EXIT.passed : EXIT.failed;
} catch (error) {
  // Whatever stops the judge, it must not look like a program's failure. Only a bug needs its stack.
  const isExpected = error instanceof PuzzleError || (error instanceof Error && "code" in error);
  console.error(isExpected ? `triptych: ${printable(error.message)}` : error);
  process.exit(EXIT.wrongCall);
}
