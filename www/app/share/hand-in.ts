// What Share becomes on homework: the student's own work, and no way to another mode.
import { html } from "lit";
import type { State } from "../../api/states.js";
import { handInText } from "../links.js";
import { copyable, Dialog } from "../widgets.js";
import { ownAddress } from "./snippets.js";
import { words } from "./wording.js";

export function offerHandIn(state: State): void {
  const work = copyable(words.yourWork, handInText(state, ownAddress()), 4);
  new Dialog(words.handIn, "small", () => html`<div class="stack"><p>${words.handInHow}</p>${work}</div>`).open();
}
