import { defineConfig } from "vitest/config";

const limits = { testTimeout: 120_000, hookTimeout: 120_000 };
/** These need modules that no other test has loaded: for a store, a spy on a module, or physics not yet there. */
const ISOLATED = [
  "apps/**/*.test.{ts,tsx}",
  "packages/bt-core/src/runtime/library.test.ts",
  "packages/gameplay/src/props/engine.test.ts",
];
const OF_COMMAND = "tests/{cli,server}*.test.ts";

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...limits,
          name: "unit",
          include: ["{packages,tests,bench,scripts}/**/*.test.ts"],
          exclude: ["**/node_modules/**", OF_COMMAND, ...ISOLATED],
          // These share one load of the packages, which takes a second.
          isolate: false,
        },
      },
      { test: { ...limits, name: "isolated", include: ISOLATED } },
      {
        test: {
          ...limits,
          name: "command",
          isolate: false,
          include: [OF_COMMAND],
          globalSetup: "tests/command-build.fixture.ts",
        },
      },
    ],
  },
});
