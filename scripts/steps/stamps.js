// A stamp is a digest of a step's inputs, kept beside its output. While it matches, the step can be skipped.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./processes.js";

/**
 * The files at or below a path from the repository's folder, without what is installed or built there.
 * @param {string} path
 * @returns {string[]}
 */
export function filesBelow(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(join(ROOT, path)).filter((name) => name !== "node_modules" && name !== "dist");
  return names.sort().flatMap((name) => filesBelow(`${path}/${name}`));
}

/** @param {string[]} files */
export function stampOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/**
 * @param {string} stampFile
 * @param {string} stamp
 */
export function isCurrent(stampFile, stamp) {
  return existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp;
}
