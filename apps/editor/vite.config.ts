import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  plugins: [react()],
  // A dependency has a directive for React's compiler, which means nothing to a bundle.
  build: { chunkSizeWarningLimit: 1500, rolldownOptions: { checks: { moduleLevelDirective: false } } },
});
