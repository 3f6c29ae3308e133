// Replaces the English that index.html has for its first paint and for search engines.
import { languageCode, t, text } from "../api/messages.js";
import type { DominoChainElement } from "../elements/types.js";
import { puzzleTitle } from "./labels.js";
import { scriptOf } from "./languages.js";
import { KINDS } from "./puzzles.js";

function setText(selector: string, content: string): void {
  const element = document.querySelector(selector);
  // offline.html has no link to the lesson.
  if (element) element.textContent = content;
}

function setLabel(selector: string, label: string): void {
  document.querySelector(selector)?.setAttribute("aria-label", label);
}

export function showPageText(): void {
  document.title = t("app-title");
  document.querySelector("meta[name=description]")?.setAttribute("content", t("app-description"));
  setLabel("[role=tablist]", t("app-puzzle"));
  setLabel("#tools", t("app-tools"));
  setLabel("#code", t("app-code"));
  setLabel("#worksheet", t("app-worksheet"));
  setLabel("#marking", t("app-marking"));
  for (const kind of KINDS) setText(`#${kind}-tab`, text(puzzleTitle(kind)));
  setText("#menu summary span", t("app-menu"));
  setText("#code-button", t("app-code"));
  setText("#new-button", t("app-new-puzzle"));
  setText("#worksheet-button", t("app-worksheet"));
  setText("#marking-button", t("app-marking"));
  setText("#tools a", t("app-lesson"));
  const folder = scriptOf(languageCode())?.hasAttribute("data-lessons") ? `${languageCode()}/` : "";
  document.querySelector("#tools a")?.setAttribute("href", `${folder}lesson.html`);
  setLabel("#language", t("app-language"));
  setText("#trips .statement b", t("app-trips-question"));
  setText("#trips .statement span", t("app-trips-idea"));
  setText("#trominoes .statement b", t("app-trominoes-question"));
  setText("#trominoes .statement span", t("app-trominoes-idea"));
}

export function showDominoQuestion({ shape, supply }: Pick<DominoChainElement, "shape" | "supply">): void {
  const [question, idea] =
    supply === "none"
      ? [t("app-euler-question", { shape }), t("app-euler-idea", { shape })]
      : [t("app-dominoes-question", { shape }), t("app-dominoes-idea", { shape })];
  setText("#dominoes .statement b", question);
  setText("#dominoes .statement span", idea);
}
