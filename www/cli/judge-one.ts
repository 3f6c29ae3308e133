// `triptych judge`: one program, and a report for its author.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { casesOf } from "../api/judge/run.js";
import { t } from "../api/messages.js";
import type { JudgeCall } from "./arguments.js";
import { inputText } from "./formats.js";
import { judgeProgram } from "./program.js";
import { showProgress } from "./progress.js";
import { excerpt, picture, printable } from "./report.js";

const section = (heading: string, text: string): string => `${heading}\n${text.trimEnd().replace(/^/gm, "  ")}`;

export async function judgeOne(call: JudgeCall): Promise<boolean> {
  const { puzzle, seed, json, svg, site } = call;
  if (svg) mkdirSync(dirname(svg), { recursive: true });
  const inputs = casesOf(puzzle, seed);
  const { judgement, stdout, stderr } = await judgeProgram({ ...call, inputs }, showProgress).finally(showProgress);
  if (judgement.verdict === "passed") {
    console.log(json ? JSON.stringify(judgement) : judgement.message);
    return true;
  }
  const { verdict, cases, message, input, state } = judgement;
  const sections = [
    t("cli-failed", { verdict, cases, total: inputs.length }),
    section(t("cli-input"), inputText(puzzle, input)),
    stdout.trim() && section(t("cli-output"), excerpt(stdout)),
    stderr.trim() && section(t("cli-errors"), excerpt(stderr)),
    section(t("cli-reason"), printable(message)),
  ];
  console.log(json ? JSON.stringify(judgement) : sections.filter(Boolean).join("\n\n"));
  const place = picture(state, svg, site);
  if (!json) console.log(`\n${section(t("cli-picture"), place)}`);
  return false;
}
