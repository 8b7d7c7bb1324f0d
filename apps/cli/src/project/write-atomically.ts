import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { diskCause, Refusal } from "../terminal/refusal.ts";

/** Whatever happens on the way, the file has either its old content or all of the new. It keeps its permissions. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const existing = fs.statSync(file, { throwIfNoEntry: false });
  // A rename would replace a read-only file, which version control systems use as a lock.
  if (existing) fs.accessSync(file, fs.constants.W_OK);
  else fs.mkdirSync(dirname(file), { recursive: true });
  const temporary = join(dirname(file), `.rehearse-${randomUUID()}.tmp`);
  try {
    const descriptor = fs.openSync(temporary, "wx");
    try {
      if (existing) fs.fchmodSync(descriptor, existing.mode);
      fs.writeFileSync(descriptor, content);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Writes a file that the user has named as a command's output. */
export function writeOutput(file: string, content: string | Uint8Array): void {
  try {
    writeAtomically(file, content);
  } catch (error) {
    throw new Refusal(`${JSON.stringify(file)} cannot be written: ${diskCause(error)}.`);
  }
}
