// Predicting the steps: the open question, or the feedback on the last answer.
import { html, nothing, type TemplateResult } from "lit";
import { msg, t, text } from "../../api/messages.js";
import type { Command, Message, QuizView } from "../../generated/types.js";
import { button, prose } from "./widgets.js";
import "./catalogue.js";

export const isOpen = (quiz: QuizView | null | undefined): boolean => !!quiz?.message && quiz.correct === null;

export const scoreOf = ({ score, asked, finished }: QuizView): Message =>
  msg("elements-ask-score", { score, asked, finished: String(finished) });

/** The button under the pointer changes with each click, so the second of a double click would answer unseen. */
const SINGLE_CLICKS = {
  capture: true,
  handleEvent: (event: MouseEvent) => event.detail > 1 && event.stopPropagation(),
};

export function quizBox(
  quiz: QuizView,
  atEnd: boolean,
  canRetry: boolean,
  send: (command: Command) => void,
): TemplateResult {
  const { message, correct, choices, ready, asked, finished } = quiz;
  const open = isOpen(quiz);
  const buttons = open
    ? choices.map((choice, choose) => button(text(choice), () => send({ choose }), { disabled: !ready }))
    : atEnd && finished
      ? canRetry
        ? button(t("elements-ask-again"), () => send("retry"))
        : nothing
      : button(finished ? t("elements-ask-end") : t("elements-ask-next"), () => send("last"), { primary: true });
  return html`<div class="ask" part="question" role="group" aria-label=${t("elements-ask")}
    data-correct=${correct ?? nothing} ?data-open=${open} @click=${SINGLE_CLICKS}>
    <p tabindex="0">${open ? html`<b>${t("elements-ask-question", { number: asked + 1 })}</b> ` : nothing}${
      message ? prose(message) : finished ? nothing : t("elements-ask-how")
    }</p>
    <div class="row">${buttons}<span class="quiet">${asked > 0 ? text(scoreOf(quiz)) : nothing}</span></div>
  </div>`;
}
