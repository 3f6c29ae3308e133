// What Share becomes on homework: the student's own work, and no way to another mode.

import { html, nothing } from "lit";
import { text as format } from "../../api/messages.js";
import type { State } from "../../api/states.js";
import type { PuzzleElement } from "../../elements/types.js";
import { attemptIn } from "../attempt.js";
import { handInText } from "../links.js";
import { offerStrip } from "../offer.js";
import type { SavedHomework } from "../saved-homework.js";
import { viewOf } from "../states.js";
import { copyable, Dialog, problem } from "../widgets.js";
import { resumeWords } from "../wording.js";
import { ownAddress } from "./snippets.js";
import { words } from "./wording.js";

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
    if (!work) return problem(format(viewOf(element.state).obstacle ?? ""));
    const link = html`<p>${words.handInHow}</p>${copyable(words.yourWork, handInText(work.state, ownAddress()), 4)}`;
    return html`<div class="stack">
      <p role="status"><b>${resumeWords.holds(work.moves.length, work.verdict)}</b></p>
      ${offerStrip(saved, answer) ?? nothing} ${saved.hasBetterOffer ? html`<p>${resumeWords.chooseFirst}</p>` : link}
    </div>`;
  };
  const dialog: Dialog = new Dialog(words.handIn, "small", content);
  dialog.open();
}
