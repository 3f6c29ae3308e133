// Watch mode: the one player for every puzzle, and the step that it stands at.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { t, text } from "../../api/messages.js";
import type { Command, Datum, QuizView, Shown } from "../../generated/types.js";
import { isOpen } from "./quiz.js";
import { button, type Icon, prose, select } from "./widgets.js";
import "./catalogue.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** The time to read one step's sentence at normal speed. */
const STEP_MS = 1600;

const KEYS: Record<string, Command> = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  "[": "previous-phase",
  "]": "next-phase",
  Home: "first",
  End: "last",
};

export interface PlayerHost {
  command(command: Command): void;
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

  toggle(): void {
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

  jump(command: Command): void {
    this.pause();
    this.#host.command(command);
  }

  /** Returns whether the key was the player's. */
  key({ key, shiftKey }: KeyboardEvent): boolean {
    const command = shiftKey ? undefined : KEYS[key];
    if (command) this.jump(command);
    else if (key === " " || key === "k") this.toggle();
    else if (key === "<" || key === ">") this.#setSpeed(SPEEDS[SPEEDS.indexOf(this.#speed) + (key === ">" ? 1 : -1)]);
    else return false;
    return true;
  }

  template(step: number, { steps, phase, message }: Shown, quiz: QuizView | null): TemplateResult {
    const [atStart, atEnd] = [step === 0, step === steps - 1];
    // Until the last question, the run seems to end at the next one.
    const position =
      quiz?.finished === false
        ? t("elements-ask-position", { step })
        : t("elements-position", { step, last: steps - 1 });
    const jump = (command: Command & Icon, label: string, disabled: boolean) =>
      button(label, () => this.jump(command), { icon: command, disabled });
    const scrub = (event: Event) => {
      this.pause();
      this.#host.seek((event.target as HTMLInputElement).valueAsNumber);
    };
    const toggle = this.playing ? "pause" : "play";
    const speeds = SPEEDS.map((speed) => [String(speed), t("elements-speed-factor", { factor: speed })] as const);
    return html`<div class="player" part="player" role="group" aria-label=${t("elements-player")}>
        <div class="buttons">
          ${jump("first", t("elements-first-step"), atStart)} ${jump("previous-phase", t("elements-previous-phase"), atStart)}
          ${jump("back", t("elements-step-back"), atStart)}
          ${button(this.playing ? t("elements-pause") : t("elements-play-steps"), () => this.toggle(), { icon: toggle, primary: !quiz, disabled: isOpen(quiz) })}
          ${jump("forward", t("elements-step-forward"), atEnd)} ${jump("next-phase", t("elements-next-phase"), atEnd)} ${jump("last", t("elements-last-step"), atEnd)}
        </div>
        <input type="range" min="0" max=${steps - 1} aria-label=${t("elements-step")} aria-valuetext=${position}
          .value=${live(String(step))} @input=${scrub} />
        ${select(t("elements-speed"), speeds, String(this.#speed), (speed) => this.#setSpeed(Number(speed)))}
      </div>
      <div class="sentence" part="sentence" tabindex="0" role="group" aria-label=${t("elements-this-step")}>
        <p class="quiet"><b>${text(phase)}</b> · ${position}</p>
        <p class="message">${prose(message)}</p>
      </div>`;
  }
}

/** The pseudocode and the working data. */
export function workings({ code, line, data }: Shown): TemplateResult {
  const datum = ({ label, items, more }: Datum) =>
    html`<dt>${text(label)}</dt><dd>${items.length > 0 ? items.map((item) => html`<span>${text(item)}</span> `) : t("elements-none")}${
      more > 0 ? t("elements-more", { count: more }) : nothing
    }</dd>`;
  return html`<ol class="code" part="code" aria-label=${t("elements-pseudocode")}>
      ${text(code)
        .split("\n")
        .map((words, at) => html`<li aria-current=${at === line ? "step" : nothing}>${words}</li>`)}
    </ol>
    ${data.length > 0 ? html`<dl class="data" part="data">${data.map(datum)}</dl>` : nothing}`;
}
