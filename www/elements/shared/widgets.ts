// Small controls that the panels share.
import { html, nothing, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { keepingLanguage, textParts } from "../../api/messages.js";
import type { Argument } from "../../generated/types.js";

/** Paths in a box of 16 by 16. */
const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  "previous-phase": "M8 3 3 8l5 5M13 3 8 8l5 5",
  back: "M10.5 3l-5 5 5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  forward: "M5.5 3l5 5-5 5",
  "next-phase": "M3 3l5 5-5 5M8 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  up: "M3 10.5l5-5 5 5",
  down: "M3 5.5l5 5 5-5",
};

export type Icon = keyof typeof ICONS;

export interface ButtonOptions {
  /** It stays focusable, so that the keyboard does not lose its place when a button runs out. */
  disabled?: boolean;
  primary?: boolean;
  pressed?: boolean;
  /** Shown in place of the label. */
  icon?: Icon;
}

export function button(label: string, press: () => void, options: ButtonOptions = {}): TemplateResult {
  const { disabled = false, primary, pressed, icon } = options;
  const content = icon
    ? html`<svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${ICONS[icon]} />`}</svg>`
    : label;
  return html`<button type="button" part="button" class=${primary ? "primary" : nothing}
    aria-label=${icon ? label : nothing} title=${icon ? label : nothing} aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing} @click=${keepingLanguage(() => disabled || press())}>${content}</button>`;
}

export type Choices<Value extends string> = readonly (readonly [value: Value, label: string])[];

/** A row of buttons of which one is pressed. */
export function segmented<Value extends string>(
  label: string,
  choices: Choices<Value>,
  chosen: string,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${choices.map(([value, text]) => button(text, () => choose(value), { pressed: value === chosen }))}
  </div>`;
}

export function select<Value extends string>(
  label: string,
  choices: Choices<Value>,
  chosen: string,
  choose: (value: Value) => void,
): TemplateResult {
  const change = (event: Event) => choose((event.target as HTMLSelectElement).value as Value);
  return html`<label class="field"><span>${label}</span><select aria-label=${label} @change=${change}>
    ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select></label>`;
}

export function checkbox(label: string, checked: boolean, toggle: (checked: boolean) => void): TemplateResult {
  const change = (event: Event) => toggle((event.target as HTMLInputElement).checked);
  return html`<label class="tick"><input type="checkbox" .checked=${live(checked)} @change=${change} />${label}</label>`;
}

export interface TextOptions {
  /** With rows it is a text area. */
  rows?: number;
  placeholder?: string;
  /** The element's error is about this text. */
  invalid?: boolean;
}

/** Reports every edit at once. */
export function textField(
  label: string,
  text: string,
  edit: (text: string) => void,
  options: TextOptions = {},
): TemplateResult {
  const { rows, placeholder = nothing, invalid = false } = options;
  const input = (event: Event) => edit((event.target as HTMLInputElement).value);
  const control = rows
    ? html`<textarea rows=${rows} spellcheck="false" autocapitalize="off" placeholder=${placeholder}
        aria-invalid=${invalid} aria-describedby=${invalid ? "error" : nothing} .value=${live(text)} @input=${input}></textarea>`
    : html`<input type="text" spellcheck="false" autocapitalize="off" autocomplete="off" placeholder=${placeholder}
        aria-invalid=${invalid} aria-describedby=${invalid ? "error" : nothing} .value=${live(text)} @input=${input} />`;
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

/** Rare options, folded away. */
export function folded(summary: string, content: unknown, open = false): TemplateResult {
  return html`<details ?open=${open}><summary>${summary}</summary><div class="stack">${content}</div></details>`;
}

/** A sentence in which a domino, a square or a size, such as 3-6, (3, 4) or 8 × 8, is never broken across lines. */
export function prose(message: Argument): unknown[] {
  return textParts(message).map((part, at) => (at % 2 ? html`<span class="whole">${part}</span>` : part));
}

/** It is hidden on a device that has only a touch screen. */
export const keyHelp = (words: string): TemplateResult => html`<span class="key-help">${words}</span>`;
