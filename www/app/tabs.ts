// One tab for each puzzle.
const tabs = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[role="tab"]')];
const sectionOf = (tab: HTMLElement): HTMLElement =>
  document.getElementById(tab.getAttribute("aria-controls") ?? "") as HTMLElement;

/** `id` is that of the puzzle's section. */
export function showTab(id: string): void {
  for (const tab of tabs()) {
    const chosen = sectionOf(tab).id === id;
    tab.ariaSelected = String(chosen);
    tab.tabIndex = chosen ? 0 : -1;
    sectionOf(tab).hidden = !chosen;
  }
}

export function listenToTabs(): void {
  const all = tabs();
  for (const [at, tab] of all.entries()) {
    tab.addEventListener("click", () => showTab(sectionOf(tab).id));
    tab.addEventListener("keydown", (event) => {
      const places: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: (at + 1) % all.length, Home: 0, End: -1 };
      const place = places[event.key];
      if (place === undefined) return;
      event.preventDefault();
      all.at(place)?.focus();
      all.at(place)?.click();
    });
  }
}
