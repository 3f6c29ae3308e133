// The task and the model solution.
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { t, text } from "../api/messages.js";
import { highlighted } from "./editor.js";
import type { Language } from "./protocol.js";
import { listing } from "./result-view.js";
import { callOf, literal, type Task } from "./tasks.js";

/** Each line is a paragraph, and text between backticks is code. */
const paragraphs = (source: string): TemplateResult[] =>
  source
    .split("\n")
    .map((line) => html`<p>${line.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part))}</p>`);

export function taskView({ title, statement, example }: Task, language: Language): TemplateResult {
  const [call, output] = [callOf(example.input, language), literal(example.output, language)];
  return html`<details class="task" open>
    <summary>${text(title)}</summary>
    <div class="stack">${paragraphs(text(statement(language)))}${paragraphs(t("challenge-example", { call, output }))}</div>
  </details>`;
}

export function solutionView({ idea, solution }: Task, language: Language): TemplateResult {
  const code = solution[language];
  return html`<details class="solution">
    <summary>${t("challenge-solution")}</summary>
    <div class="stack">
      ${paragraphs(text(idea))} ${listing(
        t("challenge-solution-code"),
        guard([code], () => highlighted(code, language)),
      )}
    </div>
  </details>`;
}
