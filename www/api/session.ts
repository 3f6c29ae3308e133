import type { Session } from "../generated/glue.js";
import { wasm } from "./wasm.js";

/** Opens a state for the length of one call. Not part of the public surface. */
export function withSession<Result>(state: string, use: (session: Session) => Result): Result {
  const session = wasm().Session.open(state);
  try {
    return use(session);
  } finally {
    session.free();
  }
}
