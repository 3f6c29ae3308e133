// Wide, the task and the result are beside the editor, and the height is fixed. Narrow, they are above and below it.
import { type CSSResult, css } from "lit";

export const challengeStyles: CSSResult = css`
  :host {
    display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); width: 100%; container-type: inline-size;
    contain-intrinsic-inline-size: 280px;
  }
  :host([hidden]) { display: none; }

  .frame {
    --_mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
    position: relative; display: grid; grid-template: minmax(0, 1fr) / minmax(0, 9fr) minmax(0, 11fr); overflow: hidden;
    height: var(--triptych-height, 620px); min-height: 100%; max-height: 100%;
    border: 1px solid var(--_line); border-radius: var(--triptych-radius, 8px);
    background: var(--_paper); color: var(--_ink);
    font: var(--triptych-font-size, 15px) / 1.4 var(--triptych-font, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif);
    text-align: left; text-transform: none; text-indent: 0; text-shadow: none; letter-spacing: normal; white-space: normal;
    word-spacing: normal; direction: ltr;
  }
  .frame.failed { display: block; height: auto; padding: 12px; }

  .side { position: relative; display: flex; flex-direction: column; overflow: hidden auto; border-right: 1px solid var(--_line); }
  .side > * { flex: none; }
  .task { padding: 8px 14px; border-bottom: 1px solid var(--_line); }
  .task > summary { color: var(--_ink); font-size: 1em; font-weight: 650; }
  .task > .stack { gap: 8px; padding-bottom: 6px; }
  .result { flex: 1 0 auto; gap: 8px; padding: 12px 14px 8px; }
  .more { padding: 0 14px 8px; }
  .more p { font-size: 0.93em; }

  code, pre { border-radius: 4px; background: var(--_wash); font: 0.87em / 1.5 var(--_mono); font-variant-ligatures: none; }
  code { display: inline-block; max-width: 100%; padding: 0 3px; }
  pre { margin: 0; padding: 4px 8px; overflow: auto; }
  pre.short { max-height: 8.1em; white-space: pre-wrap; overflow-wrap: anywhere; }
  .data { display: flex; flex-wrap: wrap; gap: 8px; }
  .data > * { flex: 1 1 auto; }
  .data pre.short { max-height: 3.6em; }

  .verdict { gap: 4px; padding: 8px 10px; border-left: 3px solid var(--_alert); border-radius: 3px; background: var(--_alert-wash); }
  .verdict[data-verdict="passed"] { border-color: var(--_accent); background: var(--_accent-wash); }
  .headline { font-size: 1.13em; font-weight: 650; line-height: 1.25; }
  .place { display: flex; align-items: center; gap: 8px; }
  .place > button { flex: none; }
  .place > code { overflow: hidden; background: none; white-space: nowrap; text-overflow: ellipsis; }
  .stale { order: -1; }
  .picture { --triptych-height: 270px; }
  .picture[controls="minimal"] { --triptych-height: 480px; }

  .work { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
  .tools, .run { align-items: center; padding: 8px 10px; }
  .tools > .segmented { margin-right: auto; }
  .segmented button { flex: 1 1 auto; }
  .notices { display: grid; padding: 0 10px; }
  .notices > :not(div[role="status"], :empty), .bar { margin-bottom: 8px; }
  .bar { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; padding-block: 4px; }
  .bar > p { flex: 1 1 14em; }
  .run { flex-wrap: nowrap; gap: 12px; min-height: 54px; }
  .run > button { flex: none; min-width: 7em; min-height: 36px; }
  .run > label { display: flex; flex: 1; flex-wrap: wrap; align-items: center; gap: 0 10px; }
  progress { flex: 1 1 100px; accent-color: var(--_accent); }

  .editor { flex: 1; min-height: 0; border-block: 1px solid var(--_line); }
  /* CodeMirror's own rules have two classes, so these have three. */
  .frame .editor .cm-editor { height: 100%; font-size: 0.93em; }
  .frame .editor .cm-focused { outline: none; }
  .frame .editor .cm-focused::after { content: ""; position: absolute; inset: 0; z-index: 300; border: 2px solid var(--_accent); pointer-events: none; }
  .frame .editor .cm-scroller { font-family: var(--_mono); font-variant-ligatures: none; line-height: 1.5; }
  .frame .editor .cm-content { caret-color: var(--_ink); outline: none; }
  .frame .editor .cm-gutters { border-color: var(--_line); background: var(--_wash); color: var(--_muted); }
  .frame .editor .cm-gutterElement { min-width: 2.4em; }
  .frame .editor .fault { background: var(--_alert-wash); box-shadow: inset 3px 0 var(--_alert); }
  .frame .editor .fault * { color: var(--_ink); }
  .tok-keyword { color: var(--_series-4); }
  .tok-number, .tok-bool, .tok-atom { color: var(--_series-1); }
  .tok-string, .tok-string2 { color: var(--_series-3); }
  .tok-comment { color: var(--_muted); font-style: italic; }
  @media (forced-colors: active) { .frame .editor .fault { outline: 2px dashed; outline-offset: -2px; } }

  @container (max-width: 760px) {
    .frame { display: flex; flex-direction: column; height: auto; overflow-y: auto; }
    .side { display: contents; }
    .task { order: -2; padding-inline: 10px; }
    .work { flex: none; order: -1; }
    .result { padding-inline: 10px; border-top: 1px solid var(--_line); }
    .more { padding-inline: 10px; }
    .editor { flex: none; height: 320px; }
  }
  @container (max-width: 420px) {
    .tools > * { flex: 1 1 auto; }
    .tools > .segmented { flex-basis: 100%; }
  }
  /* iOS zooms the page in on any smaller field. */
  @media (pointer: coarse) { .frame .editor .cm-editor { font-size: max(16px, 0.93em); } }
`;
