import { defineConfig } from "@playwright/test";

/** Most pages live for a second or two, so compiling and collecting ahead of need is wasted. */
const V8_FLAGS = "--wasm-lazy-validation --wasm-tiering-budget=50000000 --min-semi-space-size=32";

export default defineConfig({
  outputDir: "../../../test-results",
  reporter: "dot",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: process.env.CHROME_BIN,
      args: ["--disable-gpu", "--disable-quic", `--js-flags=${V8_FLAGS}`],
    },
  },
});
