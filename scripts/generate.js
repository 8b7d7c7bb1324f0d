// Writes the files that follow from the node definitions. With --check it writes nothing, and fails if one is stale.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { install } from "./steps/install.js";
import { fail, ROOT } from "./steps/processes.js";
import { filesBelow } from "./steps/stamps.js";

await install();
const { runnerImport } = await import("vite");
/** @type {{ module: typeof import("./reference/files.ts") }} */
const { module } = await runnerImport(join(ROOT, "scripts/reference/files.ts"), { root: ROOT, logLevel: "warn" });
const files = module.generatedFiles();

const stale = [...new Set([...files.keys(), ...filesBelow("schemas")])].filter((path) => {
  return !existsSync(join(ROOT, path)) || readFileSync(join(ROOT, path), "utf8") !== files.get(path);
});
if (stale.length === 0) console.log(`All ${files.size} generated files are current.`);
else if (process.argv.includes("--check")) fail(`Out of date: ${stale.join(", ")}. Run: npm run generate`);

for (const path of stale) {
  const text = files.get(path);
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  if (text === undefined) rmSync(join(ROOT, path));
  else writeFileSync(join(ROOT, path), text);
  console.log(`${text === undefined ? "Removed" : "Wrote"} ${path}`);
}
