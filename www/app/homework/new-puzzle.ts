// The "New puzzle" dialog.
import { html } from "lit";
import { attempt } from "../../api/attempt.js";
import { messageOf, PuzzleError } from "../../api/error.js";
import { t } from "../../api/messages.js";
import type { State } from "../../api/states.js";
import type { Argument } from "../../generated/types.js";
import type { Kind } from "../puzzles.js";
import { Dialog, problem } from "../widgets.js";
import { makePuzzle } from "./generate.js";
import { DEFAULT_OPTIONS, type Options } from "./options.js";
import { optionFields } from "./options-form.js";

/** They are kept, so that making another puzzle of the same kind takes two presses. */
const options = { ...DEFAULT_OPTIONS };

export function offerNewPuzzle(kind: Kind, take: (state: State) => void): void {
  let refusal: Argument | undefined;
  const change = (changed: Partial<Options>) => {
    Object.assign(options, changed);
    refusal = undefined;
    dialog.update();
  };
  const make = () => {
    const state = attempt(() => makePuzzle(kind, options, Math.floor(Math.random() * 2 ** 32)));
    if (state instanceof PuzzleError) {
      refusal = messageOf(state);
      return dialog.update();
    }
    dialog.close();
    take(state);
  };
  // A sandbox blocks forms, so Enter is handled here.
  const keyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    make();
  };
  const dialog: Dialog = new Dialog(
    t("app-new-title", { kind }),
    "small",
    () => html`<div class="stack" @keydown=${keyDown}>
      <div class="options">${optionFields(kind, options, change)}</div>
      ${problem(refusal)}
      <div class="row"><button type="button" class="primary" autofocus @click=${make}>${t("app-new-make")}</button></div>
    </div>`,
  );
  dialog.open();
}
