// The parts of a failure that are shown to a person.
import { writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { t } from "../api/messages.js";
import { renderSVG, type State } from "../api/states.js";
import { fitsLink } from "../app/links.js";
import { installed } from "./installed.js";

/** Enough for the largest grid under a title. */
const MOST_LINES = 70;
const MOST_COLUMNS = 1500;

/** A program's text must not move the cursor or give the terminal commands. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\t\n])\p{Cc}/gu, "\ufffd");
}

/** The start and the end of what a program printed. */
export function excerpt(printed: string): string {
  const lines = printable(printed).trimEnd().split("\n");
  const count = lines.length - MOST_LINES;
  if (count > 1) lines.splice(MOST_LINES / 2, count, t("cli-lines-left-out", { count }));
  const half = MOST_COLUMNS / 2;
  return lines
    .map((line) => (line.length > MOST_COLUMNS ? `${line.slice(0, half)}…${line.slice(-half)}` : line))
    .join("\n");
}

/** Where to see a state: in the SVG file, which this writes, or else at a link. */
export function picture(state: State, svg: string | undefined, site: URL | undefined): string {
  if (svg) {
    writeFileSync(svg, renderSVG(state));
    return svg;
  }
  const page = site ?? installed("offline.html");
  return fitsLink(state) ? new URL(`#${state}`, page).href : t("cli-link-too-long");
}
