// Text and controls. Sizes are never in rem, since hosts such as mdBook change the root font size.
import { type CSSResult, css } from "lit";

export const controlStyles: CSSResult = css`
  *, *::before, *::after { box-sizing: border-box; }
  p, ol, ul, dl, dd { margin: 0; padding: 0; }
  p { overflow-wrap: anywhere; }
  :focus-visible { outline: 2px solid var(--_accent); outline-offset: 2px; }

  .stack { display: flex; flex-direction: column; gap: 10px; }
  .stack > * { flex: none; }
  .row { display: flex; flex-wrap: wrap; gap: 6px; align-items: end; }
  .row > .field { flex: 1 1 auto; }
  .whole { white-space: nowrap; }
  .quiet { color: var(--_muted); font-size: 0.9em; }
  .quiet:empty, .notice:empty { position: absolute; }
  .unseen { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  button, select, input, textarea { font: inherit; color: inherit; }
  button, select, textarea, input[type="text"], input[type="number"], input[type="search"] {
    min-height: var(--_control, 32px); padding: 4px 8px; border: 1px solid var(--_line); border-radius: 6px; background: var(--_paper);
  }
  select, textarea, input[type="text"], input[type="number"], input[type="search"] {
    width: 100%; min-width: 0; border-color: color-mix(in srgb, var(--_muted) 75%, var(--_paper));
  }
  textarea { display: block; resize: vertical; font-family: var(--_mono); font-size: 0.93em; }
  ::placeholder { color: var(--_muted); opacity: 1; }
  textarea[aria-invalid="true"], input[aria-invalid="true"] { border-color: var(--_alert); box-shadow: 0 0 0 1px var(--_alert); }
  input { accent-color: var(--_accent); }

  button {
    display: inline-flex; align-items: center; justify-content: center; min-width: var(--_control, 32px); padding-inline: 10px;
    font-size: 0.93em; cursor: pointer; touch-action: manipulation;
  }
  button:has(svg) { padding: 0; }
  button svg { width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }
  @media (hover: hover) { button:hover { z-index: 1; border-color: var(--_accent); } }
  button.primary { background: var(--_accent); border-color: var(--_accent); color: var(--_paper); font-weight: 600; }
  button[aria-pressed="true"] { background: var(--_accent-wash); border-color: var(--_accent); font-weight: 600; }
  button[aria-disabled="true"] { opacity: 0.45; cursor: default; border-color: var(--_line); }
  @media (forced-colors: active) {
    button[aria-pressed="true"] { border: 3px solid Highlight; }
    button[aria-disabled="true"] { color: GrayText; opacity: 1; }
  }

  .segmented { display: flex; }
  .segmented button { flex: 1; border-radius: 0; }
  .segmented button + button { margin-left: -1px; }
  .segmented button:first-child { border-radius: 6px 0 0 6px; }
  .segmented button:last-child { border-radius: 0 6px 6px 0; }
  .segmented button:is([aria-pressed="true"], :focus-visible) { z-index: 1; }

  .field { display: flex; flex-direction: column; gap: 2px; min-width: 0; }
  .field > span { color: var(--_muted); font-size: 0.87em; }
  .tick { display: inline-flex; align-items: center; gap: 6px; min-height: var(--_control, 28px); font-size: 0.93em; cursor: pointer; }
  .tick input { width: 18px; height: 18px; margin: 3px; }
  summary { padding: 4px 0; color: var(--_muted); font-size: 0.93em; cursor: pointer; }
  details > .stack { padding-top: 4px; }

  .error, .hint, .notice[data-refusal] {
    padding: 7px 10px; border-left: 3px solid var(--_alert); border-radius: 3px; background: var(--_alert-wash);
    color: var(--_ink); font-size: 0.93em;
  }
  .hint:not([data-status="spoiled"]) { border-color: var(--_accent); background: var(--_accent-wash); }
  .notice { color: var(--_muted); font-size: 0.93em; }

  @media (any-hover: none) and (pointer: coarse) { .key-help { display: none; } }
  @media (pointer: coarse) {
    .frame { --_control: 40px; }
    summary { padding-block: 10px; }
    /* iOS zooms the page in on any smaller field. */
    select, textarea, input { font-size: max(16px, 1em); }
  }
`;
