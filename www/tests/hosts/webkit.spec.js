import { test } from "./fixtures.js";
import { Browser, freePort, tour } from "./webdriver.js";

test("WebKit runs the playground and the elements", async ({ packed, project, served, background }, info) => {
  // It has no headless mode. The screen prints the number that it has taken.
  const screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"];
  const [display] = await background(screen, { ready: /^\d+$/m });
  const port = await freePort();
  await background(["WebKitWebDriver", `--port=${port}`], { env: { DISPLAY: `:${display}`, GDK_BACKEND: "x11" } });
  const browser = await Browser.open(port, {});
  await browser.send("/window/rect", { width: 1280, height: 900 });
  await tour(browser, { packed, project, served }, info).finally(() => browser.close());
});
