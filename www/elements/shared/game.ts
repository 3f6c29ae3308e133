// Play mode: the verdict, undo and hints, which are the same for every puzzle.
import { html, nothing, type TemplateResult } from "lit";
import { msg, t } from "../../api/messages.js";
import type { Command, GameView, Message } from "../../generated/types.js";
import { button, prose } from "./widgets.js";
import "./catalogue.js";

type Send = (command: Command) => void;

export function verdict({ check, debrief }: GameView): TemplateResult {
  return html`<div class="verdict" part="verdict" data-verdict=${check.verdict}>
    <p>${prose(check.message)}</p>
    ${debrief ? html`<p class="debrief">${prose(debrief)}</p>` : nothing}
  </div>`;
}

/** Whether a valid answer stands, so that there is nothing left to claim. */
export function isFinished(game: GameView | null): boolean {
  return game?.check.verdict === "correct" || game?.check.verdict === "not-fewest";
}

export function history({ moves, canRedo }: GameView, send: Send): TemplateResult {
  return html`${button(t("elements-undo"), () => send("undo"), { disabled: moves === 0 })}
    ${button(t("elements-redo"), () => send("redo"), { disabled: !canRedo })}
    ${button(t("elements-restart"), () => send("restart"), { disabled: moves === 0 })}`;
}

/** One button leads from grade to grade and on to the move, so the keyboard and the pointer can stay on it. */
export function hintButton({ hint, hinting, check }: GameView, send: Send): TemplateResult {
  const grade = hint?.status === "on-track" ? hint.grade : 0;
  const follows = grade === 3 || hint?.status === "spoiled";
  const label = hint?.status === "spoiled" ? t("elements-go-back") : t("elements-hint", { grade });
  const disabled = hinting || check.verdict === "correct";
  return button(label, () => send(follows ? "follow-hint" : "hint"), { disabled, primary: true });
}

export function hintText({ hint, hintSoFar, hinting, hintsUsed }: GameView): TemplateResult {
  const message: Message | undefined = hinting ? msg("elements-thinking") : hint?.message;
  const earlier = hintSoFar ? html`<span class="earlier">${prose(hintSoFar)} </span>` : nothing;
  return html`${message ? html`<p class="hint" part="hint" data-status=${hint?.status ?? nothing}>${earlier}${prose(message)}</p>` : nothing}
    ${hintsUsed > 0 ? html`<p class="quiet">${t("elements-hints-used", { count: hintsUsed })}</p>` : nothing}`;
}

/** Returns the command for an undo or redo key. */
export function historyKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Command | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
