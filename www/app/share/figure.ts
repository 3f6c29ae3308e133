// The figure's part of the Share dialog.
import { html, type TemplateResult } from "lit";
import { attempt } from "../../api/attempt.js";
import { PuzzleError } from "../../api/error.js";
import { withSession } from "../../api/session.js";
import { renderSVG, renderTikZ, type State } from "../../api/states.js";
import { saveFile } from "../../elements/shared/downloads.js";
import { toPNG } from "../../elements/shared/figures.js";
import { button, checkbox, segmented } from "../../elements/shared/widgets.js";
import type { PuzzleElement } from "../../elements/types.js";
import { copyable, problem } from "../widgets.js";
import { words } from "./wording.js";

type Drawer = Pick<PuzzleElement<unknown>, "toSVG" | "toTikZ" | "toPNG">;

/** Draws the whole of a state that no element shows. */
const drawerOf = (state: State): Drawer => ({
  toSVG: (options) => renderSVG(state, options),
  toTikZ: (options) => renderTikZ(state, options),
  toPNG: (options) => withSession(state, (session) => toPNG(session, options)),
});

export class FigurePanel {
  readonly #changed: () => void;
  #monochrome = false;
  #format: "tikz" | "svg" = "tikz";
  #failure: string | undefined;
  /** A large figure is slow to draw, and the dialog asks again at every key. */
  #drawn: { state: State; monochrome: boolean; texts: { svg: string; tikz: string } | PuzzleError } | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** `shown` gives the element that shows this state at that moment, if one does. */
  template(state: State, shown: () => Drawer | undefined, name: string): TemplateResult {
    const [drawer, options] = [() => shown() ?? drawerOf(state), { monochrome: this.#monochrome }];
    if (this.#drawn?.state !== state || this.#drawn.monochrome !== this.#monochrome) {
      this.#drawn = {
        state,
        ...options,
        texts: attempt(() => ({ svg: drawer().toSVG(options), tikz: drawer().toTikZ(options) })),
      };
    }
    const { texts } = this.#drawn;
    if (texts instanceof PuzzleError) return html`${problem(texts.message)}`;
    const savePNG = async () => {
      try {
        saveFile(`${name}.png`, await drawer().toPNG(options));
      } catch (error) {
        this.#failure = (error as Error).message;
        this.#changed();
      }
    };
    return html`<div class="preview"><img src="data:image/svg+xml,${encodeURIComponent(texts.svg)}" alt=${words.preview} /></div>
      <div class="row spread">
        ${checkbox(words.monochrome, this.#monochrome, (monochrome) => {
          this.#monochrome = monochrome;
          this.#changed();
        })}
        ${segmented(words.textFormat, words.formats, this.#format, (format) => {
          this.#format = format;
          this.#changed();
        })}
      </div>
      ${copyable(words.source[this.#format], texts[this.#format], 2)}
      <div class="row even">
        ${button(words.save("SVG"), () => saveFile(`${name}.svg`, new Blob([texts.svg], { type: "image/svg+xml" })))}
        ${button(words.save("PNG"), () => void savePNG())}
        ${button(words.save("TikZ"), () => saveFile(`${name}.tex`, new Blob([texts.tikz], { type: "text/x-tex" })))}
      </div>
      ${problem(this.#failure)}`;
  }
}
