// The fields that choose a board: its size and its hole.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { limits } from "../../api/limits.js";
import type { Board, Square } from "../../generated/types.js";
import { fromText, toText } from "../shared/settings.js";
import { checkbox, textField } from "../shared/widgets.js";
import type { TrominoBoardElement } from "../types.js";
import { words } from "./wording.js";

type Given = Pick<TrominoBoardElement, "n" | "rows" | "cols" | "hole">;
type Size = Record<"n" | "rows" | "cols", unknown>;

const NO_HOLE = "none";

export class BoardForm {
  readonly #given: Given;
  readonly #edit: (properties: object) => void;
  /** A hole that a smaller size has pushed in. Typing "12" passes through "1", and should not lose it. */
  #pushed: { from: Square; to: string } | undefined;

  constructor(given: Given, edit: (properties: object) => void) {
    this.#given = given;
    this.#edit = edit;
  }

  /** `board` is the last good one, and fills in whatever was not given. */
  template(board: Board, error: string | undefined): TemplateResult {
    const { n, rows, cols, hole } = this.#given;
    const byOrder = toText(rows ?? cols) === null;
    const order = Math.log2(board.rows);
    const isPower = board.rows === board.cols && Number.isInteger(order);
    const sides = { n: undefined, rows: rows ?? board.rows, cols: cols ?? board.cols };
    const side = (label: string, name: "rows" | "cols") =>
      numberField(label, sides[name], [1], (value) => this.#resize(board, { ...sides, [name]: value }));
    const setOrder = (value: unknown) => this.#resize(board, { n: value, rows: undefined, cols: undefined });
    const holeText = hole === NO_HOLE ? "" : toText(hole) || (board.hole?.join(", ") ?? "");
    const setHole = (text: string) => this.#edit({ hole: text === "" ? NO_HOLE : text });
    const holeOptions = { placeholder: words.none, invalid: /^(The )?hole/.test(error ?? "") };
    return html`<div class="row sizes">
        ${numberField(words.order, byOrder ? (n ?? order) : isPower ? order : "", [0, limits.lookupOrder], setOrder)}
        ${side(words.rows, "rows")} ${side(words.cols, "cols")}
      </div>
      <div class="row hole">
        ${textField(words.hole, holeText, setHole, holeOptions)}
        ${checkbox(words.noHole, !board.hole, (whole) => setHole(whole ? "" : "0,0"))}
      </div>`;
  }

  /** Keeps the hole on the board. A 2ⁿ board that has none gets its usual one. */
  #resize(board: Board, size: Size): void {
    const byOrder = size.n !== undefined;
    const [rows, cols] = byOrder ? [2 ** Number(size.n), 2 ** Number(size.n)] : [Number(size.rows), Number(size.cols)];
    const from = this.#pushed && this.#pushed.to === board.hole?.join() ? this.#pushed.from : board.hole;
    const usual = byOrder && (!from || (this.#given.hole ?? this.#given.rows ?? this.#given.cols) === undefined);
    if (usual || !from) {
      this.#edit({ ...size, hole: undefined });
      return;
    }
    const within = (at: number, length: number) => (length >= 1 ? Math.min(at, Math.floor(length) - 1) : at);
    this.#pushed = { from, to: `${within(from[0], rows)},${within(from[1], cols)}` };
    this.#edit({ ...size, hole: this.#pushed.to });
  }
}

function numberField(
  label: string,
  value: unknown,
  [min, max]: number[],
  edit: (value: unknown) => void,
): TemplateResult {
  const input = (event: Event) =>
    edit(fromText({ kind: "number", initial: undefined }, (event.target as HTMLInputElement).value));
  return html`<label class="field"><span>${label}</span>
    <input type="number" inputmode="numeric" min=${min ?? nothing} max=${max ?? nothing}
      .value=${live(toText(value) ?? "")} @input=${input} /></label>`;
}
