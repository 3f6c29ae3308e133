// The "New puzzle" dialog.
import { html } from "lit";
import { attempt } from "../../api/attempt.js";
import { PuzzleError } from "../../api/error.js";
import type { State } from "../../api/states.js";
import { type Kind, TITLES } from "../puzzles.js";
import { Dialog, problem } from "../widgets.js";
import { makePuzzle, OPEN_WISHES, type Wishes, wishFields } from "./wishes.js";
import { wishWords as words } from "./wording.js";

/** They stay, so that another of the same kind is two presses away. */
const wishes = { ...OPEN_WISHES };

export function offerNewPuzzle(kind: Kind, take: (state: State) => void): void {
  let refusal: string | undefined;
  const change = (changed: Partial<Wishes>) => {
    Object.assign(wishes, changed);
    refusal = undefined;
    dialog.update();
  };
  const make = () => {
    const state = attempt(() => makePuzzle(kind, wishes, Math.floor(Math.random() * 2 ** 32)));
    if (state instanceof PuzzleError) {
      refusal = state.message;
      return dialog.update();
    }
    dialog.close();
    take(state);
  };
  // A sandbox blocks forms, so Enter is heard here.
  const keyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    make();
  };
  const dialog: Dialog = new Dialog(
    `${words.title}: ${TITLES[kind].toLowerCase()}`,
    "small",
    () => html`<div class="stack" @keydown=${keyDown}>
      <div class="wishes">${wishFields(kind, wishes, change)}</div>
      ${problem(refusal)}
      <div class="row"><button type="button" class="primary" autofocus @click=${make}>${words.make}</button></div>
    </div>`,
  );
  dialog.open();
}
