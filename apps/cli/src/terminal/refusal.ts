import { type Diagnostic, messageOf } from "@rehearse/bt-core";

interface RefusalDetails {
  /** The problems in files that led to it. With these, the message may be left out. */
  readonly diagnostics?: readonly Diagnostic[];
  /** The folder that their paths run from. */
  readonly directory?: string;
  /** More fields for the answer in JSON. */
  readonly json?: object;
}

/** An input that cannot be used. The message is written for the user: it names the cause and the likely mend. */
export class Refusal extends Error {
  constructor(
    message: string | undefined,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}

const DISK_CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the system allows no file of this size",
  EIO: "the disk has failed to read or write",
  EBUSY: "another program holds it",
  ENOENT: "it is not there",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is a file, not a folder",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "its name is too long",
};

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Why the disk refused, as the end of a sentence, and without the absolute path that Node's messages give away. */
export function diskCause(error: unknown): string {
  const code = errorCode(error);
  return DISK_CAUSES[code] ?? (code ? `the system answered ${code}` : messageOf(error));
}
