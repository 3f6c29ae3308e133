// Reads and checks the command line.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { refusal } from "../api/error.js";
import type { Puzzle } from "../api/judge/problem.js";
import { PROBLEMS } from "../api/judge/run.js";
import { msg, sentences } from "../api/messages.js";
import type { Message } from "../generated/types.js";

/** In a command, this stands for each file of `--each`. */
export const PLACEHOLDER = "{}";
const DEFAULT_TIMEOUT = "5";
/** A day. A timer overflows at 25 days, and then fires at once. */
const LONGEST_TIMEOUT = 86_400;

export interface JudgeCall {
  action: "judge";
  puzzle: Puzzle;
  seed: number;
  command: string[];
  /** Set for `--each`. */
  files: string[] | undefined;
  seconds: number;
  jobs: number;
  json: boolean;
  svg: string | undefined;
  site: URL | undefined;
}

export interface CasesCall {
  action: "cases";
  puzzle: Puzzle;
  seed: number;
  folder: string;
}

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  seed: { type: "string" },
  out: { type: "string" },
  each: { type: "boolean" },
  json: { type: "boolean" },
  timeout: { type: "string" },
  jobs: { type: "string" },
  svg: { type: "string" },
  site: { type: "string" },
} as const;

function refuse(message: Message): never {
  throw refusal("invalid", sentences(message, msg("cli-see-help")));
}

function whole(name: string, text: string, least: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return Number.isSafeInteger(value) && value >= least ? value : refuse(msg("cli-must-be-whole", { name, least }));
}

function parseOptions(args: string[]) {
  // The strict parser's own advice for an unknown option is to put it after "--", where the program would get it.
  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === "option" && !Object.hasOwn(OPTIONS, token.name)) {
      refuse(msg("cli-unknown-option", { option: token.rawName }));
    }
  }
  return parseArgs({ args, options: OPTIONS, allowPositionals: true });
}

export function parseCall(args: string[]): JudgeCall | CasesCall | { action: "help" } {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const command = args.slice(end + 1);
  const { values, positionals } = parseOptions(args.slice(0, end));
  const [action, name = "", ...files] = positionals;
  if (values.help) return { action: "help" };
  if (action !== "judge" && action !== "cases") refuse(msg("cli-no-action"));
  const puzzles = Object.keys(PROBLEMS);
  if (!puzzles.includes(name)) refuse(msg("must-be-one-of", { name: "PUZZLE", choices: { or: puzzles } }));
  const common = { puzzle: name as Puzzle, seed: whole("--seed", values.seed ?? "0", 0) };
  const unused = Object.keys(values).find((key) => key !== "seed" && (key === "out") !== (action === "cases"));
  if (unused) refuse(msg("cli-unused", { action, argument: `--${unused}` }));

  if (action === "cases") {
    const [argument] = [...files, ...command];
    if (!values.out) refuse(msg("cli-no-folder"));
    if (argument !== undefined) refuse(msg("cli-unused", { action, argument }));
    return { action, ...common, folder: values.out };
  }

  const { each = false, json = false, svg, site } = values;
  if (!command[0]) refuse(msg("cli-no-command"));
  if (each !== files.length > 0) refuse(each ? msg("cli-no-files") : msg("cli-files-without-each"));
  if (each && !command.some((part) => part.includes(PLACEHOLDER))) refuse(msg("cli-no-placeholder"));
  for (const file of files) if (!existsSync(file)) refuse(msg("cli-no-such-file", { file }));
  const seconds = Number(values.timeout ?? DEFAULT_TIMEOUT);
  if (!(seconds > 0 && seconds <= LONGEST_TIMEOUT)) refuse(msg("cli-must-be-seconds", { limit: LONGEST_TIMEOUT }));
  if (site !== undefined && !(/^(https?|file):/i.test(site) && URL.canParse(site))) refuse(msg("cli-must-be-address"));
  return {
    action,
    ...common,
    command,
    files: each ? files : undefined,
    seconds,
    jobs: values.jobs === undefined ? availableParallelism() : whole("--jobs", values.jobs, 1),
    json,
    svg,
    site: site ? new URL(site) : undefined,
  };
}
