import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  plugins: [react()],
  // So that a worker loads the physics engine only when it needs it.
  worker: { format: "es" },
  // A dependency has a directive for React's compiler, which means nothing to a bundle.
  build: { chunkSizeWarningLimit: 2500, rolldownOptions: { checks: { moduleLevelDirective: false } } },
});
