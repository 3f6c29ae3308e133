// What the canvas and its gestures need from their element.
import type { Session } from "../../generated/glue.js";
import type { Item } from "../../generated/types.js";
import type { Looks } from "./looks.js";

export interface StageHost {
  element: Element;
  /** The session, once the element has started. */
  session(): Session | undefined;
  controls(): Looks["controls"];
  /** What is pointed at, after each picture, and anything that has just been picked. */
  pointed(item: Item | null, picked: Item | null): void;
  /** False while the picture is that of an earlier input. */
  live(): boolean;
  /** The session may have changed in more than its picture. */
  changed(): void;
  /** Only what the zoom buttons show may have changed. */
  resized(): void;
}
