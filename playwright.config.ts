import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "./scripts/steps/chromium.js";
import { FIRST_DAY, SCREENS } from "./tests/browser/screens.ts";

// The time limits allow for two slow cores that also draw WebGL in software.
export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  globalSetup: "./tests/browser/fixture-build.ts",
  workers: 2,
  fullyParallel: true,
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: SCREENS.slice(0, process.env.REHEARSE_ALL_SCREENS ? undefined : 1).map((screen, index) => ({
    ...screen,
    ...(index > 0 && { grep: new RegExp(FIRST_DAY.tag) }),
  })),
  use: {
    permissions: ["clipboard-read", "clipboard-write"],
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: await findChromium(),
      args: CHROMIUM_ARGS,
    },
  },
});
