// <domino-chain>
import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { type Hand, solveDominoes } from "../../api/dominoes.js";
import { limits } from "../../api/limits.js";
import { t } from "../../api/messages.js";
import type { DominoPanel, View } from "../../generated/types.js";
import { Downloads } from "../shared/downloads.js";
import { isFinished } from "../shared/game.js";
import { PuzzleFrame } from "../shared/puzzle-frame.js";
import { BONES, RECORD, setting, toText } from "../shared/settings.js";
import { button, prose, select, textField } from "../shared/widgets.js";
import type { DominoChainElement } from "../types.js";

type DominoResult = ReturnType<typeof solveDominoes>;

const DEFAULT_HAND = "3-6 2-4 4-6 1-1";

export class DominoChain extends PuzzleFrame<DominoResult, DominoPanel> implements DominoChainElement {
  static override properties: PropertyDeclarations = {
    bones: setting("bones", "text", DEFAULT_HAND, { long: true, array: BONES }),
    maxPips: setting("max-pips", "number", 6),
    shape: setting("shape", "text", "row"),
    supply: setting("supply", "text", "set"),
    valueNames: setting("value-names", "text", undefined, { long: true, array: RECORD }),
  };

  static override styles: CSSResultGroup = [
    PuzzleFrame.styles,
    // This picture does not zoom, so a pinch is left to the page.
    css`.frame[data-mode="solve"] { --_below: 4.4em; } .targets { touch-action: manipulation; }`,
  ];

  declare bones: Hand;
  declare maxPips: number;
  declare shape: DominoChainElement["shape"];
  declare supply: DominoChainElement["supply"];
  declare valueNames: DominoChainElement["valueNames"];

  readonly #downloads = new Downloads(this);

  constructor() {
    super("dominoes");
  }

  /** The session has taken these, but it takes words in any letter case and `null` for the default. */
  protected override solve(): DominoResult {
    const is = (value: unknown, word: string) => toText(value)?.trim().toLowerCase() === word;
    return solveDominoes(toText(this.bones) ?? DEFAULT_HAND, {
      maxPips: Number(this.maxPips ?? 6),
      shape: is(this.shape, "ring") ? "ring" : "row",
      supply: is(this.supply, "unlimited") ? "unlimited" : is(this.supply, "none") ? "none" : "set",
    });
  }

  protected override update(changed: PropertyValues): void {
    if (changed.size > 0) this.#downloads.clear();
    super.update(changed);
  }

  protected override renderInput(): unknown {
    const options = { rows: 3, placeholder: DEFAULT_HAND, invalid: this.inputProblem?.line !== undefined };
    const sets = Array.from(
      { length: limits.maxPips + 1 },
      (_, max) => [String(max), t("dominoes-set-name", { max })] as const,
    );
    const shapes = [
      ["row", t("dominoes-row")],
      ["ring", t("dominoes-ring")],
    ] as const;
    const supplies = [
      ["set", t("dominoes-supply-set")],
      ["unlimited", t("dominoes-supply-unlimited")],
      ["none", t("dominoes-supply-none")],
    ] as const;
    return html`${textField(t("dominoes-hand"), toText(this.bones) ?? "", (bones) => this.edit({ bones }), options)}
      ${this.renderError()}
      <div class="row">
        ${select(t("dominoes-set"), sets, toText(this.maxPips) ?? "6", (pips) => this.edit({ maxPips: Number(pips) }))}
        ${select(t("dominoes-shape-label"), shapes, this.shape, (shape) => this.edit({ shape }))}
        ${select(t("dominoes-supply"), supplies, this.supply, (supply) => this.edit({ supply }))}
      </div>
      <div class="row">
        ${button(t("dominoes-clear"), () => this.edit({ bones: "", answer: undefined }))}
        ${this.view?.summary?.possible && !this.view.review ? button(t("dominoes-copy-chain"), () => this.#copyChain(), { disabled: this.problem !== null }) : nothing}
      </div>
      ${this.#downloads.template}`;
  }

  #copyChain(): void {
    const { result } = this;
    if (result?.possible) void this.#downloads.copy(result.chain.map((bone) => bone.join("-")).join(" "));
  }

  protected override exampleAnswer(): string {
    return "3-6 6-4 4-2";
  }

  protected override renderAnswer({ count }: DominoPanel, { review }: View): unknown {
    return count && !review ? html`<p class="quiet count">${prose(count)}</p>` : nothing;
  }

  protected override renderMoves({ task, holding, graph: alone }: DominoPanel, { game }: View): [unknown, unknown] {
    const graph = String(alone);
    return [
      html`${this.renderGoal(prose(task))}<p class="quiet">${t("dominoes-how-to-play", { graph })}</p>`,
      [
        button(t("dominoes-turn", { graph }), () => this.command({ dominoes: "turn" }), { disabled: !holding }),
        button(t("elements-impossible"), () => this.command({ dominoes: "claim-impossible" }), {
          disabled: isFinished(game),
        }),
      ],
    ];
  }
}
