// The figure's part of the Share dialog.
import { html, type TemplateResult } from "lit";
import { attempt } from "../../api/attempt.js";
import { messageOf, PuzzleError } from "../../api/error.js";
import { t } from "../../api/messages.js";
import { withSession } from "../../api/session.js";
import type { State } from "../../api/states.js";
import { saveFile } from "../../elements/shared/downloads.js";
import { toPNG } from "../../elements/shared/figures.js";
import { button, checkbox, segmented } from "../../elements/shared/widgets.js";
import type { PuzzleElement } from "../../elements/types.js";
import type { Argument } from "../../generated/types.js";
import { copyable, problem } from "../widgets.js";

type Renderer = Pick<PuzzleElement<unknown>, "toSVG" | "toTikZ" | "toPNG">;

/** Draws the whole of a state that no element shows. */
const rendererOf = (state: State): Renderer => ({
  toSVG: (options) => withSession(state, (session) => session.svg(options)),
  toTikZ: (options) => withSession(state, (session) => session.tikz(options)),
  toPNG: (options) => withSession(state, (session) => toPNG(session, options)),
});

const FORMATS = [
  ["tikz", "TikZ"],
  ["svg", "SVG"],
] as const;

export class FigurePanel {
  readonly #changed: () => void;
  #monochrome = false;
  #format: "tikz" | "svg" = "tikz";
  #failure: Argument | undefined;
  /** A large figure is slow to draw, and the dialog asks again at every key. */
  #drawn: { state: State; monochrome: boolean; texts: { svg: string; tikz: string } | PuzzleError } | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** `shown` gives the element that shows this state at that moment, if one does. */
  parts(state: State, shown: () => Renderer | undefined, name: string): { preview: unknown; options?: TemplateResult } {
    const [renderer, options] = [() => shown() ?? rendererOf(state), { monochrome: this.#monochrome }];
    if (this.#drawn?.state !== state || this.#drawn.monochrome !== this.#monochrome) {
      this.#drawn = {
        state,
        ...options,
        texts: attempt(() => ({ svg: renderer().toSVG(options), tikz: renderer().toTikZ(options) })),
      };
    }
    const { texts } = this.#drawn;
    if (texts instanceof PuzzleError) return { preview: problem(messageOf(texts)) };
    const savePNG = async () => {
      try {
        saveFile(`${name}.png`, await renderer().toPNG(options));
      } catch (error) {
        this.#failure = messageOf(error as PuzzleError);
        this.#changed();
      }
    };
    const preview = html`<div class="preview"><img src="data:image/svg+xml,${encodeURIComponent(texts.svg)}" alt=${t("app-figure-preview")} /></div>
      ${button(t("app-figure-save", { format: "PNG" }), () => void savePNG())} ${problem(this.#failure)}`;
    const more = html`<div class="row spread">
        ${checkbox(t("app-figure-monochrome"), this.#monochrome, (monochrome) => {
          this.#monochrome = monochrome;
          this.#changed();
        })}
        ${segmented(t("app-figure-text-format"), FORMATS, this.#format, (format) => {
          this.#format = format;
          this.#changed();
        })}
      </div>
      ${copyable(t("app-figure-source", { format: this.#format }), texts[this.#format], 2)}
      <div class="row even">
        ${button(t("app-figure-save", { format: "SVG" }), () => saveFile(`${name}.svg`, new Blob([texts.svg], { type: "image/svg+xml" })))}
        ${button(t("app-figure-save", { format: "TikZ" }), () => saveFile(`${name}.tex`, new Blob([texts.tikz], { type: "text/x-tex" })))}
      </div>`;
    return { preview, options: more };
  }
}
