// What Share becomes on homework: the student's own work, and no way to another mode.

import { html, nothing } from "lit";
import { t, text } from "../../api/messages.js";
import type { State } from "../../api/states.js";
import { button } from "../../elements/shared/widgets.js";
import type { PuzzleElement } from "../../elements/types.js";
import { attemptIn } from "../attempt.js";
import { attemptSummary } from "../labels.js";
import { handInText } from "../links.js";
import { offerStrip } from "../offer.js";
import type { SavedHomework } from "../saved-homework.js";
import { hasShareSheet, send } from "../share-sheet.js";
import { viewOf } from "../states.js";
import { nameInput, nameShownIn } from "../student-name.js";
import { copyable, Dialog, problem } from "../widgets.js";
import { ownAddress } from "./snippets.js";

/** `answered` opens the saved work that the student chooses here. */
export function offerHandIn(
  element: PuzzleElement<unknown>,
  saved: SavedHomework,
  answered: (chosen?: State) => void,
): void {
  const name = nameInput(() => dialog.update());
  name.autofocus = name.value === "";
  const copyButton = () => document.querySelector<HTMLElement>("dialog .copyable button");
  const answer = (chosen?: State) => {
    answered(chosen);
    dialog.update();
    name.focus();
  };
  const content = () => {
    const work = attemptIn(element.state);
    if (!work) return problem(viewOf(element.state).obstacle);
    const link = handInText(work.state, nameShownIn(name), ownAddress());
    const sendLink = () => void send(link, () => copyButton()?.click());
    const form = html`<label class="field"><span>${t("embed-your-name")}</span>${name}</label>
      <p>${t("app-hand-in-how")}</p>
      ${hasShareSheet() ? button(t("embed-send"), sendLink, { primary: true }) : nothing}
      ${copyable(t("app-your-work"), link, 2)}`;
    return html`<div class="stack">
      <p role="status"><b>${text(attemptSummary(work))}</b></p>
      ${offerStrip(saved, answer) ?? nothing} ${saved.hasBetterOffer ? html`<p>${t("embed-choose-first")}</p>` : form}
    </div>`;
  };
  const dialog: Dialog = new Dialog(t("app-hand-in"), "small", content);
  dialog.open();
}
