// What Share becomes on homework: the student's own work, and no way to another mode.

import { html, nothing } from "lit";
import { t, text } from "../../api/messages.js";
import type { State } from "../../api/states.js";
import type { PuzzleElement } from "../../elements/types.js";
import { attemptIn } from "../attempt.js";
import { attemptSummary } from "../labels.js";
import { handInText } from "../links.js";
import { offerStrip } from "../offer.js";
import type { SavedHomework } from "../saved-homework.js";
import { viewOf } from "../states.js";
import { copyable, Dialog, problem } from "../widgets.js";
import { ownAddress } from "./snippets.js";

/** `answered` opens the saved work that the student chooses here. */
export function offerHandIn(
  element: PuzzleElement<unknown>,
  saved: SavedHomework,
  answered: (chosen?: State) => void,
): void {
  const answer = (chosen?: State) => {
    answered(chosen);
    dialog.update();
    document.querySelector<HTMLElement>("dialog .copyable button")?.focus();
  };
  const content = () => {
    const work = attemptIn(element.state);
    if (!work) return problem(viewOf(element.state).obstacle);
    const link = html`<p>${t("app-hand-in-how")}</p>${copyable(t("app-your-work"), handInText(work.state, ownAddress()), 4)}`;
    return html`<div class="stack">
      <p role="status"><b>${text(attemptSummary(work))}</b></p>
      ${offerStrip(saved, answer) ?? nothing} ${saved.hasBetterOffer ? html`<p>${t("embed-choose-first")}</p>` : link}
    </div>`;
  };
  const dialog: Dialog = new Dialog(t("app-hand-in"), "small", content);
  dialog.open();
}
