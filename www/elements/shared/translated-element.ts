import { LitElement } from "lit";
import { inLanguageOf, registry } from "./languages.js";

/** Renders in the language of the nearest `lang`. */
export class TranslatedElement extends LitElement {
  override connectedCallback(): void {
    super.connectedCallback();
    registry.elements.add(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    registry.elements.delete(this);
  }

  protected override performUpdate(): void {
    inLanguageOf(this, () => super.performUpdate());
  }
}
