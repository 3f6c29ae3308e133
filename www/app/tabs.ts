// One tab for each puzzle, and the views that take the place of its panel.
import { byId, KINDS, type Kind } from "./puzzles.js";

export const VIEWS = ["code", "worksheet", "marking"] as const;

export interface Place {
  kind: Kind;
  view?: (typeof VIEWS)[number];
}

export function showPlace({ kind, view }: Place): void {
  for (const each of KINDS) {
    const tab = byId(`${each}-tab`);
    tab.setAttribute("aria-selected", String(each === kind && (!view || view === "code")));
    tab.tabIndex = each === kind ? 0 : -1;
    byId(each).hidden = each !== kind || view !== undefined;
  }
  for (const each of VIEWS) {
    byId(`${each}-button`).setAttribute("aria-pressed", String(each === view));
    byId(each).hidden = each !== view;
  }
  document.body.classList.toggle("viewing", view !== undefined && view !== "code");
}

export function listenToTabs(choose: (kind: Kind) => void): void {
  for (const [at, kind] of KINDS.entries()) {
    const tab = byId(`${kind}-tab`);
    tab.addEventListener("click", () => choose(kind));
    tab.addEventListener("keydown", (event) => {
      const places: Record<string, number> = {
        ArrowLeft: at - 1,
        ArrowRight: (at + 1) % KINDS.length,
        Home: 0,
        End: -1,
      };
      const place = places[event.key];
      // Alt with an arrow is Back or Forward.
      if (place === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = KINDS.at(place) as Kind;
      byId(`${next}-tab`).focus();
      choose(next);
    });
  }
}
