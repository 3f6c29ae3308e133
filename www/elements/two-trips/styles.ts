import { type CSSResult, css } from "lit";

export const tripStyles: CSSResult = css`
  .lists { max-height: 10.6em; overflow-y: auto; outline-offset: 0; }
  .lists:has([open]) { max-height: none; }
  .lists summary { overflow: hidden; padding: 2px 0; color: inherit; font-size: 1em; text-overflow: ellipsis; white-space: nowrap; outline-offset: -2px; }
  .lists [open] .start { display: none; }
  .lists > p { padding: 1px 0; }
  .answer .segmented button { flex: auto; padding-inline: 4px; font-size: 0.87em; }
  .lists b { font-weight: 600; }
  .mark { display: inline-block; width: 0.8em; height: 0.8em; margin-right: 0.4em; border-radius: 2px; background: currentColor; forced-color-adjust: none; }
  .mark[data-shape="0"] { border-radius: 50%; }
  .mark[data-shape="none"] { border: 1px solid var(--_muted); border-radius: 50%; background: none; }
  .mark[data-shape="2"] { clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%); }
  .mark[data-shape="3"] { clip-path: polygon(50% 0, 100% 100%, 0 100%); }

  .splits { align-items: center; font-size: 0.93em; }
  .splits .tick { margin-left: auto; font-size: 1em; }
  .bounds { display: flex; flex: 1; flex-wrap: wrap; justify-content: space-between; font-size: 0.87em; font-variant-numeric: tabular-nums; }
  .bounds progress { flex: 1 0 100%; height: 14px; accent-color: var(--_accent); }
  .input { gap: 6px; }
  .notes li + li { margin-top: 4px; }
  .notes { list-style: none; font-size: 0.87em; overflow-wrap: anywhere; }
  .row > .field { flex-basis: 0; }
  .choice { flex-direction: column; align-items: start; text-align: left; overflow-wrap: anywhere; }
  .sheets { gap: 6px; }
  .preview { gap: 4px; }
  .preview .rows { overflow-x: auto; outline-offset: 0; }
  .preview .row { align-items: center; justify-content: space-between; }
  .preview table { border-collapse: collapse; font-size: 0.87em; }
  .preview :is(th, td) {
    max-width: 11em; overflow: hidden; padding: 2px 6px; border: 1px solid var(--_line);
    text-align: left; text-overflow: ellipsis; white-space: nowrap;
  }
  .preview td:has(select) { max-width: none; padding: 2px 2px 4px; border: 0; }
  .preview select { min-width: 7.5em; padding-inline: 2px; outline-offset: -2px; field-sizing: content; width: auto; }
  .preview select:not([data-role="ignore"]) { border-color: var(--_accent); background: var(--_accent-wash); }
  .preview [data-left-out] { color: var(--_muted); font-style: italic; }

  .efforts { width: 100%; border-collapse: collapse; font-size: 0.84em; font-variant-numeric: tabular-nums; }
  .efforts :is(th, td) { padding: 2px 3px; font-weight: 400; text-align: right; }
  .efforts th:first-child { text-align: left; overflow-wrap: anywhere; }
  .efforts thead th { border-bottom: 1px solid var(--_line); color: var(--_muted); }
  .efforts [aria-current] > * { background: var(--_accent-wash); font-weight: 600; }

  input[type="search"].finder { width: 7.5em; font-size: 0.93em; }
  .camera { align-items: end; }
  .said { order: -1; display: flex; flex-wrap: wrap; align-items: center; gap: 4px; min-height: 32px; }
  .said[inert] { visibility: hidden; }
  .camera .said { flex: 1 1 14em; flex-wrap: nowrap; pointer-events: none; }
  .said > button { flex: none; pointer-events: auto; }
  .said p { flex: 0 1 auto; padding: 0 6px; border-radius: 4px; background: var(--_paper); color: var(--_muted); font-size: 0.87em; line-height: 1.25; }
  .said p[data-refusal] { color: var(--_alert); }
  /* What an edit did is said beside the picture, where it was made. */
  .frame:has(.said, .board) .notice { display: none; }

  .sign p {
    position: absolute; inset: 0; z-index: 2; display: grid; place-content: center; padding: 20px;
    border: 2px dashed var(--_accent); border-radius: inherit; background: color-mix(in srgb, var(--_paper) 88%, transparent);
    font-size: 1.25em; font-weight: 600; pointer-events: none;
  }

  @container (min-width: 681px) {
    /* The text stays put under the user's hands while the answer above it changes. */
    [data-controls="full"] .answer { min-height: 18em; }
    .answer .said { display: none; }
    /* The panel is too narrow for a table, so the table lies over the picture. */
    .panel:has(.options[open]) { position: static; }
    .preview {
      position: absolute; top: 12px; left: 12px; z-index: 1; max-width: calc(100% - clamp(270px, 32%, 23em) - 24px); padding: 10px;
      border: 1px solid var(--_muted); border-radius: 6px; background: var(--_paper);
    }
  }
  @container (max-width: 680px) {
    /* Beside both Columns and List there is no room, but the list has it too. */
    .camera .said, .camera:has([aria-pressed] + [aria-pressed]) .finder { display: none; }
    .said p { padding: 0; }
    input[type="search"].finder { width: 6.5em; font-size: max(16px, 1em); }
  }
  @media print {
    .lists { max-height: none; }
    .lists ::details-content { content-visibility: visible; }
    @supports selector(::details-content) { .lists .start { display: none; } }
    .lists summary { list-style: none; }
    .said, .splits, .input > :not(.read, .notes) { display: none; }
  }
`;
