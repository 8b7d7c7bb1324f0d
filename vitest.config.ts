import { defineConfig } from "vitest/config";

const limits = { testTimeout: 120_000, hookTimeout: 120_000 };
const OF_COMMAND = "tests/{cli,server}*.test.ts";

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...limits,
          name: "unit",
          include: ["{packages,apps,tests,bench,scripts}/**/*.test.{ts,tsx}"],
          exclude: ["**/node_modules/**", OF_COMMAND],
        },
      },
      { test: { ...limits, name: "command", include: [OF_COMMAND], globalSetup: "tests/command-build.fixture.ts" } },
    ],
  },
});
