// The canvas: its size, its colours, when it is painted, and its mirror for screen readers.
import { html, render, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { wasm } from "../../api/wasm.js";
import type { Session } from "../../generated/glue.js";
import type { Mirrored } from "../../generated/types.js";
import { listenForGestures } from "./gestures.js";
import { words } from "./wording.js";

const MOTION_MS = 220;
/** Phones refuse a canvas of more pixels. */
export const MOST_PIXELS = 2 ** 24;

export interface StageHost {
  /** The session, once the element has started. */
  session(): Session | undefined;
  editable(): boolean;
  /** False while the picture is that of an earlier input. */
  live(): boolean;
  /** The session may have changed in more than its picture. */
  changed(): void;
  /** Only what the zoom buttons show may have changed. */
  resized(): void;
}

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
  #motions = -1;
  #motionEnds = 0;

  constructor(host: StageHost) {
    this.#host = host;
    this.canvas.role = "img";
    this.canvas.ariaLabel = words.loading;
    Object.assign(this.targets, { className: "targets", role: "listbox", tabIndex: 0, ariaLabel: words.targets });
    this.targets.setAttribute("aria-describedby", "keys");
    this.#swatches.className = "swatches";
    this.#swatches.addEventListener("transitionend", () => this.repaint());
    listenForGestures(this.targets, host, () => this.repaint());
  }

  get template(): TemplateResult {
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

  repaint(): void {
    this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  /** Tells the session the size of the canvas. */
  measure(session: Session): [width: number, height: number] {
    const { clientWidth, clientHeight } = this.canvas;
    session.setCanvas(clientWidth, clientHeight, this.#host.editable(), matchMedia("(forced-colors: active)").matches);
    return [clientWidth, clientHeight];
  }

  paint(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const session = this.#host.session();
    const context = session && this.canvas.getContext("2d");
    if (!session || !context) return;
    const [width, height] = this.measure(session);
    if (width === 0 || height === 0) return;

    // A slide show may scale the element by CSS.
    const scaled = devicePixelRatio * Math.max(1, this.canvas.getBoundingClientRect().width / width);
    const ratio = Math.min(scaled, Math.sqrt(MOST_PIXELS / (width * height)));
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (this.canvas.width !== across || this.canvas.height !== down)
      Object.assign(this.canvas, { width: across, height: down });
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);

    const left = Math.max(0, this.#motionEnds - performance.now()) / MOTION_MS;
    const description = session.paint(context, this.#colours(), 1 - left ** 3) || words.noPicture;
    if (this.canvas.ariaLabel !== description) this.canvas.ariaLabel = description;
    this.#mirror(session.mirror());
    if (left > 0) this.repaint();
    this.canvas.toggleAttribute("data-moving", left > 0);
  }

  #colours(): string[] {
    if (!this.#swatches.hasChildNodes()) {
      const names: string[] = wasm().roleNames();
      render(html`${names.map((name) => html`<i data-role=${name}></i>`)}`, this.#swatches);
    }
    return Array.from(this.#swatches.children, (swatch) => getComputedStyle(swatch).color);
  }

  #mirror(mirrored: Mirrored[]): void {
    const id = ({ spot }: Mirrored) => `spot-${spot.join("-")}`;
    const option = (target: Mirrored) => {
      const [left, top, width, height] = target.area;
      // Pointers pass through these, so a click on one comes from a screen reader.
      const press = () => {
        if (this.#host.live()) this.#host.session()?.pressSpot(...target.spot);
        this.#host.changed();
      };
      return html`<div id=${id(target)} role="option" aria-label=${target.name} aria-selected=${target.focused}
        .style=${`left:${left}px;top:${top}px;width:${width}px;height:${height}px`} @click=${press}></div>`;
    };
    render(repeat(mirrored, id, option), this.targets);
    const focused = mirrored.find((target) => target.focused);
    this.targets.role = focused ? "listbox" : "group";
    if (focused) this.targets.setAttribute("aria-activedescendant", id(focused));
    else this.targets.removeAttribute("aria-activedescendant");
  }
}
