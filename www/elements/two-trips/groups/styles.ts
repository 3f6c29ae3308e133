import { type CSSResult, css } from "lit";

export const groupStyles: CSSResult = css`
  .board { position: absolute; inset: 0; display: flex; flex-direction: column; pointer-events: none; }
  .board[data-lists] { background: var(--_paper); }
  .stage:has([data-lists]) > :not(.board, .cover) { visibility: hidden; }
  .board .bar { display: flex; flex: none; align-items: center; justify-content: end; gap: 6px 10px; height: 56px; padding: 0 12px; background: var(--_paper); pointer-events: auto; }
  .board .bar > p { flex: 1; max-height: 100%; overflow-y: auto; color: var(--_muted); font-size: 0.9em; line-height: 1.25; }
  .board .bar > p[data-refusal] { color: var(--_alert); font-weight: 600; }
  .board .bar .row { flex: none; flex-wrap: nowrap; max-width: 100%; }
  .board .bar button { flex: none; }
  .board .bar select { width: 8.5em; }
  .stage:has(.board) :is(canvas, .targets) { top: 56px; height: calc(100% - 56px); }

  .cards {
    display: grid; flex: 1; grid-template-columns: repeat(auto-fit, minmax(min(12em, 100%), 1fr)); align-content: start; gap: 10px;
    min-height: 0; padding: 2px 12px 12px; overflow-y: auto; outline-offset: -2px; pointer-events: auto;
  }
  .cards section { min-width: 0; padding: 4px 6px 8px; border: 1px solid var(--_line); border-radius: 8px; background: var(--_wash); }
  .cards .title { position: relative; display: flex; align-items: center; min-height: 36px; padding-left: 6px; }
  /* It lies over the title, so that the names stay where they are between two taps. */
  .cards .title button { position: absolute; top: 2px; right: 0; min-height: 32px; padding: 0 6px; font-size: 0.84em; }
  .cards .title:has(button) .quiet { visibility: hidden; }
  .cards ul { columns: 11em; column-gap: 6px; list-style: none; }
  .cards li { break-inside: avoid; }
  .cards li > * {
    display: block; width: 100%; min-height: 28px; padding: 3px 6px; border: 1px solid transparent; border-radius: 4px;
    font-size: 1em; text-align: left; overflow-wrap: anywhere; outline-offset: -2px;
  }
  .cards li > [aria-pressed="false"] { background: none; }
  .cards li > [aria-pressed="true"] { border-color: var(--_accent); font-weight: inherit; }
  @media (hover: hover) { .cards li > button:hover { border-color: var(--_accent); } }
  .cards small { display: block; color: var(--_muted); font-size: 0.8em; line-height: 1.1; }
  .cards [data-clash] span { text-decoration: underline wavy var(--_alert); text-underline-offset: 3px; }
  .cards .clash { margin-top: 4px; padding: 2px 6px; border-left: 3px solid var(--_alert); background: var(--_alert-wash); font-size: 0.87em; }
  .cards.people { position: absolute; inset: 0 0 46px; grid-template-columns: repeat(auto-fill, minmax(min(18em, 100%), 1fr)); gap: 2px 6px; padding: 6px; list-style: none; }
  .cards.people button { display: flex; flex-wrap: wrap; place-content: start; align-items: baseline; height: 100%; border-color: var(--_line); font-size: 0.93em; }
  .cards.people small { width: 100%; font-size: 0.87em; line-height: 1.35; }
  .people b { margin-right: 0.5em; }
  .people small > span { display: inline-block; margin-left: 0.4em; }
  .cards.people [aria-current="true"] { border-color: var(--_accent); box-shadow: inset 3px 0 var(--_accent); }
  .cards.people [aria-pressed="true"] { border: 1px solid var(--_ink); background: var(--_accent-wash); }
  .stage:has(.people) :is(canvas, .targets) { visibility: hidden; }
  .stage:has(.people) .camera > button:not([aria-pressed]) { display: none; }
  [data-stale] .cards { opacity: 0.4; pointer-events: none; }

  .group-form { display: grid; grid-template-columns: 5em minmax(0, 1fr); gap: 6px; }
  .group-form > :last-child { grid-column: 1 / -1; }

  @container (max-width: 680px) {
    .board .bar { flex-wrap: wrap; align-content: center; height: 96px; }
    .board .bar > p { flex: 1 0 100%; max-height: 3.9em; }
    .stage:has(.board) :is(canvas, .targets) { top: 96px; height: calc(100% - 96px); }
    /* The lists are as long as they need to be, but the bar stays on the screen with them. */
    @media (min-height: 451px) {
      [data-controls="full"] .stage:has([data-lists]) { flex: 1 0 auto; }
      [data-controls="full"] .board[data-lists] { position: static; }
      [data-controls="full"] .cards { flex: none; max-height: 75vh; }
    }
    .cards { grid-template-columns: repeat(auto-fit, minmax(min(10em, 100%), 1fr)); gap: 6px; padding-inline: 8px; }
    .cards li > * { min-height: 36px; }
    .cards .title button { width: min-content; line-height: 1; white-space: normal; }
  }
  @media print {
    /* A printed page may end up on a wall, so it has the names and no rule. */
    .board .bar, .frame:has([data-lists]) .panel, .cards :is(small, .clashes) { display: none; }
    .cards [data-clash] span { text-decoration: none; }
    [data-controls] .board .cards { max-height: none; overflow: visible; }
    .stage:has([data-lists]) { overflow: visible; }
    .board[data-lists] { position: static; }
  }
`;
