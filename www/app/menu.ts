// The header's menu: a <details>, which closes as a menu does.
import { byId } from "./puzzles.js";

/** As in header.css. */
const NARROW = "(max-width: 1040px)";

export function startMenu(): void {
  const menu = byId("menu") as HTMLDetailsElement;
  const [summary, list] = [...menu.children] as [HTMLElement, HTMLElement];
  const close = () => {
    menu.open = false;
    summary.focus();
  };
  // Before the tool acts, so that a dialog later hands the focus back to something in view.
  list.addEventListener("click", close, { capture: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && menu.open && close());
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (!menu.contains(target as Node)) menu.open = false;
    });
  }

  const narrow = matchMedia(NARROW);
  const tools = [byId("code-button"), byId("new-button")];
  const arrange = () => (narrow.matches ? list : byId("tools")).prepend(...tools);
  narrow.addEventListener("change", arrange);
  arrange();
}
