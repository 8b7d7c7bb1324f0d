import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeDeclarations } from "./declarations.js";
import { fail, ROOT, runNode, toolScript } from "./processes.js";
import { filesBelow, isCurrent, stampOf } from "./stamps.js";

/** Each is built from `apps/<part>` into `dist/<part>`. The library brings `dist/types` with it. */
export const PARTS = ["cli", "game", "editor", "library"];

/** @param {string} part */
function sourcesOf(part) {
  const inputs = [
    `apps/${part}`,
    "apps/cli/src/vite.ts",
    "packages",
    "package.json",
    "pnpm-lock.yaml",
    "tsconfig.base.json",
    "scripts/steps",
  ];
  return inputs.flatMap(filesBelow).filter((file) => !/\.(test|fixture)\.tsx?$/.test(file));
}

/**
 * Builds the parts whose sources have changed, or all that are given if `force` is set.
 * @param {string[]} [parts]
 */
export async function build(parts = PARTS, { force = false } = {}) {
  for (const part of parts) {
    const output = join(ROOT, "dist", part);
    const stampFile = join(output, ".stamp");
    const stamp = stampOf(sourcesOf(part));
    if (!force && isCurrent(stampFile, stamp)) continue;
    console.error(`Building dist/${part}`);
    const options = ["--base", "./", "--outDir", output, "--emptyOutDir", "--logLevel", "warn"];
    const status = await runNode([toolScript("vite", "vite"), "build", ...options], {
      cwd: join(ROOT, "apps", part),
      stdio: ["ignore", 2, 2],
      // A test runner sets another value, which would give React's slower development build.
      env: { ...process.env, NODE_ENV: "production" },
    });
    if (status !== 0) fail(`Building apps/${part} failed.`);
    if (part === "library") await writeDeclarations(join(ROOT, "dist/types"));
    writeFileSync(stampFile, stamp);
  }
}
