// Watch mode: the one player for every puzzle, and the step that it stands at.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Datum, Shown } from "../../generated/types.js";
import { button, prose, select } from "./widgets.js";
import { words } from "./wording.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** The time to read one step's sentence at normal speed. */
const STEP_MS = 1600;

const KEYS: Record<string, string> = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  "[": "previous-phase",
  "]": "next-phase",
  Home: "first",
  End: "last",
};

export interface PlayerHost {
  command(name: string): void;
  seek(step: number): void;
  atEnd(): boolean;
  changed(): void;
}

export class Player {
  readonly #host: PlayerHost;
  #speed = 1;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(host: PlayerHost) {
    this.#host = host;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  /** Steps come faster than motion could explain them. */
  get hurried(): boolean {
    return this.playing && this.#speed > 4;
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #play(): void {
    this.pause();
    this.#timer = setInterval(() => this.#host.command("forward"), STEP_MS / this.#speed);
  }

  #toggle(): void {
    if (this.playing) {
      this.pause();
    } else {
      this.#host.command(this.#host.atEnd() ? "first" : "forward");
      this.#play();
    }
    this.#host.changed();
  }

  #setSpeed(speed: number | undefined): void {
    this.#speed = speed ?? this.#speed;
    if (this.playing) this.#play();
    this.#host.changed();
  }

  #jump(command: string): void {
    this.pause();
    this.#host.command(command);
  }

  /** Returns whether the key was the player's. */
  key({ key, shiftKey }: KeyboardEvent): boolean {
    const command = shiftKey ? undefined : KEYS[key];
    if (command) this.#jump(command);
    else if (key === " " || key === "k") this.#toggle();
    else if (key === "<" || key === ">") this.#setSpeed(SPEEDS[SPEEDS.indexOf(this.#speed) + (key === ">" ? 1 : -1)]);
    else return false;
    return true;
  }

  template(step: number, { steps, phase, message }: Shown): TemplateResult {
    const [atStart, atEnd] = [step === 0, step === steps - 1];
    const position = words.position(step, steps - 1);
    const jump = (
      icon: "first" | "previousPhase" | "back" | "forward" | "nextPhase" | "last",
      command: string,
      disabled: boolean,
    ) => button(words.player[icon], () => this.#jump(command), { icon, disabled });
    const scrub = (event: Event) => {
      this.pause();
      this.#host.seek((event.target as HTMLInputElement).valueAsNumber);
    };
    const toggle = this.playing ? "pause" : "play";
    const speeds = SPEEDS.map((speed) => [String(speed), `${speed}×`] as const);
    return html`<div class="player" part="player" role="group" aria-label=${words.player.label}>
        <div class="buttons">
          ${jump("first", "first", atStart)} ${jump("previousPhase", "previous-phase", atStart)}
          ${jump("back", "back", atStart)}
          ${button(words.player[toggle], () => this.#toggle(), { icon: toggle, primary: true })}
          ${jump("forward", "forward", atEnd)} ${jump("nextPhase", "next-phase", atEnd)} ${jump("last", "last", atEnd)}
        </div>
        <input type="range" min="0" max=${steps - 1} aria-label=${words.player.step} aria-valuetext=${position}
          .value=${live(String(step))} @input=${scrub} />
        ${select(words.player.speed, speeds, String(this.#speed), (speed) => this.#setSpeed(Number(speed)))}
      </div>
      <div class="sentence" part="sentence" tabindex="0" role="group" aria-label=${words.player.sentence}>
        <p class="quiet"><b>${phase}</b> · ${position}</p>
        <p class="message">${prose(message)}</p>
      </div>`;
  }
}

/** The pseudocode and the working data. */
export function workings({ code, line, data }: Shown): TemplateResult {
  const datum = ({ label, items, more }: Datum) =>
    html`<dt>${label}</dt><dd>${items.length > 0 ? items.map((item) => html`<span>${item}</span> `) : words.none}${
      more > 0 ? words.more(more) : nothing
    }</dd>`;
  return html`<ol class="code" part="code" aria-label=${words.pseudocode}>
      ${code.map((text, at) => html`<li aria-current=${at === line ? "step" : nothing}>${text}</li>`)}
    </ol>
    ${data.length > 0 ? html`<dl class="data" part="data">${data.map(datum)}</dl>` : nothing}`;
}
