// The entry of dist/challenge.js.
import { CodeChallenge } from "./element.js";

// A tag can be defined only once, and a page may include the script twice.
if (!customElements.get("code-challenge")) customElements.define("code-challenge", CodeChallenge);
