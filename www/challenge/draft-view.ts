// What is said about the learner's saved code, and its earlier versions.
import { html, nothing, type TemplateResult } from "lit";
import { t } from "../api/messages.js";
import { button, folded } from "../elements/shared/widgets.js";
import type { Draft } from "./draft.js";
import { listing } from "./result-view.js";

/** Makes a change to the draft, and shows it. */
type Act = (change: () => void) => void;

function bar(message: string, dismiss: () => void, action: unknown): TemplateResult {
  return html`<div class="hint bar"><p>${message}</p>${action}${button(t("challenge-dismiss"), dismiss)}</div>`;
}

export function draftNotice(draft: Draft, act: Act): unknown {
  if (!draft.change) return nothing;
  const { cause, replaced } = draft.change;
  const dismiss = () => act(() => draft.dismiss());
  if (cause === "kept") {
    const useGiven = () => act(() => draft.replace(undefined, "page"));
    return bar(t("challenge-own-code"), dismiss, button(t("challenge-use-given"), useGiven));
  }
  const undo = () => act(() => draft.undo());
  const action = replaced === undefined ? nothing : button(t("challenge-undo", { cause }), undo);
  return bar(t("challenge-changed", { cause }), dismiss, action);
}

export function earlierVersions(draft: Draft, act: Act): unknown {
  const versions = draft.earlier.filter((text) => text !== draft.text);
  if (versions.length === 0) return nothing;
  const version = (text: string, at: number) => {
    const number = versions.length - at;
    return html`${listing(t("challenge-version", { number }), text, "short")}
      <div class="row">${button(t("challenge-restore", { number }), () => act(() => draft.replace(text, "restore")))}</div>`;
  };
  return folded(t("challenge-earlier", { count: versions.length }), versions.map(version));
}
