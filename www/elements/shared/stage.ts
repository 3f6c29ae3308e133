// The canvas: its size, its colours, and when it is painted.
import { html, type TemplateResult } from "lit";
import { languageCode, t } from "../../api/messages.js";
import { wasm } from "../../api/wasm.js";
import type { Session } from "../../generated/glue.js";
import { renderTargets } from "./accessible-targets.js";
import { listenForGestures } from "./gestures.js";
import { inLanguageOf } from "./languages.js";
import type { StageHost } from "./stage-host.js";
import "./catalogue.js";

const MOTION_MS = 220;
/** Phones refuse a canvas of more pixels. */
export const MOST_PIXELS = 2 ** 24;

export class Stage {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** Lies over the canvas, and takes the pointer and the keys. */
  readonly targets: HTMLElement = document.createElement("div");
  readonly #swatches = document.createElement("div");
  readonly #host: StageHost;
  readonly #sizes = new ResizeObserver(() => {
    this.paint();
    this.#host.resized();
  });
  #frame = 0;
  #targetsAreStale = false;
  #motions = -1;
  #motionEnds = 0;
  /** Of the last picture. */
  #language: string | undefined;

  constructor(host: StageHost) {
    this.#host = host;
    this.canvas.role = "img";
    Object.assign(this.targets, { className: "targets", role: "listbox", tabIndex: 0 });
    this.targets.setAttribute("aria-describedby", "task keys");
    this.#swatches.className = "swatches";
    this.#swatches.addEventListener("transitionend", () => this.#redrawSoon());
    listenForGestures(this.targets, host, () => this.#redrawSoon());
  }

  get template(): TemplateResult {
    if (!this.#language) this.canvas.ariaLabel = t("elements-loading");
    this.targets.ariaLabel = t("elements-targets");
    return html`${this.canvas}${this.targets}${this.#swatches}`;
  }

  connect(): void {
    // This box also changes with the pixel ratio, but Safari lacks it.
    try {
      this.#sizes.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      this.#sizes.observe(this.canvas);
    }
  }

  disconnect(): void {
    this.#sizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** Starts a motion if the session's count of them has risen. */
  follow(motions: number, hurried: boolean): void {
    const still = this.#motions < 0 || hurried || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (motions !== this.#motions) this.#motionEnds = still ? 0 : performance.now() + MOTION_MS;
    this.#motions = motions;
  }

  /** Paints before the next frame, in a task of its own. */
  paintSoon(): void {
    this.#targetsAreStale = true;
    this.#redrawSoon();
  }

  /** For a drag or a motion. Listing the targets would add a third to the cost of each frame, so it waits for the end. */
  #redrawSoon(): void {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** Tells the session the size of the canvas. */
  measure(session: Session): [width: number, height: number] {
    const { clientWidth, clientHeight } = this.canvas;
    const [controls, monochrome] = [this.#host.controls(), matchMedia("(forced-colors: active)").matches];
    session.setCanvas(clientWidth, clientHeight, controls === "full", controls !== "none", monochrome);
    return [clientWidth, clientHeight];
  }

  paint(): void {
    this.#targetsAreStale = true;
    this.#draw();
  }

  #draw(): void {
    inLanguageOf(this.#host.element, () => this.#drawPicture());
  }

  #drawPicture(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const session = this.#host.session();
    const context = session && this.canvas.getContext("2d");
    if (!session || !context) return;
    const [width, height] = this.measure(session);
    if (width === 0 || height === 0) return;
    if (this.#language !== languageCode()) {
      this.#language = languageCode();
      session.redraw();
    }

    // A slide show may scale the element by CSS.
    const scaled = devicePixelRatio * Math.max(1, this.canvas.getBoundingClientRect().width / width);
    const most = Math.sqrt(MOST_PIXELS / (width * height));
    const pixels = (length: number) => Math.min(Math.round(length * scaled), Math.floor(length * most));
    const [across, down] = [pixels(width), pixels(height)];
    if (this.canvas.width !== across || this.canvas.height !== down)
      Object.assign(this.canvas, { width: across, height: down });
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);

    const left = Math.max(0, this.#motionEnds - performance.now()) / MOTION_MS;
    const description = session.paint(context, this.#colours(), 1 - left ** 3) || t("elements-no-picture");
    if (this.canvas.ariaLabel !== description) this.canvas.ariaLabel = description;
    if (this.#targetsAreStale || (left === 0 && this.canvas.hasAttribute("data-moving"))) this.#listTargets(session);
    if (left > 0) this.#redrawSoon();
    this.canvas.toggleAttribute("data-moving", left > 0);
    this.#host.pointed(...session.takePointing());
  }

  #colours(): string[] {
    if (!this.#swatches.hasChildNodes()) {
      // No template, as the first picture may be for printing, when none can be made.
      for (const name of wasm().roleNames())
        this.#swatches.appendChild(document.createElement("i")).dataset.role = name;
    }
    return Array.from(this.#swatches.children, (swatch) => getComputedStyle(swatch).color);
  }

  #listTargets(session: Session): void {
    this.#targetsAreStale = false;
    renderTargets(this.targets, session.accessibleTargets(), (spot) => {
      if (this.#host.live()) this.#host.session()?.pressSpot(...spot);
      this.#host.changed();
    });
  }
}
