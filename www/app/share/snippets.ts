// The texts that carry a state to another page. A state has only characters that are safe anywhere.

import { text as format, languageCode } from "../../api/messages.js";
import type { State } from "../../api/states.js";
import { TAGS } from "../../elements/shared/kinds.js";
import type { PuzzleElement } from "../../elements/types.js";
import { puzzleTitle } from "../labels.js";
import { languageCodes } from "../languages.js";
import { isPublic } from "../links.js";
import type { Kind } from "../puzzles.js";
import { scriptFor } from "../script.js";
import { overwrite, recall } from "../storage.js";
import { attributesOf, written } from "./attributes.js";

export interface Shared extends Pick<PuzzleElement<unknown>, "controls" | "theme"> {
  kind: Kind;
  state: State;
}

/** The elements' own heights, and room for the strip to hand in from. */
const FRAME_HEIGHTS = { full: 582, minimal: 522, none: 422 };

export const escaped = (text: string): string => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

export const ownAddress = (): URL => new URL(location.pathname, location.href);

export const rememberedAddress = (): string => String(recall("localStorage", "address") ?? "");
export const rememberAddress = (text: string): boolean => overwrite("localStorage", "address", text);

/** Reads an address as people give it: perhaps with no scheme or last slash, or with a puzzle still on it. */
export function readAddress(text: string): URL | undefined {
  try {
    const typed = text.trim();
    const url = new URL(typed.includes("://") ? typed : `https://${typed}`);
    const page = new RegExp(`/(embed|((${languageCodes().slice(1).join("|")})/)?lesson(-\\w+)?)\\.html$`);
    const path = url.pathname.replace(page, "/");
    const address = new URL(url.origin + (/(\/|\.html?)$/.test(path) ? path : `${path}/`));
    return isPublic(address) && !/\s/.test(typed.split(/(?<![:/])\//, 1)[0] ?? "") ? address : undefined;
  } catch {
    return undefined;
  }
}

/** Those that differ from the default. */
export function displaySettings({ controls, theme }: Shared): [name: string, value: string][] {
  return Object.entries({ controls, theme }).filter(([, value]) => value !== "full" && value !== "auto");
}

/** A path on the teacher's disk is of no use in a page, and tells others of their folders. */
const beside = (address: URL, file: string): string =>
  address.protocol === "file:" ? file : new URL(file, address).href;

/** What goes into the sharer's own page carries their language. A link does not, and opens in the reader's. */
const languageSetting = (): [name: string, value: string][] =>
  languageCode() === "en" ? [] : [["lang", languageCode()]];

function embedLink(shared: Shared, address: URL, more: [string, string][] = []): string {
  const query = new URLSearchParams([...displaySettings(shared), ...more]).toString();
  return `${beside(address, "embed.html")}${query && `?${query}`}#${shared.state}`;
}

/** The playground has all of its controls and follows the reader's theme, so any other appearance needs the bare page. */
export function link(shared: Shared, address: URL): string {
  const isPlain = displaySettings(shared).length === 0 || address.protocol === "file:";
  return isPlain ? `${address.href}#${shared.state}` : embedLink(shared, address);
}

export function elementSnippet(shared: Shared, address: URL): string {
  const tag = TAGS[shared.kind];
  const attributes = [...attributesOf(shared.state), ...displaySettings(shared), ...languageSetting()].map(written);
  const files = [
    scriptFor(shared.state, shared.controls),
    ...languageSetting().map(([, code]) => `locales/${code}.js`),
  ];
  const scripts = files.map((file) => `<script src="${escaped(beside(address, file))}"></script>\n`);
  return `${scripts.join("")}<${tag} ${attributes.join(" ")}></${tag}>`;
}

export function iframeSnippet(shared: Shared, address: URL): string {
  // On a phone the panel goes under the picture. A host that strips this leaves a frame that scrolls.
  const taller = shared.controls === "full" ? "; min-height: calc(1250px - 100vw)" : "";
  const size = `width="100%" height="${FRAME_HEIGHTS[shared.controls]}" style="border: 0${taller}"`;
  const source = escaped(embedLink(shared, address, languageSetting()));
  return `<iframe title="${escaped(format(puzzleTitle(shared.kind)))}" ${size} allow="clipboard-write; web-share" src="${source}"></iframe>`;
}
