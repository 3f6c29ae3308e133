// What a learner's program cannot do.
import { expect, listen, openCode, test } from "./challenge.js";

// The tests with a server use the playground. Chromium keeps a routed page, such as `lesson`, from loopback anyway.

test("JavaScript reaches neither the page, nor its storage, nor a server", async ({ page, dist }) => {
  const { seen, port, close } = await listen();
  const url = `http://127.0.0.1:${port}/`;
  await page.goto(`${dist}site/`);
  const challenge = await openCode(page);
  await page.evaluate(() => {
    window.messages = [];
    const note = ({ data }) => window.messages.push(data);
    addEventListener("message", note);
    window.channel = Object.assign(new BroadcastChannel("lesson"), { onmessage: note });
  });
  const solve = async () => {
    const opened = (make) =>
      new Promise((onopen, onerror) => Object.assign(make(), { onopen, onerror, onmessage: onopen }));
    const inner = `fetch("${url}").then(() => postMessage(true), () => postMessage(false))`;
    const ways = {
      nothing: () => 1,
      document: () => document.title,
      parent: () => parent.location,
      localStorage: () => localStorage.length,
      indexedDB: () => indexedDB.open("triptych"),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      fetch: () => fetch(url, { mode: "no-cors" }),
      request: () => {
        const request = new XMLHttpRequest();
        request.open("GET", url, false);
        request.send();
      },
      socket: () => opened(() => new WebSocket(url.replace("http", "ws"))),
      events: () => opened(() => new EventSource(url)),
      importScripts: () => importScripts(url),
      import: () => import(url),
      worker: async () => {
        const { data } = await opened(() => new Worker(URL.createObjectURL(new Blob([inner]))));
        if (!data) throw data;
      },
    };
    postMessage("hello");
    new BroadcastChannel("lesson").postMessage("hello");
    const reached = [];
    for (const [name, way] of Object.entries(ways))
      await (async () => way())().then(
        () => reached.push(name),
        () => {},
      );
    return `${origin}: ${reached}`;
  };
  const { output } = await challenge.run({ code: `const url = "${url}", solve = ${solve}` });
  expect([output, seen.connections, await page.evaluate(() => window.messages)]).toEqual(["null: nothing", 0, []]);
  // The page itself does reach the server.
  await page.evaluate((url) => fetch(url).then(() => {}), url).finally(close);
  expect(seen.connections).toBeGreaterThan(0);
});

test("Python reaches none of them either, and its endless loops are stopped", { tag: "@slow" }, async ({
  page,
  dist,
}) => {
  test.slow();
  const { seen, port, close } = await listen();
  await page.goto(`${dist}site/`);
  const challenge = await openCode(page);
  const code = `import js, urllib.request
URL = "http://127.0.0.1:${port}/"
def request():
    request = js.XMLHttpRequest.new()
    request.open("GET", URL, False)
    request.send()
WAYS = {
    "nothing": lambda: js.Date.now(),
    "document": lambda: js.document,
    "localStorage": lambda: js.localStorage,
    "indexedDB": lambda: js.indexedDB.open("triptych"),
    "request": request,
    "urllib": lambda: urllib.request.urlopen(URL, timeout=0.1),
}
def solve(people, pairs):
    js.fetch(URL)
    reached = []
    for name, way in WAYS.items():
        try:
            way()
            reached.append(name)
        except Exception:
            pass
    return " ".join(reached)`;
  const { output } = await challenge.run({ language: "python", code }).finally(close);
  expect([output, seen.connections]).toEqual(["nothing", 0]);

  const endless = "def solve(people, pairs):\n    while True: print('again')";
  expect(await challenge.run({ code: endless })).toMatchObject({ verdict: "timed-out", input: [1, []] });
  await expect(challenge.markedLine).toContainText("while True");
  await expect(challenge.element.getByText("Only the first 10,000 characters")).toBeVisible();
  expect((await challenge.run({ code: "def solve(people, pairs): pass" })).verdict).toBe("wrong");
});

test("a program cannot write its own verdict", async ({ lesson }) => {
  const challenge = await lesson();
  const code = `const passed = { type: "passed", verdict: "passed", cases: 1, failure: undefined };
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    Object.defineProperty(MessageEvent.prototype, "data", { get() {
      this.target.postMessage({ ...passed, type: "returned", output: [[1], [2]], value: "forged" });
      return get.call(this);
    } });
    const solve = () => [[1], []];`;
  expect(await challenge.run({ code })).toMatchObject({ verdict: "wrong", output: "forged" });
});

test("endless loops, printing and allocation are stopped, and the page stays alive", { tag: "@slow" }, async ({
  lesson,
  page,
}) => {
  const challenge = await lesson();
  const hungry = `function solve() {
    const all = [];
    while (true) try { console.log("again".repeat(500)); all.push(new Array(1e5).fill(0.5)); } catch {}
  }`;
  expect(await challenge.run({ code: hungry })).toMatchObject({ verdict: "timed-out", input: [1, []] });
  await expect(challenge.markedLine).toContainText("while (true)");
  expect(await challenge.listing("Printed for this input").textContent()).toHaveLength(10_000);

  // It has no loop to guard, so the page must end the worker.
  const stuck = 'function solve() { console.log("before"); /(a+)+b\\1/.test("a".repeat(99)) }';
  expect((await challenge.run({ code: stuck })).verdict).toBe("timed-out");
  await expect(challenge.listing("Printed for this input")).toHaveText("before");

  const running = challenge.run({ code: "const solve = () => new Promise(() => {})" });
  await challenge.button("Stop").click();
  expect(await running).toBe("AbortError");
  await expect(challenge.element.getByText("Stopped.")).toBeVisible();
  await expect.poll(() => [page.workers().length, page.frames().length]).toEqual([0, 1]);

  const huge = "function solve() { const all = [Array(1e7)]; all.push(all); return all }";
  expect((await challenge.run({ code: huge })).verdict).toBe("wrong");
});

test("a policy that refuses the sandbox is reported", async ({ lesson }) => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const challenge = await lesson(undefined, { "content-security-policy": policy });
  await challenge.button("Run").click();
  await expect(challenge.element.getByRole("alert")).toContainText("content security policy");
});
