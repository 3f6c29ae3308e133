// What the teacher has chosen to share, and the state that follows from it.
import { msg } from "../../api/messages.js";
import type { State } from "../../api/states.js";
import type { PuzzleElement } from "../../elements/types.js";
import type { Message } from "../../generated/types.js";
import { contentsOf, hasGroupRules, isPrediction, movesOf } from "../fields.js";
import { forSharing, isPlayed, isSetWork, movesToShare, type Opening, viewOf, withoutRules } from "../states.js";
import type { Shared } from "./snippets.js";

export class Choices {
  opening: Opening;
  withMoves = false;
  /** The dialog is often on a projector, and its link goes to the class. */
  withRules = false;
  theme: Shared["theme"] = "auto";
  state: State;
  /** Why the state cannot open in the chosen way. */
  obstacle: Message | null | undefined;
  #controls: Shared["controls"] = "full";
  readonly #element: PuzzleElement<unknown>;
  readonly #present: State;
  readonly #moves: string[];
  readonly #answers: string[];

  constructor(element: PuzzleElement<unknown>) {
    [this.#element, this.#present, this.state] = [element, element.state, element.state];
    this.#moves = movesToShare(this.#present);
    this.#answers = element.ask ? movesOf(contentsOf(this.#present)).filter(isPrediction) : [];
    this.opening = element.mode;
    this.open(this.opening);
  }

  /** Moves are shared from Play to Play. Others were made while trying the puzzle out, and would give it away. */
  open(opening: Opening, withMoves = opening === "play" && this.#element.mode === "play"): void {
    [this.opening, this.withMoves] = [opening, withMoves];
    this.state = forSharing(this.#present, opening, this.#sharedMoves);
    if (this.hasRules && !this.withRules) this.state = withoutRules(this.state);
    const view = opening === "solve" ? undefined : viewOf(this.state);
    this.obstacle = opening === "predictions" && !view?.quiz ? msg("app-share-no-questions") : view?.obstacle;
  }

  /** A teacher who is predicting the steps sets that as the work. */
  setHomework(isHomework: boolean): void {
    const { mode, ask } = this.#element;
    this.open(!isHomework ? mode : mode === "watch" && ask ? "predictions" : "homework");
  }

  /** Whether it is groups that are shared, and they have rules. */
  get hasRules(): boolean {
    return this.opening === "solve" && hasGroupRules(contentsOf(this.#present));
  }

  /** Watch and Play are about the pairs, so there the rules of groups cannot be left out. */
  get revealsRules(): boolean {
    return this.opening !== "solve" && hasGroupRules(contentsOf(this.#present));
  }

  setRules(withRules: boolean): void {
    this.withRules = withRules;
    this.open(this.opening, this.withMoves);
  }

  /** The picture alone has no Undo, no "It cannot be done" and no verdict. */
  get needsControls(): boolean {
    return isPlayed(this.opening) || isSetWork(this.opening);
  }

  get controls(): Shared["controls"] {
    return this.#controls === "none" && this.needsControls ? "minimal" : this.#controls;
  }

  set controls(controls: Shared["controls"]) {
    this.#controls = controls;
  }

  /** Those that the chosen opening would show. */
  get optionalMoves(): string[] {
    return isPlayed(this.opening) ? this.#moves : this.opening === "watch" ? this.#answers : [];
  }

  /** Solve and Watch do not show the moves, so they carry them along without asking. */
  get #sharedMoves(): string[] {
    const carried = this.opening === "solve" || this.opening === "watch" ? this.#moves : [];
    return this.withMoves ? [...carried, ...this.optionalMoves] : carried;
  }

  /** The element, for as long as it shows what is being shared. A search may go on behind the dialog. */
  readonly shown = (): PuzzleElement<unknown> | undefined => {
    if (this.hasRules && !this.withRules) return undefined;
    const isSame =
      this.opening === this.#element.mode && this.#sharedMoves.length === movesOf(contentsOf(this.#present)).length;
    return isSame && this.#element.state === this.#present ? this.#element : undefined;
  };
}
