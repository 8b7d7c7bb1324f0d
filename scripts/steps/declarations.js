import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { fail, ROOT, runNode, toolScript } from "./processes.js";

const SPECIFIER = /(?<=\bfrom |\bimport\(|^import )["']([^"']+)["']/gm;
const TYPES = "./dist/types/";

/** @param {string} file @returns {Record<string, unknown>} */
function packageAt(file) {
  return JSON.parse(readFileSync(join(ROOT, file), "utf8"));
}

/** The declarations that an import leads to, or undefined for another package's. @param {string} from @param {string} name */
function targetOf(from, name) {
  const [, workspace, entry = "index"] = /^@rehearse\/([^/]+)(?:\/(.+))?$/.exec(name) ?? [];
  if (workspace) return `packages/${workspace}/src/${entry}.d.ts`;
  return name.startsWith(".") ? posix.join(posix.dirname(from), name).replace(/\.ts$/, ".d.ts") : undefined;
}

/**
 * Writes the declarations that the package's exports reach. A consumer has neither the workspace's names nor the libraries
 * that are bundled, so the first become paths, and an import of the second fails the build.
 * @param {string} output
 */
export async function writeDeclarations(output) {
  const emitted = mkdtempSync(join(tmpdir(), "rehearse-types-"));
  const project = ["-p", "apps/library/tsconfig.declarations.json", "--outDir", emitted];
  if ((await runNode([toolScript("typescript", "tsc"), ...project], { stdio: ["ignore", 2, 2] })) !== 0)
    fail("Writing the declarations failed.");
  const { exports, peerDependencies } = packageAt("package.json");
  const entries = Object.values(exports ?? {}).flatMap(({ types }) => types?.slice(TYPES.length) ?? []);
  const files = new Set(entries.filter((file) => file.includes("/")));
  rmSync(output, { recursive: true, force: true });
  for (const file of files) {
    const text = readFileSync(join(emitted, file), "utf8").replace(SPECIFIER, (whole, name) => {
      const target = targetOf(file, name);
      if (!target)
        return Object.hasOwn(peerDependencies ?? {}, name) ? whole : fail(`${file} would need the types of ${name}.`);
      files.add(target);
      return `"./${posix.relative(posix.dirname(file), target).replace(/\.d\.ts$/, ".js")}"`;
    });
    mkdirSync(dirname(join(output, file)), { recursive: true });
    writeFileSync(join(output, file), text);
  }
  copyFileSync(join(ROOT, "apps/library/client.d.ts"), join(output, "client.d.ts"));
  rmSync(emitted, { recursive: true });
}
