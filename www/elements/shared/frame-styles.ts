// Where things are. The height never depends on the content, so a page does not shift when the wasm arrives.
import { type CSSResult, css } from "lit";

export const frameStyles: CSSResult = css`
  :host {
    position: relative; display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); width: 100%; container-type: inline-size;
    /* A parent that shrinks to fit would otherwise leave it no width. */
    contain-intrinsic-inline-size: 280px;
  }
  :host([hidden]) { display: none; }

  .frame {
    --_mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
    /* Under the picture, this much of the panel is in view. */
    --_below: 9em;
    --_side: 8px; --_height: 540px; --_screen: min(100svh, 620px);
    position: relative; display: flex; flex-direction: column; overflow: hidden;
    height: var(--triptych-height, var(--_short, var(--_height))); min-height: 100%; max-height: 100%;
    border: 1px solid var(--_line); border-radius: var(--triptych-radius, 8px);
    background: var(--_paper); color: var(--_ink);
    font: var(--triptych-font-size, 15px) / 1.4 var(--triptych-font, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif);
    text-align: left; text-transform: none; text-indent: 0; text-shadow: none; letter-spacing: normal; white-space: normal;
    word-spacing: normal; direction: ltr;
  }
  .frame[data-mode="watch"] { --_below: 0px; }
  .frame[data-mode="play"] { --_below: 14.4em; }
  .frame[data-controls="minimal"] { --_height: 480px; }
  .frame[data-controls="none"] { --_height: 380px; }
  .modes > * { margin: 6px 8px; }
  .modes button { min-width: fit-content; padding: 0 3px; }
  .main { display: flex; flex: 1; flex-direction: column; min-height: 0; }
  .panel { position: relative; padding: 8px var(--_side); border-top: 1px solid var(--_line); overflow: hidden auto; outline-offset: -2px; }
  [data-controls="minimal"] .panel { max-height: 45%; }
  [data-controls="minimal"][data-mode="play"] .panel { height: var(--_below); }

  #task { flex: none; max-height: 30%; padding: 8px var(--_side) 0; overflow: auto; font-weight: 600; white-space: pre-line; }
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
  .camera { --_control: 32px; position: absolute; right: 8px; bottom: 8px; left: 8px; display: flex; flex-wrap: wrap; justify-content: end; gap: 4px; pointer-events: none; }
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
  /* The buttons come before any text that changes, so they stay under the pointer. */
  .play { order: -1; align-items: start; }
  .play > * { flex: 1 1 100%; }
  .play > .row { flex-basis: 18em; gap: 4px; align-items: stretch; }
  .play button { flex: auto; padding: 0 3px; line-height: 1.1; }
  /* The width of the last does not follow its label. */
  .play button:nth-child(4) { flex: 4 1 5.2em; }
  .earlier { color: var(--_muted); }
  .debrief { margin-top: 6px; font-weight: 400; }

  .player { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 10px; padding: 6px var(--_side) 0; border-top: 1px solid var(--_line); }
  .player .buttons { display: flex; flex: 1 1 17em; gap: 4px; }
  .player button { flex: 1; min-width: 0; }
  .player input { flex: 99 1 12em; min-width: 0; height: 32px; margin: 0; }
  .player .field { --_control: 32px; }
  .player .field > span { display: none; }
  .player select { padding-block: 0; }
  /* These heights are fixed, so that the picture stays under the finger. */
  .sentence { flex: none; height: 9.2em; padding: 4px var(--_side); overflow-y: auto; outline-offset: -2px; }
  .ask { flex: none; display: flex; flex-direction: column; gap: 4px; height: 9.6em; padding: 6px var(--_side); border-top: 1px solid var(--_line); }
  .message, .ask p, .play p { font-size: 0.93em; line-height: 1.28; }
  .ask p { flex: 1; overflow-y: auto; }
  .ask .row { align-items: center; }
  .ask span.quiet { margin-left: auto; }
  .ask[data-open] { background: var(--_accent-wash); }
  .ask[data-correct] { border-left: 4px solid var(--_alert); padding-left: calc(var(--_side) - 4px); }
  .ask[data-correct="true"] { border-left-color: var(--_accent); }
  [data-ask] .sentence { height: 5.6em; }
  .code { list-style: none; padding: 6px 0; border-radius: 6px; background: var(--_wash); font: 0.84em / 1.55 var(--_mono); }
  .code li { padding: 0 4px 0 calc(6px + 4ch); border-left: 3px solid transparent; text-indent: -4ch; white-space: pre-wrap; }
  .code li[aria-current] { border-color: var(--_accent); background: var(--_accent-wash); font-weight: 700; }
  @media (forced-colors: active) { .code li:not([aria-current]) { border-color: Canvas; } }
  .data dt { color: var(--_muted); font-size: 0.87em; }
  .data dd { margin: 2px 0 8px; font-size: 0.93em; line-height: 1.7; }
  .data dd span { display: inline-block; max-width: 100%; padding: 0 6px; border: 1px solid var(--_line); border-radius: 4px; line-height: 1.45; overflow-wrap: anywhere; }

  /* Without wasm, the page's own fallback takes the room that it needs. */
  .frame.failed { display: block; height: auto; padding: 12px; overflow: auto; }
  .failed .error { margin-bottom: 12px; }

  @container (max-width: 680px) {
    .frame[data-controls="minimal"] { --_height: 620px; }
    /* The modes, the picture and what is needed with it fill one screen. The rest follows. */
    .frame[data-controls="full"] { --_height: 820px; overflow-y: auto; }
    [data-controls="full"] .main { flex: 0 1 calc(var(--_screen) - 52px - var(--_below)); min-height: auto; }
    [data-controls="full"] .stage { min-height: 160px; }
    [data-controls="full"] .panel { flex: 1; min-height: var(--_below); padding-bottom: 0; overflow: visible; }
    .panel::after { content: ""; flex: 0 0 1px; }
    .earlier, [data-open] span.quiet, [data-ask] .player > :not(.buttons) { display: none; }
  }

  @container (min-width: 681px) {
    @media print, (min-height: 451px), (max-height: 279px) {
      .frame { --_side: 14px; }
      .frame[data-controls="full"] { display: grid; grid-template: "main modes" auto "main panel" minmax(0, 1fr) / minmax(0, 1fr) clamp(270px, 32%, 23em); }
      .modes > * { margin: 12px 14px 0; }
      [data-controls="full"] .main { grid-area: main; border-right: 1px solid var(--_line); }
      [data-controls="full"] .panel { grid-area: panel; padding-block: 12px; border: 0; }
      [data-controls="full"] .play { order: 0; gap: 8px; }
      .play > :first-child > :nth-child(4) { flex-basis: 9em; }
      .frame[data-mode="play"] { --_below: 10em; }
      .message { font-size: 1.17em; }
      .ask p, .play .verdict p, [data-ask] .message { font-size: 1em; }
      .player { padding-block: 8px 2px; }
      .ask { height: 7.2em; }
      .frame:not([data-ask]) .sentence { height: 8.2em; }
    }
  }

  /* A phone on its side. The picture stays on the left, and all else scrolls beside it. */
  @container (min-width: 520px) {
    @media screen and (280px <= height <= 450px) {
      .frame { --_short: 340px; }
      .frame:has(.panel, .sentence, .ask) { position: static; display: block; padding-left: calc(100% - 20.5em); overflow-y: auto; }
      .frame:has(.panel, .sentence, .ask) .stage { position: absolute; inset: 1px 20.5em 1px 1px; border-right: 1px solid var(--_line); }
      .frame[data-controls][data-mode] :is(.panel, .sentence) { height: auto; min-height: 7.6em; max-height: none; overflow: visible; }
      .ask { height: 10.4em; }
    }
  }

  /* The canvas keeps the pixels and the colours that it had on the screen. */
  @media print {
    canvas { object-fit: contain; }
    .frame[data-controls] .main { border: 0; }
    .frame { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
    .unseen, .camera, .panel button, .panel .segmented { display: none; }
  }
`;
