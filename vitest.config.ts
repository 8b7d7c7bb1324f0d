import { defineConfig } from "vitest/config";

const limits = { testTimeout: 120_000, hookTimeout: 120_000 };
const OF_APPS = "apps/**/*.test.{ts,tsx}";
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
          exclude: ["**/node_modules/**", OF_COMMAND],
          // The packages keep no global state, so their tests can share one load of them, which takes a second.
          isolate: false,
        },
      },
      { test: { ...limits, name: "apps", include: [OF_APPS] } },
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
