// Links: what is in one, and whom it reaches.
import type { State } from "../api/states.js";
import { withName, withoutName } from "./named-state.js";

/** Every browser opens a link of this length, and it fits a spreadsheet's cell. */
export const LONGEST_LINK = 32_000;

export const fitsLink = (state: State): boolean => state.length <= LONGEST_LINK - 200;

/** The state in this page's address. A mail program may have put %20 into it where it wrapped the line. */
export function fragment(): string {
  const text = withoutName(location.hash.slice(1));
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const PRIVATE_HOSTS = [
  /^[^.:]*$/,
  /\.(localhost|local|lan|internal|home\.arpa)$/,
  /^(0|10|127)(\.\d+){3}$/,
  /^(192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/,
  /^\[(::1?\]|f[cd]..:|fe[89ab].:)/,
];

/** Whether someone on another network could open it. */
export function isPublic({ protocol, hostname }: URL): boolean {
  return /^https?:$/.test(protocol) && !PRIVATE_HOSTS.some((host) => host.test(hostname));
}

/** Whether no other device could open it, even on the same network. */
export function isOnThisComputer({ protocol, hostname }: URL): boolean {
  return !/^https?:$/.test(protocol) || /(^|\.)localhost$|^(0|127)(\.\d+){3}$|^\[::1?\]$/.test(hostname);
}

/** What a student hands in. With no playground to link to, the state alone will do for marking. */
export function handInText(state: State, name: string, playground: URL | undefined): string {
  const work = withName(state, name);
  return playground?.protocol.startsWith("http") && fitsLink(work) ? new URL(`#${work}`, playground).href : work;
}
