// The `controls` and `theme` properties, which the session does not know of.
import { type PuzzleError, refusal } from "../../api/error.js";
import { msg } from "../../api/messages.js";
import type { PuzzleElement } from "../types.js";

export type Looks = Pick<PuzzleElement<unknown>, "controls" | "theme">;

/** The first of each is the default. */
const CHOICES = { controls: ["full", "minimal", "none"], theme: ["auto", "light", "dark"] } as const;

export class LookChecker {
  readonly #given: Looks;
  #lastValid: Looks = { controls: "full", theme: "auto" };
  /** Kept so that one mistake is one error, and so one event. */
  #mistake: { name: keyof Looks; error: PuzzleError } | undefined;

  constructor(given: Looks) {
    this.#given = given;
  }

  /** The last `controls` and `theme` that were valid. */
  get valid(): Looks {
    const { controls, theme } = this.#lastValid;
    this.#lastValid = { controls: this.#choice("controls") ?? controls, theme: this.#choice("theme") ?? theme };
    return this.#lastValid;
  }

  get error(): PuzzleError | null {
    const name = (["controls", "theme"] as const).find((name) => !this.#choice(name));
    if (!name) {
      this.#mistake = undefined;
    } else if (name !== this.#mistake?.name) {
      const choices = { or: CHOICES[name].map((text) => msg("quoted", { text })) };
      this.#mistake = { name, error: refusal("invalid", msg("must-be-one-of", { name, choices })) };
    }
    return this.#mistake?.error ?? null;
  }

  #choice<Name extends keyof Looks>(name: Name): (typeof CHOICES)[Name][number] | undefined {
    const choices: readonly (typeof CHOICES)[Name][number][] = CHOICES[name];
    return choices.find((choice) => choice === (this.#given[name] ?? choices[0]));
  }
}
