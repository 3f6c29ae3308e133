// The strip that offers other work on the same homework.
import { t } from "../api/messages.js";
import type { State } from "../api/states.js";
import type { Attempt } from "./attempt.js";
import { restartsIn } from "./fields.js";
import type { SavedHomework } from "./saved-homework.js";
import { setStudentName } from "./student-name.js";
import "./labels.js";

/** Whoever starts again may be the next student at this tab. */
function forgettingName(button: HTMLButtonElement): HTMLButtonElement {
  // Before the choice's own listener, which shows the name again.
  button.addEventListener("click", () => setStudentName(""), { capture: true });
  return button;
}

/** `answered` is given the state that was chosen, or nothing if the student stays with what is in view. */
export function offerStrip(saved: SavedHomework, answered: (chosen?: State) => void): HTMLElement | undefined {
  const [best, ...others] = saved.offers;
  const { freshStart } = saved;
  if (!best && !freshStart) return undefined;
  const choice = (textContent: string, state?: State) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent });
    button.addEventListener("click", () => {
      saved.answer(state);
      answered(state);
    });
    return button;
  };
  const strip = Object.assign(document.createElement("div"), { className: "offer", role: "status" });
  const say = (textContent: string) => Object.assign(document.createElement("p"), { textContent });
  const other = ({ moves, state }: Attempt) =>
    choice(t("embed-open-other", { moves: moves.length - Math.sign(restartsIn(moves)) }), state);
  if (freshStart) {
    const someoneElse = forgettingName(choice(t("embed-someone-else"), freshStart));
    strip.append(say(t("embed-resumed")), choice(t("embed-mine")), ...saved.offers.map(other), someoneElse);
  } else if (best) {
    strip.append(
      say(best.verdict === "correct" ? t("embed-finished") : t("embed-started")),
      // Predictions that go on from those in view open by themselves, so these are someone else's.
      best.score ? other(best) : choice(t("embed-continue", { moves: best.moves.length }), best.state),
      ...others.map(other),
      saved.hasMoves ? choice(t("embed-stay")) : forgettingName(choice(t("embed-start-again"))),
    );
  }
  return strip;
}

/** A screen reader would announce the strip at every move if it were put in again each time. */
export function showStrip(place: HTMLElement, strip: HTMLElement | undefined): void {
  if (!strip?.isEqualNode(place.firstChild)) place.replaceChildren(...(strip ? [strip] : []));
}
