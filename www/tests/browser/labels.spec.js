// Names are placed by an estimate of their width. Here the browser measures them in a real font.
import { expect, test } from "./fixtures.js";

const NAMES = ["Margaret", "WILLIAM OWEN", "Щербаков Юрий", "ЖУКОВА", "Ærø Møller", "Mohammed"];

function roster(people) {
  const name = (at) => `${NAMES[at % NAMES.length]} ${at}`;
  return Array.from({ length: Math.round(people * 1.25) }, (_, at) => [
    name(at % people),
    name((at * at + 1) % people),
  ]);
}

/** The words of the element's picture, and the pairs of them whose letters overlap. */
function measure(element) {
  const svg = new DOMParser().parseFromString(element.toSVG(), "image/svg+xml").documentElement;
  document.body.append(svg);
  const labels = [...svg.querySelectorAll('text:not([fill="none"])')].map((text) => [text.textContent, text.getBBox()]);
  svg.remove();
  // A line's box reaches a little above and below its letters.
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y + 2 < b.y + b.height && b.y + 2 < a.y + a.height;
  const overlaps = labels.flatMap(([one, a], at) =>
    labels.slice(0, at).flatMap(([other, b]) => (overlap(a, b) ? `${one} / ${other}` : [])),
  );
  return { count: labels.length, overlaps };
}

for (const width of [1100, 360]) {
  test(`no words overlap in a picture ${width} px wide`, async ({ embed }) => {
    const puzzle = await (await embed(`<two-trips style="width: ${width}px"></two-trips>`)).ready();
    for (const people of [8, 30, 90, 250]) {
      for (const view of [{}, { layout: "columns" }, { mode: "watch", step: 9 }]) {
        await puzzle.set({ pairs: roster(people), layout: undefined, mode: "solve", ...view });
        const { count, overlaps } = await puzzle.element.evaluate(measure);
        expect(count).toBeGreaterThan(2);
        expect(overlaps, `${people} people, ${JSON.stringify(view)}`).toEqual([]);
      }
    }
  });
}
