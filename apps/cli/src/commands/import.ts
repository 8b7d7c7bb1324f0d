import { existsSync, mkdirSync } from "node:fs";
import { join, sep } from "node:path";
import { counted, documentKey, fileNameOf, folded, nameIn, Project, printDocument, quote } from "@rehearse/bt-core";
import { type ImportOptions, ImportRefusal, importFile, planImport, type Source } from "@rehearse/formats";
import { gameRegistry } from "@rehearse/gameplay";
import { destinationOf, readForImport } from "../project/destination.ts";
import { openFolder, readProject } from "../project/load.ts";
import { writeOutput } from "../project/write-atomically.ts";
import { diskCause, Refusal } from "../terminal/refusal.ts";
import { describeDiagnostic, type Report } from "../terminal/report.ts";

interface Options extends Pick<ImportOptions, "walls" | "link" | "prefix"> {
  readonly out: string;
}

function sourceAt(file: string): Source {
  return { path: file.replaceAll(sep, "/"), read: (path) => readForImport(path, path) };
}

function importInto({ out, walls, link, prefix }: Options, source: Source): Report {
  const { manifest } = gameRegistry;
  const folder = existsSync(out) ? openFolder(out) : undefined;
  const held = folder ? readProject(folder).read : [];
  const names = new Set(held.map(({ path }) => folded(nameIn(path))));
  const project = new Project(
    held.flatMap(({ document }) => document ?? []),
    manifest,
  );
  const assets = folder?.scan().assets.map(({ path }) => path) ?? [];
  const imported = importFile(source, { into: destinationOf(folder, project, assets), walls, link, prefix });
  const { format, diagnostics, files = [], summary = [] } = imported;
  const fresh = planImport(
    source.path,
    imported,
    project,
    (name) => names.has(folded(name)) || existsSync(join(out, name)),
  );
  const blocked = files.find(({ path }) => existsSync(folder?.locateForWriting(path) ?? join(out, path)));
  if (blocked)
    throw new ImportRefusal(source.path, `Nothing was imported, since the project has another ${quote(blocked.path)}.`);
  mkdirSync(out, { recursive: true });
  for (const { path, bytes } of files) writeOutput(join(out, path), bytes);
  for (const document of fresh) writeOutput(join(out, fileNameOf(document)), printDocument(document, manifest));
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
    json: { format, documents, files: files.map(({ path }) => path), summary, diagnostics },
    lines: [
      ...diagnostics.map((diagnostic) => describeDiagnostic(diagnostic, ".")),
      ...documents.map(({ file, written }) => `${written ? "new " : "same"}  ${join(out, file)}`),
      ...files.map(({ path }) => `new   ${join(out, path)}`),
      ...summary,
      `Imported ${format}: ${counted(documents.length, "document")}, ${counted(diagnostics.length, "warning")}.`,
    ],
  };
}

export function importCommand(file: string, options: Options): Report {
  try {
    return importInto(options, sourceAt(file));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (!(error instanceof ImportRefusal))
      throw new Refusal(`It cannot be imported into ${JSON.stringify(options.out)}: ${diskCause(error)}.`);
    const diagnostics = [{ severity: "error" as const, file: error.file, line: error.line, message: error.message }];
    throw new Refusal(undefined, { diagnostics, json: { documents: [] } });
  }
}
