import { defineConfig } from "vite";

export default defineConfig({
  // jsonc-parser's `main` is a UMD build, whose inner `require` calls a bundler cannot follow.
  ssr: { noExternal: true, resolve: { mainFields: ["module", "main"] } },
  build: {
    ssr: "src/rehearse.ts",
    target: "node20",
    // Left as `const`, scratch objects at the top of a module are constants to the engine, and steering is a tenth faster.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
