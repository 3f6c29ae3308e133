import type { Message } from "../../generated/types.js";

/** A named input. It sets every property that any other example of its puzzle sets, so none is left over. */
export interface Example<Element> {
  name: Message;
  properties: Partial<Element>;
  /** Set as the user's own choice, which ends when another input is typed over this one. */
  chosen?: Partial<Element>;
}
