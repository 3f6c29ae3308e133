// The strip that offers other work on the same homework.
import { t } from "../api/messages.js";
import type { State } from "../api/states.js";
import type { SavedHomework } from "./saved-homework.js";
import "./labels.js";

/** `answered` is given the state that was chosen, or nothing if the student stays with what is in view. */
export function offerStrip(saved: SavedHomework, answered: (chosen?: State) => void): HTMLElement | undefined {
  const [best, ...others] = saved.offers;
  if (!best) return undefined;
  const choice = (textContent: string, state?: State) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent });
    button.addEventListener("click", () => {
      saved.answer(state);
      answered(state);
    });
    return button;
  };
  const strip = Object.assign(document.createElement("div"), { className: "offer", role: "status" });
  const textContent = best.verdict === "correct" ? t("embed-finished") : t("embed-started");
  strip.append(
    Object.assign(document.createElement("p"), { textContent }),
    choice(t("embed-continue", { moves: best.moves.length }), best.state),
    ...others.map(({ moves, state }) => choice(t("embed-open-other", { moves: moves.length }), state)),
    choice(saved.hasMoves ? t("embed-stay") : t("embed-start-again")),
  );
  return strip;
}

/** A screen reader would announce the strip at every move if it were put in again each time. */
export function showStrip(place: HTMLElement, strip: HTMLElement | undefined): void {
  if (!strip?.isEqualNode(place.firstChild)) place.replaceChildren(...(strip ? [strip] : []));
}
