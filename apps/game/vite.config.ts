import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  // Phaser is one chunk of its own, which loads after the game has greeted the editor.
  build: {
    chunkSizeWarningLimit: 2000,
    // Left as `const`, scratch objects at the top of a module are constants to the engine, and steering is a tenth faster.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
