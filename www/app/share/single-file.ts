// One HTML file that opens from disk on a state.

import { languageCode, t, text } from "../../api/messages.js";
import styles from "../bare/page.css?inline";
import { puzzleTitle } from "../labels.js";
import { scriptOf } from "../languages.js";
import { scriptFor } from "../script.js";
import { displaySettings, escaped, type Shared } from "./snippets.js";

const SCRIPT = "script#triptych";

/** Whether this page is offline.html. */
export const isSelfContained = (): boolean => document.querySelector(SCRIPT) !== null;

async function fetchScript(file: string): Promise<string> {
  const response = await fetch(file);
  const script = await response.text();
  // Some servers answer with a page of their own for a file that is missing.
  if (!response.ok || /^\s*(<|$)/.test(script)) throw new Error(file);
  return script;
}

/** offline.html can fetch nothing, so it passes on its own script, which has all three puzzles. */
async function scriptsFor({ state, controls }: Shared): Promise<string[]> {
  const own = document.querySelector(SCRIPT)?.textContent;
  const locale = scriptOf(languageCode());
  const translation = locale ? [locale.text || fetchScript(locale.getAttribute("src") as string)] : [];
  return Promise.all([
    ...translation,
    ...(own ? [own] : [scriptFor(state, controls), "embed-page.js"].map(fetchScript)),
  ]);
}

/** `playground` is where links that are handed in from the file will lead. */
export async function singleFile(shared: Shared, playground: URL | undefined): Promise<Blob> {
  const data = [...displaySettings(shared), ["playground", playground?.href], ["state", shared.state]];
  const attributes = data.map(([name, value]) => (value ? ` data-${name}="${escaped(value)}"` : ""));
  const scripts = (await scriptsFor(shared)).map((script) => `<script>${script}</script>`);
  const page = `<!doctype html>
<html lang="${languageCode()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(text(puzzleTitle(shared.kind)))}</title>
<style>${styles}</style>
</head>
<body${attributes.join("")}>
<noscript>${escaped(t("app-file-needs-scripts"))}</noscript>
${scripts.join("\n")}
</body>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
