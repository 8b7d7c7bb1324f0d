// Takes in the trees of other tools. The readers are large, so this is loaded only when a file comes.

import { type Document, documentKey, fileNameOf, folded, LIMITS } from "@rehearse/bt-core";
import { type Imported, ImportRefusal, importFile, planImport, TREE_FORMATS, UnknownFormat } from "@rehearse/formats";
import type { ReactNode } from "react";
import { commit } from "../state/history.ts";
import { currentProject, useProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { openDocument } from "../state/view-store.ts";
import { Button } from "../ui/buttons.tsx";
import { ask } from "../ui/dialogs.tsx";
import "./sharing.css";

const MOST_LISTED = 200;

const nameIn = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function Preview({
  imported,
  answer,
}: {
  readonly imported: Imported;
  answer(goes: true | undefined): void;
}): ReactNode {
  const groups = [
    ["documents", "new", imported.documents.map(fileNameOf)],
    ["warnings", "different", imported.diagnostics.map(({ message }) => message)],
  ] as const;
  return (
    <>
      {groups.map(
        ([title, status, lines]) =>
          lines.length > 0 && (
            <details key={title} className="arrivals" data-status={status} open>
              <summary>
                {lines.length} {lines.length === 1 ? title.slice(0, -1) : title}
              </summary>
              <ul aria-label={`The ${title}`}>
                {[...lines.slice(0, MOST_LISTED).entries()].map(([index, line]) => (
                  <li key={index}>{line}</li>
                ))}
              </ul>
            </details>
          ),
      )}
      <div className="dialog-buttons">
        <Button onClick={() => answer(undefined)}>Cancel</Button>
        <Button primary autoFocus onClick={() => answer(true)}>
          Import
        </Button>
      </div>
    </>
  );
}

async function offer(name: string, imported: Imported): Promise<void> {
  const plan = (): Document[] => {
    const taken = new Set(Array.from(useProject.getState().paths.values(), (path) => folded(nameIn(path))));
    return planImport(name, imported, currentProject(), (file) => taken.has(folded(file)));
  };
  plan();
  const question = { title: `Import ${name}`, text: `It is read as ${imported.format}.` };
  if (!(await ask<true>(question, (answer) => <Preview imported={imported} answer={answer} />))) return;
  const fresh = plan().map((document) => [documentKey(document), document] as const);
  commit(`import ${name}`, new Map(fresh), {
    paths: fresh.map(([key, document]) => [key, fileNameOf(document)] as const),
  });
  const [first] = imported.documents;
  if (first) openDocument(documentKey(first));
}

/** A browser gives no folders, so one file finds another that came with it by its bare name. */
export async function offerImports(files: readonly File[]): Promise<void> {
  const contents = new Map<string, Uint8Array>();
  for (const file of files)
    contents.set(file.name, new Uint8Array(await file.slice(0, LIMITS.documentBytes + 1).arrayBuffer()));
  const refuse = (name: string, error: unknown): void => {
    if (error instanceof UnknownFormat) {
      notify(
        `"${name}" was not added. Art must be a PNG, SVG, JPEG or WebP file, and a tree ${TREE_FORMATS}.`,
        "error",
      );
      return;
    }
    const where =
      error instanceof ImportRefusal
        ? [error.file !== name && `In ${error.file}: `, error.line && `Line ${error.line}: `]
        : [];
    notify(`"${name}" was not imported. ${where.filter(Boolean).join("")}${(error as Error).message}`, "error");
  };
  const results = [...contents.keys()].flatMap((name) => {
    const used = new Set<string>();
    const read = (path: string): Uint8Array | undefined => {
      used.add(nameIn(path));
      return contents.get(nameIn(path));
    };
    try {
      return { name, used, imported: importFile({ path: name, read }) };
    } catch (error) {
      refuse(name, error);
      return [];
    }
  });
  const included = new Set<string>();
  for (const { name, used, imported } of results.sort((a, b) => b.used.size - a.used.size)) {
    if (included.has(name)) continue;
    for (const each of used) included.add(each);
    await offer(name, imported).catch((error) => refuse(name, error));
  }
}
