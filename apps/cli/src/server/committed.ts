import { execFile } from "node:child_process";
import { basename, dirname } from "node:path";
import { type Committed, decodeLooseText, LIMITS, parseFileName, quote } from "@rehearse/bt-core";
import type { ProjectFolder } from "../project/folder.ts";
import { errorCode, Refusal } from "../terminal/refusal.ts";

/** Gives the output, or the code of the failure. */
function git(cwd: string, ...args: string[]): Promise<Buffer | string> {
  // A partial clone would otherwise fetch what it lacks.
  const options = {
    cwd,
    encoding: "buffer",
    maxBuffer: LIMITS.documentBytes,
    timeout: 10_000,
    env: { ...process.env, GIT_NO_LAZY_FETCH: "1" },
  } as const;
  return new Promise((resolve) =>
    execFile("git", args, options, (error, stdout) => resolve(error ? errorCode(error) : stdout)),
  );
}

/** A document's file as git's HEAD has it. `cat-file` runs no filter and no hook of the repository. */
export async function readCommitted(folder: ProjectFolder, path: string): Promise<Committed> {
  if (!parseFileName(path)) throw new Refusal(`${quote(path)} is not a document.`);
  const file = folder.locate(path);
  const inside = await git(folder.root, "rev-parse", "--git-dir");
  if (inside === "ENOENT") return { unavailable: "Git is not installed, or not on the PATH." };
  if (typeof inside === "string") return { unavailable: "The project is not in a git repository." };
  const blob = await git(dirname(file), "cat-file", "blob", `HEAD:./${basename(file)}`);
  return { text: typeof blob === "string" ? null : decodeLooseText(blob) };
}
