// For each puzzle: the task, the starter and the model solution.
import { msg, t } from "../api/messages.js";
import type { Kind } from "../elements/shared/kinds.js";
import type { Message } from "../generated/types.js";
import dominoesJs from "./programs/dominoes.js?raw";
import dominoesPy from "./programs/dominoes.py?raw";
import tripsJs from "./programs/trips.js?raw";
import tripsPy from "./programs/trips.py?raw";
import trominoesJs from "./programs/trominoes.js?raw";
import trominoesPy from "./programs/trominoes.py?raw";
import type { Language } from "./protocol.js";

export interface Task {
  title: Message;
  statement(language: Language): Message;
  example: { input: unknown[]; output: unknown };
  parameters: string;
  /** The starter's lines before and after its comment. It gives an answer of the right form. */
  starter: Record<Language, [before: string[], after: string]>;
  idea: Message;
  solution: Record<Language, string>;
}

// biome-ignore format: the examples are easier to read on one line.
export const TASKS: Record<Kind, Task> = {
  dominoes: {
    title: msg("challenge-dominoes-title"),
    statement: () => msg("challenge-dominoes-task"),
    example: { input: [[[3, 6], [2, 4], [4, 6], [1, 1]]], output: 1 },
    parameters: "dominoes",
    starter: { javascript: [[], "return 0;"], python: [[], "return 0"] },
    idea: msg("challenge-dominoes-idea"),
    solution: { javascript: dominoesJs, python: dominoesPy },
  },
  trips: {
    title: msg("challenge-trips-title"),
    statement: (language) => msg("challenge-trips-task", { language }),
    example: { input: [4, [[1, 2], [2, 3]]], output: [[1, 3, 4], [2]] },
    parameters: "people, pairs",
    starter: {
      javascript: [["const first = [];", "const second = [];", "for (let p = 1; p <= people; p++) first.push(p);"], "return [first, second];"],
      python: [["first = list(range(1, people + 1))", "second = []"], "return first, second"],
    },
    idea: msg("challenge-trips-idea"),
    solution: { javascript: tripsJs, python: tripsPy },
  },
  trominoes: {
    title: msg("challenge-trominoes-title"),
    statement: () => msg("challenge-trominoes-task"),
    example: { input: [1, 0, 1], output: [[1, 0], [1, 1]] },
    parameters: "n, row, col",
    starter: {
      javascript: [["const side = 2 ** n;", "const line = () => Array(side).fill(1);", "const grid = Array.from({ length: side }, line);", "grid[row][col] = 0;"], "return grid;"],
      python: [["side = 2 ** n", "grid = [[1] * side for _ in range(side)]", "grid[row][col] = 0"], "return grid"],
    },
    idea: msg("challenge-trominoes-idea"),
    solution: { javascript: trominoesJs, python: trominoesPy },
  },
};

export function starterOf({ parameters, starter }: Task, language: Language): string {
  const [before, after] = starter[language];
  const body = (indent: string, comment: string) =>
    [...before, `${comment} ${t("challenge-starter-comment")}`, after].map((line) => `${indent}${line}\n`).join("");
  return language === "python"
    ? `def solve(${parameters}):\n${body("    ", "#")}`
    : `function solve(${parameters}) {\n${body("  ", "//")}}\n`;
}

const PYTHON_WORDS: Record<string, string> = { null: "None", true: "True", false: "False" };

/** A value as the language writes it. */
export function literal(value: unknown, language: Language): string {
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, language)).join(", ")}]`;
  const text = typeof value === "number" ? String(value) : String(JSON.stringify(value));
  return (language === "python" && PYTHON_WORDS[text]) || text;
}

/** The call of `solve`, ready to paste into a program. Python gets its pairs as tuples. */
export function callOf(input: unknown[], language: Language): string {
  const argument = (value: unknown) =>
    language === "python" && Array.isArray(value)
      ? `[${value.map(([one, other]) => `(${one}, ${other})`).join(", ")}]`
      : literal(value, language);
  return `solve(${input.map(argument).join(", ")})`;
}
