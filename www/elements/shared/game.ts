// Play mode: the verdict, undo and hints, which are the same for every puzzle.
import { html, nothing, type TemplateResult } from "lit";
import type { GameView, Notice } from "../../generated/types.js";
import { button, prose } from "./widgets.js";
import { words } from "./wording.js";

type Command = (name: string) => void;

export function verdict({ check, debrief }: GameView): TemplateResult {
  return html`<div class="verdict" part="verdict" data-verdict=${check.verdict}>
    <p>${check.message}</p>
    ${debrief ? html`<p class="debrief">${prose(debrief)}</p>` : nothing}
  </div>`;
}

/** Whether a valid answer stands, so that there is nothing left to claim. */
export function isFinished(game: GameView | null): boolean {
  return game?.check.verdict === "correct" || game?.check.verdict === "not-fewest";
}

/** The one thing most worth saying now. */
export function latest({ check, hint }: GameView, notice: Notice): string {
  const urgent = notice.refusal ? notice.text : hint?.message;
  return urgent || (check.verdict === "incomplete" && notice.text) || check.message;
}

export function history({ moves, canRedo }: GameView, command: Command): TemplateResult {
  return html`${button(words.undo, () => command("undo"), { disabled: moves === 0 })}
    ${button(words.redo, () => command("redo"), { disabled: !canRedo })}
    ${button(words.restart, () => command("restart"), { disabled: moves === 0 })}`;
}

/** One button leads from grade to grade and on to the move, so the keyboard and the pointer can stay on it. */
export function hintButton({ hint, hinting, check }: GameView, command: Command): TemplateResult {
  const grade = hint?.status === "on-track" ? hint.grade : 0;
  const follows = grade === 3 || hint?.status === "spoiled";
  const label = hint?.status === "spoiled" ? words.goBack : (words.hintGrades[grade] ?? "");
  const disabled = hinting || check.verdict === "correct";
  return button(label, () => command(follows ? "follow-hint" : "hint"), { disabled, primary: true });
}

export function hintText({ hint, hintSoFar, hinting, hintsUsed }: GameView): TemplateResult {
  const text = hinting ? words.thinking : hint?.message;
  const earlier = hintSoFar ? html`<span class="earlier">${prose(hintSoFar)} </span>` : nothing;
  return html`${text ? html`<p class="hint" part="hint" data-status=${hint?.status ?? nothing}>${earlier}${prose(text)}</p>` : nothing}
    ${hintsUsed > 0 ? html`<p class="quiet">${words.hintsUsed(hintsUsed)}</p>` : nothing}`;
}

/** Returns the command for an undo or redo key. */
export function historyKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
