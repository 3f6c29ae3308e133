import { html, render } from "lit";
import { examples as dominoes } from "./dominoes.js";
import type { Example } from "./example.js";
import { examples as trips } from "./trips.js";
import { examples as trominoes } from "./trominoes.js";

const EXAMPLES: Record<string, Example<unknown>[]> = { dominoes, trips, trominoes };

/** Fills a puzzle's section with a button for each example. */
export function offerExamples(section: HTMLElement): void {
  const element = section.querySelector(".puzzle") as HTMLElement;
  const buttons = (EXAMPLES[section.id] ?? []).map(
    ({ name, properties }) =>
      html`<button type="button" @click=${() => Object.assign(element, { step: 0 }, properties)}>${name}</button>`,
  );
  render(buttons, section.querySelector(".examples") as HTMLElement);
}
