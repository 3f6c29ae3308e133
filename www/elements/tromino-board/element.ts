// <tromino-board>
import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { t, text } from "../../api/messages.js";
import { toReason } from "../../api/narrated.js";
import { tileRectangle } from "../../api/trominoes.js";
import { wasm } from "../../api/wasm.js";
import type {
  Board,
  NarratedReason,
  TrominoCommand,
  TrominoEvidence,
  TrominoKey,
  TrominoPanel,
  View,
} from "../../generated/types.js";
import { Downloads } from "../shared/downloads.js";
import { isFinished } from "../shared/game.js";
import { PuzzleFrame } from "../shared/puzzle-frame.js";
import { SQUARE, setting } from "../shared/settings.js";
import { button, checkbox, folded, keyHelp, prose, select } from "../shared/widgets.js";
import type { TrominoBoardElement } from "../types.js";
import { BoardForm } from "./form.js";
import { gridOfNumbers, MOST_COPIED_SQUARES } from "./numbers.js";

type TrominoBoardResult = NonNullable<TrominoBoardElement["result"]>;

/** On a board up to this long the hole is always easy to find. */
const SMALL_SIDE = 16;

export class TrominoBoard extends PuzzleFrame<TrominoBoardResult, TrominoPanel> implements TrominoBoardElement {
  static override properties: PropertyDeclarations = {
    n: setting("n", "number"),
    rows: setting("rows", "number"),
    cols: setting("cols", "number"),
    hole: setting("hole", "text", undefined, { array: SQUARE }),
    method: setting("method", "text", "calls"),
    palette: setting("palette", "text", "three"),
    numbers: setting("numbers", "flag"),
    allowed: setting("allowed", "flag", undefined, { internal: true }),
  };

  static override styles: CSSResultGroup = [
    PuzzleFrame.styles,
    css`
      .sizes > .field, .hole > .field { flex: 1 1 0; }
      .sizes > .field:first-child { flex: 0 0 4.8em; }
      .sizes input { padding-right: 0; }
      .numbers { justify-content: space-between; align-items: center; }
      .key { display: flex; flex-wrap: wrap; gap: 2px 12px; list-style: none; }
      .key i {
        display: inline-block; width: 13px; height: 13px; margin-right: 3px; border-radius: 3px; vertical-align: -1px;
      }
      .key i[data-swatch="accent-wash"] { border: 1px solid var(--_accent); }
      .key i[data-missing] { clip-path: polygon(0 0, 100% 0, 100% 50%, 50% 50%, 50% 100%, 0 100%); border-radius: 0; }
      .key i[data-missing="0"] { scale: -1 -1; }
      .key i[data-missing="1"] { scale: 1 -1; }
      .key i[data-missing="2"] { scale: -1 1; }
      @media (forced-colors: active) { .key:has(i) { display: none; } }
      .short { display: none; }
      @container (max-width: 480px) { .long { display: none; } .short { display: inline; } }
      .count { align-items: center; }
      .count progress { flex: 1; min-width: 0; accent-color: var(--_accent); }
    `,
  ];

  declare n: number | undefined;
  declare rows: number | undefined;
  declare cols: number | undefined;
  declare hole: TrominoBoardElement["hole"];
  declare method: TrominoBoardElement["method"];
  declare palette: TrominoBoardElement["palette"];
  declare numbers: boolean;
  declare allowed: boolean;

  readonly #form = new BoardForm(this, (properties) => this.edit(properties));
  readonly #downloads = new Downloads(this);

  constructor() {
    super("trominoes");
  }

  protected override solve(): TrominoBoardResult {
    // The view that was last rendered may be about an earlier input.
    const { board } = this.act((session) => session.view().panel) as TrominoPanel;
    const reason: NarratedReason<TrominoEvidence> | null = wasm().whyNoTiling(board);
    if (reason) return { possible: false, board, reason: toReason(reason) };
    return { possible: true, board };
  }

  protected override update(changed: PropertyValues): void {
    if (changed.size > 0) this.#downloads.clear();
    super.update(changed);
  }

  protected override renderInput(panel: TrominoPanel, { mode, summary, review }: View): unknown {
    const look = (properties: object) => Object.assign(this, properties);
    const palettes = [
      ["three", t("trominoes-palette-three")],
      ["depth", t("trominoes-palette-depth")],
      ["orientation", t("trominoes-palette-orientation")],
    ] as const;
    const palette = select(t("trominoes-palette"), palettes, panel.palette, (palette) => look({ palette }));
    const allowed = checkbox(t("trominoes-show-allowed"), panel.allowed, (allowed) => look({ allowed }));
    const numbers = checkbox(t("trominoes-numbers"), panel.numbers, (numbers) => look({ numbers }));
    return html`${this.#form.template(panel.board, this.inputProblem !== null)} ${this.renderError()}
      <p class="quiet">${t("trominoes-numbering")} ${mode === "solve" ? t("trominoes-click-for-hole") : nothing}</p>
      ${summary?.possible && !review ? this.#renderCopy(panel.board, numbers) : numbers}
      ${mode === "solve" ? folded(t("trominoes-more-options"), html`${palette} ${allowed}`) : palette}`;
  }

