// The strip above homework that was begun earlier in this browser.
import type { State } from "../api/states.js";
import type { Unfinished } from "./unfinished.js";
import { resumeWords as words } from "./wording.js";

/** `answered` is given the state that was chosen. */
export function offerStrip(unfinished: Unfinished, answered: (state: State) => void): HTMLElement | undefined {
  const { offer } = unfinished;
  if (!offer) return undefined;
  const strip = Object.assign(document.createElement("div"), { className: "offer", role: "status" });
  const choice = (textContent: string, state: State) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent });
    button.addEventListener("click", () => {
      unfinished.offer = undefined;
      strip.remove();
      answered(state);
    });
    return button;
  };
  const text = Object.assign(document.createElement("p"), { textContent: words.begun });
  strip.append(text, choice(words.carryOn(offer.moves), offer.state), choice(words.afresh, offer.afresh));
  return strip;
}
