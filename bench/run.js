// Bundles the benchmarks, since Node 20 cannot import TypeScript, and runs them.
import { fileURLToPath } from "node:url";
import { build } from "vite";

await build({
  root: fileURLToPath(new URL(".", import.meta.url)),
  configFile: false,
  logLevel: "warn",
  build: {
    ssr: true,
    rolldownOptions: {
      // As the apps are built. All lie in one folder, from which they find each other and the examples.
      output: { topLevelVar: false, chunkFileNames: "[name]-[hash].js" },
      input: {
        main: "src/main.ts",
        "crowd-process": "src/crowd/process.ts",
        "tree-process": "src/trees/process.ts",
        "steering-process": "src/steering/process.ts",
        "recording-process": "src/recording/process.ts",
        "path-process": "src/paths/process.ts",
      },
    },
  },
  ssr: { noExternal: true, external: ["behavior3js", "mistreevous", "yuka", "recast-navigation", "@playwright/test"] },
});
await build({
  root: fileURLToPath(new URL(".", import.meta.url)),
  configFile: false,
  logLevel: "warn",
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    outDir: "dist/bare",
    lib: { entry: "src/editor/bare-page.ts", formats: ["iife"], name: "bare", fileName: "page" },
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
await import("./dist/main.js");