  #renderCopy(board: Board, beside: unknown): unknown {
    const tooLarge = board.rows * board.cols > MOST_COPIED_SQUARES;
    const copy = () => {
      const tiling = tileRectangle(board);
      if (tiling.possible) void this.#downloads.copy(gridOfNumbers(tiling));
    };
    return html`<div class="row numbers">
        ${beside} ${button(t("trominoes-copy"), copy, { disabled: tooLarge || this.problem !== null })}
      </div>
      ${tooLarge ? html`<p class="quiet">${t("trominoes-copy-limit", { limit: MOST_COPIED_SQUARES })}</p>` : nothing}
      ${this.#downloads.template}`;
  }

  protected override exampleAnswer(): string {
    return "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5";
  }

  /** A grid that is typed or pasted brings its own board. Otherwise the board stays, even if a grid gave it. */
  protected override editAnswer(answer: string | undefined, isTyped: boolean): void {
    const board = (this.view?.panel as TrominoPanel | undefined)?.board;
    if (board && this.view?.review && !this.inputProblem) {
      const { rows, cols, hole } = board;
      if ((this.n ?? this.rows ?? this.cols ?? null) === null) this.edit({ rows, cols });
      this.edit({ hole: this.hole ?? hole?.join() ?? "none" });
    }
    this.edit({ answer });
    if (answer && isTyped) this.command({ trominoes: { "take-board": answer } });
  }

  protected override renderAnswer({ key, count, canCount, counting }: TrominoPanel, { review }: View): unknown {
    if (review) return nothing;
    const entry = ({ roles, missing, label }: TrominoKey) =>
      html`<li>${roles.map(
        (role) =>
          html`<i data-swatch=${role} data-missing=${missing ?? nothing} .style=${`background:var(--_${role})`}></i>`,
      )} ${text(label)}</li>`;
    // One button starts and cancels, so that the keyboard keeps its place.
    const counter = html`<div class="row count">
      ${button(counting ? t("trominoes-cancel") : t("trominoes-count"), () => this.command({ trominoes: counting ? "cancel-count" : "count" }))}
      ${counting ? html`<progress aria-label=${t("trominoes-counting")} max=${counting.total} value=${counting.done}></progress>` : nothing}
    </div>`;
    return html`${key.length > 0 ? html`<ul class="key quiet" aria-label=${t("trominoes-key")}>${key.map(entry)}</ul>` : nothing}
      ${canCount || counting ? counter : nothing} ${count ? html`<p class="quiet count">${prose(count)}</p>` : nothing}`;
  }

  protected override renderMethod({ methods, method }: TrominoPanel): unknown {
    const choices = methods.map(([name, title]) => [name, text(title)] as const);
    return methods.length > 0
      ? select(t("trominoes-method"), choices, method, (method) => this.edit({ method }))
      : nothing;
  }

  protected override renderMoves({ board }: TrominoPanel, { game }: View): [unknown, unknown] {
    const finished = isFinished(game);
    const move = (label: string, command: TrominoCommand) =>
      button(label, () => this.command({ trominoes: command }), { disabled: finished });
    return [
      html`${this.renderGoal(t("trominoes-task", { hole: String(board.hole !== undefined) }))}
        <p class="quiet">${t("trominoes-how-to-play")} ${keyHelp(t("trominoes-play-keys"))}</p>`,
      [
        move(t("trominoes-place"), "place"),
        move(t("trominoes-turn"), "turn"),
        move(t("trominoes-remove"), "remove"),
        move(t("elements-impossible"), "claim-impossible"),
      ],
    ];
  }

  protected override renderCamera({ board }: TrominoPanel, { zoom }: View): unknown {
    const wanted = board.hole && (zoom?.zoomed || Math.max(board.rows, board.cols) > SMALL_SIDE);
    if (!wanted) return nothing;
    // On a phone the short label lets the zoom buttons keep to one row.
    return html`<button type="button" part="button" aria-label=${t("trominoes-go-to-hole")} @click=${() => this.command({ trominoes: "go-to-hole" })}>
      <span class="long">${t("trominoes-go-to-hole")}</span><span class="short">${t("trominoes-go-to-hole-short")}</span>
    </button>`;
  }
}
