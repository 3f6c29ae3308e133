// What the canvas and its gestures need from their element.
import type { Session } from "../../generated/glue.js";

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
