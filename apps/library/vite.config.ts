import { defineConfig } from "vite";

const ENTRIES = ["core", "gameplay", "link", "link-node", "steering", "testing"];

export default defineConfig({
  build: {
    target: "es2023",
    minify: false,
    lib: { entry: Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])), formats: ["es"] },
    // Left as `const`, scratch objects at the top of a module are constants to the engine, and steering is a tenth faster.
    rolldownOptions: { external: ["ws"], output: { topLevelVar: false } },
  },
});
