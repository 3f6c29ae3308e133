// The words on the controls that every puzzle has.
export const number = (value: number): string => value.toLocaleString("en");

export const words = {
  loading: "The picture is loading.",
  noPicture: "There is no picture.",
  cannotStart: (cause: string) =>
    `The puzzle could not start. It needs WebAssembly, and a content security policy must allow 'wasm-unsafe-eval' in script-src. (${cause})`,
  otherPuzzle: (belongs: string, here: string) => `This state belongs to <${belongs}>, and cannot open in <${here}>.`,
  notOneOf: (name: string, choices: readonly string[]) => `${name} must be one of “${choices.join("”, “")}”.`,
  wrongType: (name: string, kind: "text" | "number" | "flag" | "choice", found: string) =>
    `${name} must be ${{ text: "text", number: "a whole number", flag: "true or false", choice: "true or false" }[kind]}, but its type is ${found}.`,
  wrongItem: (name: string, at: number, example: string) =>
    `${name} must be text or an array such as ${example}, but ${name}[${at}] does not fit.`,
  tooManyItems: (name: string, length: number, most: number) =>
    `The length of ${name} is ${number(length)}, but the limit is ${number(most)}.`,
  noPng: "The browser could not make a PNG of this picture.",

  mode: "Mode",
  modes: [
    ["solve", "Solve"],
    ["watch", "Watch"],
    ["play", "Play"],
  ] as const,
  panel: "Answer and controls",
  changeInput: "Change the puzzle",
  targets: "Things in the picture",
  keys: {
    solve: "Arrow keys move, and Enter presses.",
    watch: "Left and right step, Space plays, [ and ] jump between phases, and up and down go through the picture.",
    play: "Arrow keys move, Enter presses, and Control+Z undoes.",
  },
  cameraKeys: "Plus and minus zoom, 0 fits, and Shift with an arrow pans.",
  camera: {
    label: "Zoom",
    in: "Zoom in",
    out: "Zoom out",
    fit: "Fit",
    left: "Pan left",
    right: "Pan right",
    up: "Pan up",
    down: "Pan down",
  },

  player: {
    label: "Player",
    first: "First step",
    previousPhase: "Previous phase",
    back: "Step back",
    play: "Play the steps",
    pause: "Pause",
    forward: "Step forward",
    nextPhase: "Next phase",
    last: "Last step",
    step: "Step",
    speed: "Speed",
    sentence: "This step",
  },
  position: (step: number, last: number) => `step ${number(step)} of ${number(last)}`,
  pseudocode: "Pseudocode",
  none: "none",
  more: (count: number) => `and ${number(count)} more`,

  impossible: "It cannot be done",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hintGrades: ["Hint", "Why?", "Show the move", "Make the move"],
  goBack: "Go back there",
  thinking: "Thinking…",
  hintsUsed: (count: number) => `${number(count)} ${count === 1 ? "hint" : "hints"} used`,

  copied: "Copied.",
  copyByHand: "This page may not use the clipboard. Copy the text from here.",
  saved: (name: string) => `Saved as ${name}.`,
  savedOrCopy: (name: string) => `If ${name} was not saved, copy the text from here.`,
  textToCopy: "Text to copy",
  close: "Close",
};
