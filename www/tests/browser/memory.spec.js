// A page that adds and removes elements for a long time stays the same size.
import { markup, PUZZLES } from "../hosts/lesson.js";
import { expect, test } from "./fixtures.js";

function watchWasm() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    window.memory = Object.values(instance.exports).find((part) => part instanceof WebAssembly.Memory);
    return instance;
  };
}

const MODES = ['mode="solve"', 'mode="watch" step="2"', 'mode="play"', 'mode="stray"'];
const BATCH = PUZZLES.flatMap((puzzle) => MODES.map((mode) => markup(puzzle, mode)));

/** In the page. Each element is started, and so solved and drawn, before it goes. */
async function addAndRemove([html, times]) {
  await Triptych.init();
  for (let time = 0; time < times; time++) {
    document.body.innerHTML = html;
    const elements = [...document.body.children];
    for (const element of elements) void element.result;
    await Promise.all(elements.map(({ updateComplete }) => updateComplete));
    if (elements.some(({ shadowRoot }) => /loading/.test(shadowRoot.querySelector("canvas").ariaLabel))) {
      throw new Error("An element was not drawn.");
    }
    document.body.replaceChildren();
    window.heard.length = 0;
    await new Promise((resolve) => setTimeout(resolve));
  }
}

test(
  "a thousand elements that come and go leave memory flat",
  { tag: "@slow" },
  async ({ page, embed, context }, info) => {
    test.slow();
    await page.addInitScript(watchWasm);
    await embed("");
    const devtools = await context.newCDPSession(page);
    const after = async (elements) => {
      await page.evaluate(addAndRemove, [BATCH.join(""), Math.ceil(elements / BATCH.length)]);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      return { nodes, jsEventListeners, wasm: await page.evaluate(() => window.memory.buffer.byteLength), usedSize };
    };
    const [warm, last] = [await after(100), await after(1000)];
    await info.attach("memory", { body: JSON.stringify({ warm, last }) });
    expect(last).toEqual({ ...warm, usedSize: expect.any(Number) });
    expect(last.usedSize - warm.usedSize).toBeLessThan(1_000_000);
  },
);
