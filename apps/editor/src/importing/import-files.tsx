// Takes in the trees and maps of other tools. The readers are large, so this is loaded only when a file comes.

import { type Document, documentKey, fileNameOf, folded, messageOf, nameIn } from "@rehearse/bt-core";
import {
  type Imported,
  ImportRefusal,
  importFile,
  LEVEL_FORMATS,
  planImport,
  TREE_FORMATS,
  takesPrefix,
  UnknownFormat,
} from "@rehearse/formats";
import { startScenario } from "../game/link.ts";
import { commit } from "../state/history.ts";
import { currentProject, useProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { openDocument } from "../state/view-store.ts";
import { ask } from "../ui/dialogs.tsx";
import { type Choices, Preview } from "./import-preview.tsx";
import { bytesOf, droppedSetting, heldSetting, namesakesOf, type Setting, storeCopies } from "./import-sources.ts";

function reasonOf(name: string, error: unknown): string {
  const where =
    error instanceof ImportRefusal
      ? [nameIn(error.file) !== name && `In ${error.file}: `, error.line && `Line ${error.line}: `]
      : [];
  return where.filter(Boolean).join("") + messageOf(error);
}

function refuse(name: string, error: unknown): void {
  const formats = `Art must be a PNG, SVG, JPEG or WebP file, a level ${LEVEL_FORMATS}, and a tree ${TREE_FORMATS}.`;
  if (error instanceof UnknownFormat) notify(`"${name}" was not added. ${formats}`, "error");
  else notify(`"${name}" was not imported. ${reasonOf(name, error)}`, "error");
}

function plan(name: string, imported: Imported): Document[] {
  const taken = new Set(Array.from(useProject.getState().paths.values(), (path) => folded(nameIn(path))));
  return planImport(name, imported, currentProject(), (file) => taken.has(folded(file)));
}

async function offer(name: string, dropped: Setting, isMap: boolean): Promise<void> {
  const { source, into, isHeld } = (isMap && (await heldSetting(dropped))) || dropped;
  const first = importFile(source, { into: into() });
  if (!takesPrefix(first)) plan(name, first);
  const attempt = (choices: Choices): Imported | string => {
    try {
      const chosen = Object.keys(choices).length === 0 ? first : importFile(source, { into: into(), ...choices });
      plan(name, chosen);
      return chosen;
    } catch (error) {
      return reasonOf(name, error);
    }
  };
  const question = { title: `Import ${name}`, text: `It is read as ${first.format}.` };
  const imported = await ask<Imported>(question, (answer) => (
    <Preview first={first} isHeld={isHeld} attempt={attempt} answer={answer} />
  ));
  if (!imported) return;
  plan(name, imported);
  await storeCopies(imported.files ?? []);
  const fresh = plan(name, imported).map((document) => [documentKey(document), document] as const);
  commit(`import ${name}`, new Map(fresh), {
    paths: fresh.map(([key, document]) => [key, fileNameOf(document)] as const),
  });
  // Of several trees, the one that calls the most others is the main one.
  const reach = (document: Document): number => currentProject().joinedBy(documentKey(document)).size;
  const [opened] = imported.documents
    .filter(({ kind }) => kind === imported.documents[0]?.kind)
    .sort((a, b) => reach(b) - reach(a));
  if (opened) openDocument(documentKey(opened));
  const scenario = imported.documents.find(({ kind }) => kind === "scenario");
  if (scenario) startScenario(scenario.id);
}

/** Offers each file that is no part of another. Gives the images that none of them names. */
export async function offerImports(files: readonly File[], images: readonly File[]): Promise<File[]> {
  const nameOf = (file: File): string => file.name.normalize("NFC");
  const contents = new Map<string, Uint8Array>();
  for (const file of [...files, ...images]) contents.set(nameOf(file), await bytesOf(file));
  // Without them, a copy gets a name of its own.
  const held = await namesakesOf([...contents.keys()]).catch(() => new Map<string, Uint8Array>());
  const results = files.map(nameOf).map((name) => {
    const used = new Set<string>();
    const setting = droppedSetting(name, contents, held, used);
    try {
      return { name, used, setting, isMap: importFile(setting.source, { into: setting.into() }).layers !== undefined };
    } catch (error) {
      return { name, used, error };
    }
  });
  const included = new Set<string>();
  for (const { name, used, setting, isMap, error } of results.sort((a, b) => b.used.size - a.used.size)) {
    if (included.has(name)) continue;
    for (const each of used) included.add(each);
    if (setting) await offer(name, setting, isMap).catch((cause) => refuse(name, cause));
    else refuse(name, error);
  }
  return images.filter((image) => !included.has(nameOf(image)));
}
