import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGS, findChromium } from "./scripts/steps/chromium.js";
import { FIRST_DAY, SCREENS } from "./tests/browser/screens.ts";

const LONGEST = "**/random-editing.spec.ts";
/** These run with WebGL and without. */
const OF_ART = "**/game-art.spec.ts";
/** These run with WebGL alone. */
const OF_DRAWING =
  "**/{anomaly-shift,assets,crowd,cues,dungeon,faults,first-day,game-movement,game-play,loading}.spec.ts";
const usual = SCREENS[0].use;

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
  projects: [
    // The longest test starts first, so that no worker waits for it at the end.
    { name: "longest", testMatch: LONGEST, use: { ...usual, webgl: false } },
    { name: "webgl", testMatch: [OF_ART, OF_DRAWING], use: usual },
    // WebGL in software takes more than all the rest of a running editor and game.
    { name: "canvas", testIgnore: [LONGEST, OF_DRAWING], use: { ...usual, webgl: false } },
    ...(process.env.REHEARSE_ALL_SCREENS ? SCREENS : []).map((screen) => ({
      ...screen,
      grep: new RegExp(FIRST_DAY.tag),
    })),
  ],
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
