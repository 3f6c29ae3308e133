// Opening a state. None of this is part of the public surface.
import type { Session } from "../generated/glue.js";
import { wasm } from "./wasm.js";

/** All of a link up to its state, a student's name, and the escapes that a mail program leaves where it wrapped the line. */
const AROUND_STATE = /^[^#]*#(?=[^#]*\.)|(?<![\w.-])by-[^.]{0,999}\.(?=\d+\.)|%\w\w/g;

/** Takes a state, or a link that contains one. */
export function openSession(state: unknown): Session {
  return wasm().Session.open(typeof state === "string" ? state.replace(AROUND_STATE, "") : state);
}

/** Opens a state for the length of one call. */
export function withSession<Result>(state: string, use: (session: Session) => Result): Result {
  return using(openSession(state), use);
}

/** Frees the session after one call. */
export function using<Result>(session: Session, use: (session: Session) => Result): Result {
  try {
    return use(session);
  } finally {
    session.free();
  }
}
