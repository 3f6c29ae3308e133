// The fields that choose a board: its size and its hole.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { limits } from "../../api/limits.js";
import { t } from "../../api/messages.js";
import type { Board } from "../../generated/types.js";
import { fromText, toText } from "../shared/settings.js";
import { checkbox, textField } from "../shared/widgets.js";
import type { TrominoBoardElement } from "../types.js";

type Given = Pick<TrominoBoardElement, "n" | "rows" | "cols" | "hole">;

const NO_HOLE = "none";

export class BoardForm {
  readonly #given: Given;
  readonly #edit: (properties: object) => void;
  /** Whether the hole was the last field to be edited, and so is the one that an error is about. */
  #editedHole = false;

  constructor(given: Given, edit: (properties: object) => void) {
    this.#given = given;
    this.#edit = (properties) => {
      this.#editedHole = Object.keys(properties).join() === "hole";
      edit(properties);
    };
  }

  /** `board` is the last good one, and fills in whatever was not given. */
  template(board: Board, hasError: boolean): TemplateResult {
    const { n, rows, cols, hole } = this.#given;
    const byOrder = toText(rows ?? cols) === null;
    const order = Math.log2(board.rows);
    const isPower = board.rows === board.cols && Number.isInteger(order);
    const holeText = hole === NO_HOLE ? "" : toText(hole) || (board.hole?.join(", ") ?? "");
    const setHole = (text: string) => this.#edit({ hole: text === "" ? NO_HOLE : text });
    const holeOptions = { placeholder: t("trominoes-hole-none"), invalid: hasError && this.#editedHole };
    // A rectangle has no usual hole, so it is given the one that the field shows.
    const keptHole = toText(hole) ? hole : holeText || undefined;
    const sides = { n: undefined, rows: rows ?? board.rows, cols: cols ?? board.cols, hole: keptHole };
    const side = (label: string, name: "rows" | "cols") =>
      numberField(label, sides[name], [1], (value) => this.#edit({ ...sides, [name]: value }));
    const setOrder = (value: unknown) => this.#edit({ n: value, rows: undefined, cols: undefined });
    return html`<div class="row sizes" @change=${() => this.#keepHoleOn(board, holeText)}>
        ${numberField(t("trominoes-order"), byOrder ? (n ?? order) : isPower ? order : "", [0, limits.lookupOrder], setOrder)}
        ${side(t("trominoes-rows"), "rows")} ${side(t("trominoes-columns"), "cols")}
      </div>
      <div class="row hole">
        ${textField(t("trominoes-hole"), holeText, setHole, holeOptions)}
        ${checkbox(t("trominoes-no-hole"), holeText === "", (whole) => setHole(whole ? "" : "0,0"))}
      </div>`;
  }

  /**
   * Pushes the hole onto a smaller board once its size is entered, and not before: typing "12" passes through "1".
   * A hole that has never been on the board is waiting for a larger one, and stays.
   */
  #keepHoleOn(board: Board, holeText: string): void {
    const { n, rows, cols, hole } = this.#given;
    if (!board.hole || toText(hole) === null || holeText.match(/\d+/g)?.join() !== board.hole.join()) return;
    const lengths = [rows, cols].map((side) => side ?? (typeof n === "number" ? 2 ** n : undefined));
    if (!lengths.every((length): length is number => typeof length === "number" && length > 0)) return;
    const pushed = board.hole.map((at, axis) => Math.min(at, (lengths[axis] ?? 1) - 1)).join();
    if (pushed !== board.hole.join()) this.#edit({ hole: pushed });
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
