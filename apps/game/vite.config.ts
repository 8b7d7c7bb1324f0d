import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  // Phaser is one chunk of its own, which loads after the game has greeted the editor.
  build: { chunkSizeWarningLimit: 2000 },
});
