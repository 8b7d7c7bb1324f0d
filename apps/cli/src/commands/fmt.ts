import { join } from "node:path";
import {
  counted,
  type Diagnostic,
  type Document,
  isError,
  LIMITS,
  type Manifest,
  printDocument,
} from "@rehearse/bt-core";
import { requireCode } from "../project/code/load.ts";
import type { ProjectFolder } from "../project/folder.ts";
import { openFolder } from "../project/load.ts";
import { readStoredFile, type StoredFile, toDocumentFile } from "../project/stored-file.ts";
import { writeAtomically } from "../project/write-atomically.ts";
import { diskCause } from "../terminal/refusal.ts";
import { describeDiagnostic, type Report } from "../terminal/report.ts";

type Outcome = "unchanged" | "changed" | Diagnostic;

/** Undefined if indenting takes the document over the size limit, or even over the longest string. */
function canonicalBytes(document: Document, manifest: Manifest): Buffer | undefined {
  try {
    const bytes = Buffer.from(printDocument(document, manifest));
    return bytes.length <= LIMITS.documentBytes ? bytes : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function formatFile(folder: ProjectFolder, stored: StoredFile, manifest: Manifest, write: boolean): Outcome {
  const { document, refusal, unkept } = toDocumentFile(stored);
  const leftAlone = (severity: Diagnostic["severity"], cause: string): Diagnostic => {
    return { severity, file: stored.path, message: `Left alone: ${cause}` };
  };
  if (!document || !stored.bytes) return refusal as Diagnostic;
  if (unkept)
    return leftAlone("warning", `it has ${unkept}, which formatting would lose. Text in a "note" field is kept.`);
  const canonical = canonicalBytes(document, manifest);
  if (!canonical) return leftAlone("warning", "formatted, it would be over the size limit of a document. Split it.");
  if (canonical.equals(stored.bytes)) return "unchanged";
  if (!write) return "changed";
  try {
    const file = folder.locate(stored.path);
    if (!readStoredFile(file, stored.path)?.bytes?.equals(stored.bytes)) {
      return leftAlone("error", "it changed while it was being formatted. Run fmt again.");
    }
    writeAtomically(file, canonical);
    return "changed";
  } catch (error) {
    return leftAlone("error", `it cannot be written: ${diskCause(error)}.`);
  }
}

export async function fmt(directory: string, { check = false }: { check?: boolean }): Promise<Report> {
  const folder = openFolder(directory);
  // Parameters are printed in the order of their definition.
  const { manifest } = (await requireCode(folder, directory, { changed: [] })).registry;
  const contents = folder.scan();
  const diagnostics = [...contents.diagnostics];
  const changed: string[] = [];
  let unchanged = 0;
  for (const stored of contents.files) {
    const outcome = formatFile(folder, stored, manifest, !check);
    if (outcome === "changed") changed.push(stored.path);
    else if (outcome === "unchanged") unchanged++;
    else diagnostics.push(outcome);
  }
  const leftAlone = contents.files.length - changed.length - unchanged;
  const summary = [
    `${counted(changed.length, "file")} ${check ? "to format" : "formatted"}`,
    `${unchanged} already formatted`,
    ...(leftAlone > 0 ? [`${leftAlone} left alone`] : []),
  ];
  const outdated = check && changed.length > 0;
  return {
    failed: outdated || diagnostics.some(isError),
    json: { changed, diagnostics },
    lines: [
      ...changed.map((file) => `${check ? "Not formatted" : "Formatted"}: ${join(directory, file)}`),
      ...diagnostics.map((diagnostic) => describeDiagnostic(diagnostic, directory)),
      `${summary.join(", ")}.${outdated ? " Run it without --check to rewrite them." : ""}`,
    ],
  };
}
