// One HTML file that opens from disk on a state.
import styles from "../bare/page.css?inline";
import { TITLES } from "../puzzles.js";
import { escaped, looks, type Shared } from "./snippets.js";

const SCRIPT = "script#triptych";

/** Whether this page is offline.html. */
export const isSelfContained = (): boolean => document.querySelector(SCRIPT) !== null;

/** The script of offline.html, which has the wasm inside. */
async function wholeScript(): Promise<string> {
  const page = isSelfContained()
    ? document
    : new DOMParser().parseFromString(await (await fetch("offline.html")).text(), "text/html");
  const script = page.querySelector(SCRIPT)?.textContent;
  if (!script) throw new Error("offline.html has no script");
  return script;
}

/** `playground` is where links that are handed in from the file will lead. */
export async function singleFile(shared: Shared, playground: URL | undefined): Promise<Blob> {
  const data = [...looks(shared), ["playground", playground?.href], ["state", shared.state]];
  const attributes = data.map(([name, value]) => (value ? ` data-${name}="${escaped(value)}"` : ""));
  const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${TITLES[shared.kind]}</title>
<style>${styles}</style>
</head>
<body${attributes.join("")}>
<noscript>This puzzle needs JavaScript and WebAssembly. Save the file, and open it in a browser.</noscript>
<script>${await wholeScript()}</script>
</body>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
