// Bundles the benchmarks, since Node 20 cannot import TypeScript, and runs them.
import { fileURLToPath } from "node:url";
import { build } from "vite";

await build({
  root: fileURLToPath(new URL(".", import.meta.url)),
  configFile: false,
  logLevel: "warn",
  build: { ssr: true, rolldownOptions: { input: { main: "src/main.ts", "tree-process": "src/trees/process.ts" } } },
  ssr: { noExternal: true, external: ["behavior3js", "mistreevous"] },
});
await import("./dist/main.js");
