// `triptych judge --each`: many programs, and a row for each.
import { accessSync, constants, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { casesOf } from "../api/judge/run.js";
import { msg } from "../api/messages.js";
import { type Rows, toDelimited } from "../elements/shared/table.js";
import { type JudgeCall, PLACEHOLDER } from "./arguments.js";
import { inputText } from "./formats.js";
import { judgeProgram, type Result } from "./program.js";
import { showProgress } from "./progress.js";
import { excerpt, picture, printable } from "./report.js";

/** Scripts read these, so they are not in the catalogue. */
const COLUMNS = ["file", "verdict", "cases", "reason", "input", "output", "errors", "picture"];
/** A spreadsheet's cell takes 32,767 characters. */
const MOST_IN_CELL = 32_000;

function commandFor([program = "", ...args]: string[], file: string): string[] {
  const fill = (part: string, path: string) => part.split(PLACEHOLDER).join(path);
  return [
    // A bare name would be looked up on the PATH.
    program.includes(PLACEHOLDER) ? resolve(fill(program, file)) : program,
    // A name that starts with a dash would be taken for an option.
    ...args.map((arg) => fill(arg, file.replace(/^-/, "./-"))),
  ];
}

function isExecutable([program = ""]: string[]): boolean {
  try {
    accessSync(program, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The row's number keeps apart two paths that give one name. */
const svgName = (at: number, file: string): string =>
  `${at + 1}-${file.replace(/[^\p{L}\p{N}]+/gu, "-").slice(-60)}.svg`;

function toRow(call: JudgeCall, file: string, { judgement, stdout, stderr }: Result, place: string): Rows[number] {
  const input = judgement.verdict === "passed" ? "" : inputText(call.puzzle, judgement.input).trimEnd();
  const texts = [printable(judgement.message), input, excerpt(stdout), excerpt(stderr), place];
  const cells = texts.map((text) => (text.length > MOST_IN_CELL ? `${text.slice(0, MOST_IN_CELL)}…` : text));
  return [file, judgement.verdict, judgement.cases, ...cells];
}

export async function judgeEach(call: JudgeCall, files: string[]): Promise<boolean> {
  const { puzzle, seed, command, json, svg, site } = call;
  if (svg) mkdirSync(svg, { recursive: true });
  const inputs = casesOf(puzzle, seed);
  const lanes = Math.min(call.jobs, files.length);
  const common = {
    ...call,
    inputs,
    jobs: Math.floor(call.jobs / lanes),
    // If none of them can start, the fault is in the call.
    isSubmission: command[0]?.includes(PLACEHOLDER) && files.some((file) => isExecutable(commandFor(command, file))),
  };
  const records: string[] = [];
  let [done, printed, allPassed] = [0, 0, true];
  const show = () => showProgress(msg("cli-files-done", { done, total: files.length }));

  async function judgeFile(at: number, file: string): Promise<string> {
    const result = await judgeProgram({ ...common, command: commandFor(command, file) });
    const { judgement } = result;
    const failed = judgement.verdict !== "passed";
    if (failed) allPassed = false;
    const place = failed ? picture(judgement.state, svg && join(svg, svgName(at, file)), site) : "";
    if (json) return `${JSON.stringify({ file, ...judgement })}\n`;
    return toDelimited([...(at === 0 ? [COLUMNS] : []), toRow(call, file, result, place)], ",");
  }

  // The lanes share one iterator. Rows come out in order and as early as they can, so that Ctrl+C loses few.
  const queue = files.entries();
  async function lane(): Promise<void> {
    for (const [at, file] of queue) {
      show();
      records[at] = await judgeFile(at, file);
      done++;
      showProgress();
      for (; printed in records; printed++) process.stdout.write(records[printed] as string);
    }
    show();
  }
  await Promise.all(Array.from({ length: lanes }, lane)).finally(showProgress);
  return allPassed;
}
