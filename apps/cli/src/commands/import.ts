import { existsSync, mkdirSync } from "node:fs";
import { join, sep } from "node:path";
import { documentKey, fileNameOf, folded, Project, printDocument } from "@rehearse/bt-core";
import { ImportRefusal, importFile, planImport, type Source } from "@rehearse/formats";
import { gameRegistry } from "@rehearse/gameplay";
import { openFolder, readProject } from "../project/load.ts";
import { readStoredFile } from "../project/stored-file.ts";
import { writeOutput } from "../project/write-atomically.ts";
import { diskCause, Refusal } from "../refusal.ts";
import { counted, describeDiagnostic, type Report } from "../terminal/report.ts";

function sourceAt(file: string): Source {
  return {
    path: file.replaceAll(sep, "/"),
    read(path) {
      const stored = readStoredFile(path, path);
      if (stored && !stored.bytes) throw new ImportRefusal(path, stored.unreadable ?? "");
      return stored?.bytes;
    },
  };
}

function importInto(out: string, source: Source): Report {
  const { manifest } = gameRegistry;
  const imported = importFile(source);
  const held = existsSync(out) ? readProject(openFolder(out)).read : [];
  const names = new Set(held.map(({ path }) => folded(path.slice(path.lastIndexOf("/") + 1))));
  const project = new Project(
    held.flatMap(({ document }) => document ?? []),
    manifest,
  );
  const fresh = planImport(
    source.path,
    imported,
    project,
    (name) => names.has(folded(name)) || existsSync(join(out, name)),
  );
  mkdirSync(out, { recursive: true });
  for (const document of fresh) writeOutput(join(out, fileNameOf(document)), printDocument(document, manifest));
  const { format, diagnostics } = imported;
  const documents = imported.documents.map((document) => ({
    file:
      held.find((file) => file.document && documentKey(file.document) === documentKey(document))?.path ??
      fileNameOf(document),
    kind: document.kind,
    id: document.id,
    written: fresh.includes(document),
  }));
  return {
    failed: false,
    json: { format, documents, diagnostics },
    lines: [
      ...diagnostics.map((diagnostic) => describeDiagnostic(diagnostic, ".")),
      ...documents.map(({ file, written }) => `${written ? "new " : "same"}  ${join(out, file)}`),
      `Imported ${format}: ${counted(documents.length, "document")}, ${counted(diagnostics.length, "warning")}.`,
    ],
  };
}

export function importCommand(file: string, { out }: { readonly out: string }): Report {
  try {
    return importInto(out, sourceAt(file));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (!(error instanceof ImportRefusal))
      throw new Refusal(`It cannot be imported into ${JSON.stringify(out)}: ${diskCause(error)}.`);
    const diagnostics = [{ severity: "error" as const, file: error.file, line: error.line, message: error.message }];
    throw new Refusal(undefined, { diagnostics, json: { documents: [] } });
  }
}
