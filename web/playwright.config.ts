import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  // A test often waits as a person would between two taps, and a third worker fills those waits.
  workers: 3,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] },
    contextOptions: { reducedMotion: "reduce" },
  },
});
