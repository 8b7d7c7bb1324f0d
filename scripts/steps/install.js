import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, run } from "./processes.js";
import { filesBelow, isCurrent, stampOf } from "./stamps.js";

const INSTALL = "npx --yes pnpm@12.30.1 install --frozen-lockfile";
/** A variable of the environment that is set during an install. */
export const INSTALLING = "REHEARSE_INSTALLING";
const STAMP_FILE = join(ROOT, "node_modules/.rehearse-stamp");

/** Installs the workspace unless it is current. Until this has run, a script can import nothing but Node's own. */
export async function install() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Rehearse needs Node 20.19 or later. This is ${process.version}.`);
  const stamp = stampOf(["pnpm-lock.yaml", "pnpm-workspace.yaml"].flatMap(filesBelow));
  if (isCurrent(STAMP_FILE, stamp)) return;
  // Where npm has installed first, pnpm replaces its work, and would ask before it does.
  const env = { ...process.env, [INSTALLING]: "1", pnpm_config_confirm_modules_purge: "false" };
  // Windows starts npx only through a shell. Progress goes to standard error, which leaves the output free for JSON.
  const status = await run(INSTALL, [], { shell: true, stdio: ["inherit", 2, 2], env });
  if (status !== 0) fail(`Installing failed. Mend what is reported above, or run it yourself: ${INSTALL}`);
  writeFileSync(STAMP_FILE, stamp);
}
