// `triptych cases`: the judge's cases as files, for other graders.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { casesOf } from "../api/judge/run.js";
import { t } from "../api/messages.js";
import type { CasesCall } from "./arguments.js";
import { answerText, inputText } from "./formats.js";

/** Gives a summary. */
export function writeCases({ puzzle, seed, folder }: CasesCall): string {
  const inputs = casesOf(puzzle, seed);
  mkdirSync(folder, { recursive: true });
  for (const [at, input] of inputs.entries()) {
    // With the puzzle and the seed in the name, one folder can take several sets.
    const name = join(folder, `${puzzle}-${seed}-${`${at + 1}`.padStart(3, "0")}`);
    writeFileSync(`${name}.in`, inputText(puzzle, input));
    writeFileSync(`${name}.ans`, answerText(puzzle, input));
  }
  return t("cli-cases-written", { count: inputs.length, folder, puzzle });
}
