// Prints the groups from a frame of their own, so that nothing else on the host's page is printed with them.
import { html, render, type TemplateResult } from "lit";
import { languageCode } from "../../../api/messages.js";
import type { Group } from "./tables.js";

const STYLES = `
  body { margin: 0; font: 11pt/1.4 system-ui, sans-serif; color: #000; }
  .wall { display: grid; grid-template-columns: repeat(auto-fit, minmax(15em, 1fr)); gap: 1.2em; font-size: 15pt; }
  section { padding: 0.6em 0.9em; border: 1px solid #000; border-radius: 6px; break-inside: avoid; overflow-wrap: anywhere; }
  h2 { margin: 0 0 0.3em; font-size: 1.25em; }
  ul { margin: 0; padding: 0; list-style: none; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 2pt 5pt; border: 1px solid #777; text-align: left; vertical-align: top; }
  tr { break-inside: avoid; }
`;

/** Only the names: it is for everyone to see. */
export function wallList(groups: Group[]): TemplateResult {
  const card = ({ title, names }: Group) =>
    html`<section><h2>${title}</h2><ul>${names.map((name) => html`<li>${name}</li>`)}</ul></section>`;
  return html`<div class="wall">${groups.map(card)}</div>`;
}

export function ruleTable([heading = [], ...rows]: string[][]): TemplateResult {
  return html`<table>
    <thead><tr>${heading.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

/** The frame stays until the next print, as some browsers return from `print()` before they have read it. */
export function print(parent: ParentNode, title: string, content: TemplateResult): void {
  parent.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "unseen", title, inert: true });
  parent.append(frame);
  const view = frame.contentWindow as (Window & typeof globalThis) | null;
  if (!view) return;
  // A <style> element would be refused under a strict CSP.
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  Object.assign(view.document, { title, adoptedStyleSheets: [sheet] });
  view.document.documentElement.lang = languageCode();
  render(content, view.document.body);
  view.print();
}
