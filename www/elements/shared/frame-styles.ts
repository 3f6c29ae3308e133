// Where things are. The height never depends on the content, so a page does not shift when the wasm arrives.
import { type CSSResult, css } from "lit";

export const frameStyles: CSSResult = css`
  :host {
    display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); width: 100%; container-type: inline-size;
    /* A parent that shrinks to fit would otherwise leave it no width. */
    contain-intrinsic-inline-size: 280px;
  }
  :host([hidden]) { display: none; }

  .frame {
    --_mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
    position: relative; display: grid; overflow: hidden;
    grid-template: "main modes" auto "main panel" minmax(0, 1fr) / minmax(0, 1fr) clamp(270px, 32%, 23em);
    height: var(--triptych-height, 540px); min-height: 100%; max-height: 100%;
    border: 1px solid var(--_line); border-radius: var(--triptych-radius, 8px);
    background: var(--_paper); color: var(--_ink);
    font: var(--triptych-font-size, 15px) / 1.4 var(--triptych-font, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif);
    text-align: left; text-transform: none; text-indent: 0; text-shadow: none; letter-spacing: normal; white-space: normal;
    word-spacing: normal; direction: ltr;
  }
  .modes { grid-area: modes; }
  .modes > * { margin: 12px 14px 0; }
  .main { grid-area: main; display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--_line); }
  .panel { grid-area: panel; position: relative; padding: 12px 14px; overflow: hidden auto; outline-offset: -2px; }

  #task { flex: none; max-height: 30%; padding: 10px 14px 0; overflow: auto; font-weight: 600; white-space: pre-line; }
  .stage { position: relative; flex: 1; min-height: 0; overflow: clip; }
  canvas, .targets { position: absolute; inset: 0; width: 100%; height: 100%; }
  [data-stale] canvas { opacity: 0.3; }
  [data-stale] .answer { color: var(--_muted); }
  /* It keeps its room, so that the field below stays under the cursor. */
  [data-stale] .reason { visibility: hidden; }
  .targets { touch-action: pan-y; user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent; outline-offset: -3px; }
  [data-frozen] .targets { touch-action: auto; }
  [data-frozen] .player { display: none; }
  [data-frozen] .sentence { border-top: 1px solid var(--_line); }
  .targets.pointing { cursor: pointer; }
  .targets > * { position: absolute; pointer-events: none; border-radius: 4px; }
  .targets:focus-visible > [aria-selected="true"] { outline: 2px solid var(--_ink); outline-offset: 2px; box-shadow: 0 0 0 6px var(--_paper); }
  .camera { position: absolute; right: 8px; bottom: 8px; left: 8px; display: flex; flex-wrap: wrap; justify-content: end; gap: 4px; pointer-events: none; }
  .camera > * { pointer-events: auto; }
  .camera button[aria-disabled="true"] { opacity: 1; color: color-mix(in srgb, var(--_muted) 55%, var(--_paper)); }
  .cover { position: absolute; top: 12px; right: 12px; left: 12px; display: grid; gap: 10px; }

  .answer { gap: 6px; }
  .headline { font-size: 1.25em; font-weight: 650; line-height: 1.25; }
  .frame:not([data-stale]) .answer:is([data-verdict="wrong"], [data-verdict="incomplete"]) .headline { color: var(--_alert); }
  .own textarea { white-space: pre; overflow-wrap: normal; }
  .verdict { font-weight: 600; }
  .verdict[data-verdict="incomplete"] { font-weight: 400; }
  .verdict:not([data-verdict="incomplete"]) { padding: 8px 10px; border: 2px solid var(--_accent); border-radius: 6px; }
  .verdict:is([data-verdict="wrong"], [data-verdict="not-fewest"]) { border-style: dashed; }
  .verdict[data-verdict="wrong"] { border-color: var(--_alert); }
  /* Its width never follows its label, so it stays under the pointer. */
  .history > .primary { flex: 1 0 9.5em; max-width: 24em; }
  .earlier { color: var(--_muted); }
  .debrief { margin-top: 6px; font-weight: 400; }

  .player { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 10px; padding: 8px 14px 0; border-top: 1px solid var(--_line); }
  .player .buttons { display: flex; gap: 4px; }
  .player .primary { width: 44px; }
  .player input { flex: 1 1 120px; min-width: 0; height: 28px; margin: 0; }
  .player .field > span { display: none; }
  .sentence { flex: none; height: 8.2em; padding: 6px 14px; overflow-y: auto; outline-offset: -2px; }
  .sentence .message { font-size: 1.17em; line-height: 1.3; }
  /* Its height is fixed, so that the picture stays under the finger. */
  .ask { flex: none; display: flex; flex-direction: column; gap: 4px; height: 7.2em; padding: 6px 14px 6px 10px; border-top: 1px solid var(--_line); border-left: 4px solid transparent; }
  .ask p { flex: 1; overflow-y: auto; line-height: 1.3; }
  .ask .row { align-items: center; }
  .ask span.quiet { margin-left: auto; }
  .ask[data-open] { background: var(--_accent-wash); }
  .ask[data-correct="true"] { border-left-color: var(--_accent); }
  .ask[data-correct="false"] { border-left-color: var(--_alert); }
  [data-ask] .sentence { height: 5.6em; }
  [data-ask] .sentence .message { font-size: 1em; }
  .code { list-style: none; padding: 6px 0; border-radius: 6px; background: var(--_wash); font: 0.84em / 1.55 var(--_mono); }
  .code li { padding: 0 4px 0 calc(6px + 4ch); border-left: 3px solid transparent; text-indent: -4ch; white-space: pre-wrap; }
  .code li[aria-current] { border-color: var(--_accent); background: var(--_accent-wash); font-weight: 700; }
  @media (forced-colors: active) { .code li:not([aria-current]) { border-color: Canvas; } }
  .data dt { color: var(--_muted); font-size: 0.87em; }
  .data dd { margin: 2px 0 8px; font-size: 0.93em; line-height: 1.7; }
  .data dd span { display: inline-block; max-width: 100%; padding: 0 6px; border: 1px solid var(--_line); border-radius: 4px; line-height: 1.45; overflow-wrap: anywhere; }

  .frame:not([data-controls="full"]) { grid-template: "main" minmax(0, 1fr) "panel" fit-content(45%) / minmax(0, 1fr); height: var(--triptych-height, 480px); }
  .frame[data-controls="none"] { height: var(--triptych-height, 380px); }
  .frame:not([data-controls="full"]) .modes { display: none; }
  .frame:not([data-controls="full"]) .main { border-right: 0; }
  .frame:not([data-controls="full"]) .panel { border-top: 1px solid var(--_line); }

  /* Without wasm, the page's own fallback takes the room that it needs. */
  .frame.failed { display: block; height: auto; padding: 12px; overflow: auto; }
  .failed .error { margin-bottom: 12px; }

  @container (max-width: 680px) {
    .frame[data-controls="full"] {
      grid-template: "modes" auto "main" auto "panel" minmax(0, 1fr) / minmax(0, 1fr);
      height: var(--triptych-height, 820px); overflow-y: auto;
    }
    .frame[data-controls="minimal"] { height: var(--triptych-height, 620px); }
    .modes > * { margin: 10px 10px 0; }
    /* The panel is a screen away here, so the answer is also given above the picture. */
    .modes[data-headline]::after {
      content: attr(data-headline); display: block; margin: 8px 10px 0; overflow: hidden;
      font-size: min(1em, 3.8cqi); font-weight: 650; white-space: nowrap; text-overflow: ellipsis;
    }
    /* Its height is fixed, so that the picture stays under the finger. */
    .modes[data-latest]::after {
      content: attr(data-latest); display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3;
      height: 3.9em; margin: 8px 10px 0; overflow: hidden; font-size: 0.9em; line-height: 1.3;
    }
    .modes[data-latest][data-refusal]::after { color: var(--_alert); font-weight: 600; }
    .main { border-right: 0; }
    [data-controls="full"] .stage { flex: none; height: var(--_narrow-stage, 380px); }
    [data-controls="full"] .main { min-height: auto; }
    [data-controls="full"] .panel { min-height: 160px; border-top: 1px solid var(--_line); }
    .player { padding-inline: 10px; }
    .player .buttons { flex: 1 0 100%; }
    .player .buttons button { flex: 1; min-height: 38px; }
    .sentence { height: 9.6em; padding-inline: 10px; }
    .sentence .message { font-size: 1em; }
    .ask { height: 10.4em; padding-inline: 6px 10px; }
    [data-ask] .sentence { height: 7em; }
    /* iOS zooms the page in on any smaller field. */
    select, textarea, input { font-size: max(16px, 1em); }
  }

  /* The canvas keeps the pixels and the colours that it had on the screen. */
  @media print {
    canvas { object-fit: contain; }
    .main { border-right: 0; }
    .frame { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
    .camera, .panel button, .panel .segmented { display: none; }
  }
`;
