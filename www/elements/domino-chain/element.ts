// <domino-chain>
import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import { type Hand, solveDominoes } from "../../api/dominoes.js";
import { limits } from "../../api/limits.js";
import type { DominoPanel, View } from "../../generated/types.js";
import { isFinished } from "../shared/game.js";
import { PuzzleFrame } from "../shared/puzzle-frame.js";
import { BONES, setting, toText } from "../shared/settings.js";
import { Takeaway } from "../shared/takeaway.js";
import { button, select, textField } from "../shared/widgets.js";
import { words as common } from "../shared/wording.js";
import type { DominoChainElement } from "../types.js";
import { words } from "./wording.js";

type DominoResult = ReturnType<typeof solveDominoes>;

const SETS = Array.from({ length: limits.maxPips + 1 }, (_, pips) => [String(pips), words.double(pips)] as const);

export class DominoChain extends PuzzleFrame<DominoResult, DominoPanel> implements DominoChainElement {
  static override properties: PropertyDeclarations = {
    bones: setting("bones", "text", words.placeholder, { long: true, array: BONES }),
    maxPips: setting("max-pips", "number", 6),
    shape: setting("shape", "text", "row"),
    supply: setting("supply", "text", "set"),
  };

  static override styles: CSSResultGroup = [
    PuzzleFrame.styles,
    css`
      .frame { --_narrow-stage: 440px; }
      .frame[data-mode="play"] { --_narrow-stage: 500px; }
      .frame[data-mode="solve"] { --_narrow-stage: 580px; }
    `,
  ];

  declare bones: Hand;
  declare maxPips: number;
  declare shape: DominoChainElement["shape"];
  declare supply: DominoChainElement["supply"];

  readonly #takeaway = new Takeaway(this);

  constructor() {
    super("dominoes");
  }

  /** The session has taken these, but it takes words in any letter case and `null` for the default. */
  protected override solve(): DominoResult {
    const is = (value: unknown, word: string) => toText(value)?.trim().toLowerCase() === word;
    return solveDominoes(toText(this.bones) ?? words.placeholder, {
      maxPips: Number(this.maxPips ?? 6),
      shape: is(this.shape, "ring") ? "ring" : "row",
      supply: is(this.supply, "unlimited") ? "unlimited" : "set",
    });
  }

  protected override update(changed: PropertyValues): void {
    if (changed.size > 0) this.#takeaway.clear();
    super.update(changed);
  }

  protected override renderInput(): unknown {
    const options = { rows: 3, placeholder: words.placeholder, invalid: this.problem?.line !== undefined };
    return html`${textField(words.hand, toText(this.bones) ?? "", (bones) => this.edit({ bones }), options)}
      ${this.renderError()}
      <div class="row">
        ${select(words.set, SETS, toText(this.maxPips) ?? "6", (pips) => this.edit({ maxPips: Number(pips) }))}
        ${select(words.shape, words.shapes, this.shape, (shape) => this.edit({ shape }))}
        ${select(words.supply, words.supplies, this.supply, (supply) => this.edit({ supply }))}
      </div>
      <div class="row">
        ${button(words.clear, () => this.edit({ bones: "" }))}
        ${this.view?.summary?.possible ? button(words.copyChain, () => this.#copyChain(), { disabled: this.problem !== null }) : nothing}
      </div>
      ${this.#takeaway.template}`;
  }

  #copyChain(): void {
    const { result } = this;
    if (result?.possible) void this.#takeaway.copy(result.chain.map((bone) => bone.join("-")).join(" "));
  }

  protected override renderAnswer({ count }: DominoPanel): unknown {
    return count ? html`<p class="quiet count">${count}</p>` : nothing;
  }

  protected override renderMoves({ task, holding }: DominoPanel, { game }: View): unknown {
    return html`<p>${task}</p>
      <p class="quiet">${words.how}</p>
      <div class="row">
        ${button(words.turn, () => this.command("turn"), { disabled: !holding })}
        ${button(common.impossible, () => this.command("impossible"), { disabled: isFinished(game) })}
      </div>`;
  }
}
