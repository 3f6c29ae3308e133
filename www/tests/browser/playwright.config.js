import { defineConfig } from "@playwright/test";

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
    launchOptions: { executablePath: process.env.CHROME_BIN, args: ["--disable-gpu", "--disable-quic"] },
  },
});
