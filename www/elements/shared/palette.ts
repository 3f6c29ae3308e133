// The colour of each role. A page may set any of them as `--triptych-NAME`.
import { type CSSResult, unsafeCSS } from "lit";

/** Light, dark and forced. The light ones are also those of a figure in colour. */
export const COLOURS: Record<string, [light: string, dark: string, forced: string]> = {
  paper: ["#ffffff", "#171a1f", "Canvas"],
  ink: ["#1f242b", "#e9ebee", "CanvasText"],
  muted: ["#5d6672", "#a3abb6", "CanvasText"],
  line: ["#d3d7dd", "#3b424c", "GrayText"],
  wash: ["#f3f4f6", "#22262d", "Canvas"],
  accent: ["#0b7069", "#5fd0c3", "Highlight"],
  "accent-wash": ["#d9f0ec", "#173b39", "Canvas"],
  alert: ["#b8262b", "#ff8f88", "LinkText"],
  "alert-wash": ["#fbe4e2", "#47221f", "Canvas"],
  bone: ["#fbf6e8", "#ece5d2", "Canvas"],
  pip: ["#2b2924", "#24221e", "CanvasText"],
  extra: ["#cdece6", "#9fdcd2", "Canvas"],
  "series-1": ["#2468b4", "#6fadf0", "CanvasText"],
  "series-2": ["#c85f0a", "#f5a254", "CanvasText"],
  "series-3": ["#2c7d4b", "#6cc78e", "CanvasText"],
  "series-4": ["#8853b5", "#c39be6", "CanvasText"],
  "series-5": ["#b83f78", "#ee8db9", "CanvasText"],
  "series-6": ["#85701a", "#d3bf62", "CanvasText"],
  "series-7": ["#197a8c", "#64c5d6", "CanvasText"],
  "series-8": ["#6b5a50", "#bfaa9d", "CanvasText"],
  "tile-1": ["#7fb0de", "#2c5580", "Canvas"],
  "tile-2": ["#f5d78e", "#7d6524", "Canvas"],
  "tile-3": ["#e2917a", "#8a4534", "Canvas"],
  "tile-4": ["#a5d2b0", "#35684a", "Canvas"],
  "tile-5": ["#bfa9dc", "#5f4a85", "Canvas"],
  "tile-6": ["#c9ccd2", "#505660", "Canvas"],
};

function declare(theme: 0 | 1 | 2): string {
  const value = (name: string, colour: string) => (theme === 2 ? colour : `var(--triptych-${name}, ${colour})`);
  return Object.entries(COLOURS)
    .map(([name, colours]) => `--_${name}: ${value(name, colours[theme])};`)
    .join("");
}

/**
 * Each swatch takes one role's colour, so that the browser resolves whatever a page wrote into something that a
 * canvas reads. Its transition tells the canvas of any change.
 */
export const paletteStyles: CSSResult = unsafeCSS(`
  .frame { color-scheme: light; ${declare(0)} }
  .frame[data-theme="dark"] { color-scheme: dark; ${declare(1)} }
  @media (prefers-color-scheme: dark) { .frame[data-theme="auto"] { color-scheme: dark; ${declare(1)} } }
  @media (forced-colors: active) { .frame[data-theme] { ${declare(2)} } }
  .swatches i { position: absolute; forced-color-adjust: none; transition: color 1ms; }
  ${Object.keys(COLOURS)
    .map((name) => `[data-role="${name}"] { color: var(--_${name}); }`)
    .join("")}
`);
