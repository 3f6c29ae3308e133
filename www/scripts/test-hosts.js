// npm run test:hosts [-- [--no-build] HOST...]: tries the packed package in real hosts, and installs what each needs.
import { parseArgs } from "node:util";
import { ensureBrowser, ensureConda, ensurePackages, installWithApt } from "./setup.js";
import { fail, onPath, output, run, runTool } from "./shell.js";

/**
 * @param {() => unknown} isThere
 * @param {string[]} packages
 */
function ensureDebian(isThere, packages) {
  if (!isThere() && !installWithApt(packages)) fail(`Install these, as Debian names them: ${packages.join(", ")}.`);
}

/**
 * Takes the program on PATH, or else the one from conda-forge.
 * @param {string} program
 */
function ensureProgram(program) {
  if (!onPath(program)) ensureConda(program, [program]);
}

/**
 * What each of www/tests/hosts/NAME.spec.js needs beyond npm and Chromium.
 * @type {Record<string, (() => void) | null>}
 */
const HOSTS = {
  mdbook: () => ensureConda("mdbook", ["mdbook>=0.5"]),
  pandoc: () => ensureConda("pandoc", ["pandoc>=3"]),
  mkdocs: () => ensureConda("mkdocs", ["mkdocs-material>=9"]),
  sphinx: () => ensureConda("sphinx", ["sphinx>=7"]),
  reveal: null,
  vite: null,
  webpack: null,
  firefox: () => {
    ensureDebian(() => onPath("firefox-esr") ?? onPath("firefox"), ["firefox-esr"]);
    ensureProgram("geckodriver");
  },
  webkit: () => ensureDebian(() => onPath("WebKitWebDriver") && onPath("Xvfb"), ["webkit2gtk-driver", "xvfb"]),
  tikz: () =>
    ensureDebian(
      () => onPath("pdflatex") && onPath("pdftotext") && output("kpsewhich", ["tikz.sty", "lmodern.sty"]),
      ["texlive-latex-base", "texlive-pictures", "lmodern", "poppler-utils"],
    ),
  workflow: () => ensureProgram("actionlint"),
  git: null,
};

const { values, positionals } = parseArgs({ options: { "no-build": { type: "boolean" } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(HOSTS);
if (!names.every((name) => Object.hasOwn(HOSTS, name))) fail(`The hosts are: ${Object.keys(HOSTS).join(", ")}.`);

ensurePackages();
if (!values["no-build"]) run(process.execPath, ["www/scripts/build.js"]);
ensureBrowser();
for (const name of names) HOSTS[name]?.();
const specs = names.map((name) => `/${name}.spec.js`);
runTool("@playwright/test", "playwright", ["test", "--config", "www/tests/hosts", ...specs], { stdio: "inherit" });
