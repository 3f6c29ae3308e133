import { onPath } from "../../scripts/shell.js";
import { test } from "./fixtures.js";
import { Browser, freePort, tour } from "./webdriver.js";

test("Firefox runs the playground and the elements", async ({ packed, project, served, background }, info) => {
  const port = await freePort();
  await background(["geckodriver", "--port", String(port), "--websocket-port", "0"]);
  const browser = await Browser.open(port, {
    "moz:firefoxOptions": {
      binary: onPath("firefox-esr"),
      args: ["-headless", "-width=1280", "-height=900"],
      prefs: { "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false, "network.trr.mode": 5 },
    },
  });
  await tour(browser, { packed, project, served }, info).finally(() => browser.close());
});
