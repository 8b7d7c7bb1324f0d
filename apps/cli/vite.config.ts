import { defineConfig } from "vite";

export default defineConfig({
  // jsonc-parser's `main` is a UMD build, whose inner `require` calls a bundler cannot follow.
  ssr: { noExternal: true, external: ["rolldown", "ws"], resolve: { mainFields: ["module", "main"] } },
  build: {
    ssr: true,
    target: "node20",
    // Left as `const`, scratch objects at the top of a module are constants to the engine, and steering is a tenth faster.
    rolldownOptions: {
      input: {
        rehearse: "src/rehearse.ts",
        "test-worker": "src/test-worker.ts",
        "project-tests": "src/project-tests.ts",
        vite: "src/vite.ts",
      },
      // All lie in one folder, from which they find the apps and the worker.
      output: { topLevelVar: false, chunkFileNames: "[name]-[hash].js" },
    },
  },
});
