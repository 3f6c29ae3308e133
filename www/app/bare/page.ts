// A page with one element and nothing else: embed.html in a frame, or a saved file.
import { t } from "../../api/messages.js";
import type { State } from "../../api/states.js";
import { TAGS } from "../../elements/shared/kinds.js";
import type { PuzzleElement } from "../../elements/types.js";
import { attemptIn } from "../attempt.js";
import { claimedKind } from "../fields.js";
import { writeHistory } from "../history.js";
import { puzzleTitle } from "../labels.js";
import { useLanguage } from "../languages.js";
import { fitsLink, fragment } from "../links.js";
import { offerStrip, showStrip } from "../offer.js";
import { KINDS, type Kind } from "../puzzles.js";
import { discardExpiredHomework, SavedHomework } from "../saved-homework.js";
import { throttle } from "../throttle.js";
import { HandIn } from "./hand-in.js";

export interface BarePage {
  /** What opens when the address has no fragment. */
  state?: State;
  controls?: string;
  theme?: string;
  /** The address that handed-in links lead to. */
  playground?: string;
}

function postToParent(message: object): void {
  // Any page may frame this one, and it learns only of the puzzle that it asked for.
  if (parent !== window) parent.postMessage(message, "*");
}

/** The page fills whatever height it has, and asks for the one that suits its width. */
function heightReporter(): () => void {
  let reported = 0;
  return () => {
    document.body.classList.add("measured");
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    document.body.classList.remove("measured");
    if (height > 0 && height !== reported) postToParent({ subject: "lti.frameResize", height });
    reported = height;
  };
}

/** A state that is too long for the address is kept in the history entry. */
export const stateToOpen = (first: State = ""): State =>
  fragment() || (typeof history.state === "string" ? history.state : first);

export function startBarePage({ state: first, controls, theme, playground }: BarePage): void {
  useLanguage(document.documentElement.lang);
  const main = document.body.appendChild(document.createElement("main"));
  const heading = document.createElement("h1");
  const offers = document.createElement("div");
  const saved = new SavedHomework();
  const handIn = new HandIn(saved, playground ? new URL(playground) : undefined);
  const reportHeight = heightReporter();
  /** The element's state, once it has opened. */
  let present: State | undefined;
  const keep = throttle(() => {
    if (present) writeHistory("replaceState", present, fitsLink(present) ? present : "");
  });

  /** Only homework has its heading in view. */
  function setHeading(homework?: Kind): void {
    heading.textContent = homework ? t("embed-homework", { puzzle: puzzleTitle(homework) }) : t("embed-title");
    heading.className = homework ? "" : "unseen";
  }

  function showStrips(): void {
    const element = main.querySelector<PuzzleElement<unknown>>(".puzzle");
    if (!element || !present) return;
    const resumed = saved.resume();
    if (resumed) return void Object.assign(element, { state: resumed });
    const before = offers.offsetHeight + handIn.strip.offsetHeight;
    const answered = (chosen?: State) => {
      if (chosen) element.state = chosen;
      else showStrips();
    };
    showStrip(offers, offerStrip(saved, answered));
    const isWork = element.mode === "play" || element.withoutSolution;
    handIn.show(isWork && element.controls !== "none" ? attemptIn(present) : undefined);
    if (offers.offsetHeight + handIn.strip.offsetHeight !== before) reportHeight();
  }

  function refuse(message: string): void {
    main.replaceChildren(heading, Object.assign(document.createElement("p"), { role: "alert", textContent: message }));
    reportHeight();
  }

  function open(): void {
    const state = stateToOpen(first);
    present = undefined;
    saved.close();
    setHeading();
    if (state === "") return void refuse(t("embed-no-state"));
    // Any element can say what is wrong with a state that is not its own.
    const defined = KINDS.filter((kind) => customElements.get(TAGS[kind]));
    const kind = defined.find((kind) => kind === claimedKind(state)) ?? defined[0] ?? "dominoes";
    const element = document.createElement(TAGS[kind]) as PuzzleElement<unknown>;
    element.className = "puzzle";
    if (controls) element.setAttribute("controls", controls);
    if (theme) element.setAttribute("theme", theme);
    element.state = state;
    // The error's own message is English, and the element may be from another script, so its words are taken.
    const shownError = () => element.shadowRoot?.querySelector("[part~=error]")?.textContent;
    element.addEventListener("triptych-error", ({ detail }) => present ?? refuse(shownError() ?? detail.error.message));
    element.addEventListener("triptych-change", ({ detail }) => {
      const isHomework = element.withoutSolution;
      if (present) saved.save(detail.state);
      else saved.open(isHomework ? detail.state : undefined);
      present = detail.state;
      // Homework cannot be done without Undo and "It cannot be done".
      if (isHomework && element.controls === "none") element.controls = "minimal";
      setHeading(isHomework ? kind : undefined);
      showStrips();
      keep();
    });
    handIn.show(undefined);
    showStrip(offers, undefined);
    main.replaceChildren(heading, offers, element, handIn.strip);
    requestAnimationFrame(reportHeight);
  }

  if (theme) document.documentElement.dataset.theme = theme;
  for (const subject of ["triptych-change", "triptych-solved", "triptych-answered"] as const) {
    main.addEventListener(subject, ({ detail }) => postToParent({ subject, ...detail }));
  }
  addEventListener("hashchange", open);
  addEventListener("resize", reportHeight);
  addEventListener("storage", showStrips);
  discardExpiredHomework();
  open();
}
