import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config.js";

const { launchOptions } = browser.use;
const ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1";

export default defineConfig(browser, {
  reporter: "list",
  timeout: 300_000,
  use: { actionTimeout: 30_000, launchOptions: { ...launchOptions, args: [...launchOptions.args, ONLY_LOOPBACK] } },
});
