// Where shared links lead: to this page if others can reach it, and otherwise to an address that the teacher gives.
import { html, nothing } from "lit";
import { t } from "../../api/messages.js";
import { textField } from "../../elements/shared/widgets.js";
import { isPublic } from "../links.js";
import { ownAddress, readAddress, rememberAddress, rememberedAddress } from "./snippets.js";

const EXAMPLE = "https://you.github.io/triptych/";

export class PublicAddress {
  readonly #changed: () => void;
  #typed = rememberedAddress();
  #isKept = true;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get url(): URL | undefined {
    return isPublic(ownAddress()) ? ownAddress() : readAddress(this.#typed);
  }

  field(): unknown {
    if (isPublic(ownAddress())) return nothing;
    const edit = (text: string) => {
      [this.#typed, this.#isKept] = [text, rememberAddress(text)];
      this.#changed();
    };
    const isBad = !this.url && this.#typed.trim() !== "";
    return html`${textField(t("app-share-public-address"), this.#typed, edit, { placeholder: EXAMPLE })}
      <p class="quiet" role="status">${isBad ? t("app-share-bad-address", { example: EXAMPLE }) : this.#isKept ? nothing : t("app-share-address-not-kept")}</p>`;
  }
}
