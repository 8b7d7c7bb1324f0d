import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  // The debugger's worker loads Rapier only when it needs it, as the page does.
  worker: { format: "es", rolldownOptions: { output: { topLevelVar: false } } },
  // Phaser and Rapier are chunks of their own, which load after the game has greeted the editor.
  build: {
    chunkSizeWarningLimit: 2500,
    // Left as `const`, scratch objects at the top of a module are constants to the engine, and steering is a tenth faster.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
