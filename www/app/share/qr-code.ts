// A link as a QR code, which one press makes fill the screen.
import { generate } from "lean-qr";
import { toSvgDataURL } from "lean-qr/extras/svg";
import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../api/messages.js";
import { button } from "../../elements/shared/widgets.js";

/** What the largest QR code holds. A link is ASCII. */
const MAX_BYTES = 2953;
/** In modules. In a wider code, each has less than 3 px in the dialog. */
const WIDEST_EASY_TO_SCAN = 69;

function enlarge({ currentTarget }: Event): void {
  const projector = (currentTarget as HTMLElement).nextElementSibling as HTMLDialogElement;
  projector.showModal();
  // Where this is missing or refused, the code still fills the window.
  projector.firstElementChild?.requestFullscreen?.().catch(() => {});
}

function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

const close = ({ currentTarget }: Event): void => (currentTarget as HTMLDialogElement).close();

/** On a full screen, the browser keeps Escape for itself. */
function closeWithFullScreen(event: Event): void {
  if (!document.fullscreenElement) close(event);
}

export function qrCode(link: string): TemplateResult {
  if (link.length > MAX_BYTES) return html`<div class="pane"><p>${t("app-qr-too-long")}</p></div>`;
  const code = generate(link);
  // The image has its own white margin, so no theme can take away the quiet zone.
  const image = html`<img src=${toSvgDataURL(code, { on: "black", off: "white", pad: 4 })} alt=${t("app-qr")} />`;
  // A press anywhere in the projector closes it, so its button needs no action of its own.
  return html`<button type="button" class="qr" @click=${enlarge}>
      <span class="preview">${image}</span><span>${t("app-qr-enlarge")}</span>
    </button>
    <dialog class="projector" aria-label=${t("app-qr")} @click=${close} @close=${leaveFullScreen} @fullscreenchange=${closeWithFullScreen}>
      <div>${image}${button(t("elements-close"), () => {})}</div>
    </dialog>
    ${code.size > WIDEST_EASY_TO_SCAN ? html`<p class="quiet">${t("app-qr-dense")}</p>` : nothing}`;
}
