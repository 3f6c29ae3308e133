// The name that a student hands in under. Computers are shared, so only this tab keeps it, and only Hand in uses it.
import { LONGEST_NAME } from "./named-state.js";
import { overwrite, recall } from "./storage.js";

let name = String(recall("sessionStorage", "name") ?? "");

export function setStudentName(typed: string): void {
  name = typed;
  overwrite("sessionStorage", "name", typed);
}

/** The only way to the name is through a field that shows it. An equal value is left alone, as a keyboard may be composing it. */
export function nameShownIn(input: HTMLInputElement): string {
  if (input.value !== name) input.value = name;
  return input.value;
}

/** The browser must not suggest the names of earlier students. */
export function nameInput(edited: () => void): HTMLInputElement {
  const input = document.createElement("input");
  Object.assign(input, { type: "text", value: name, maxLength: LONGEST_NAME, autocomplete: "off", spellcheck: false });
  input.autocapitalize = "words";
  input.addEventListener("input", () => {
    setStudentName(input.value);
    edited();
  });
  return input;
}
