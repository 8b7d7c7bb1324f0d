import { type Document, documentKey, Project, quote, withValueAt } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { fitForFile, type Imported, ImportRefusal } from "./source.ts";

/** A level is called after its file, and a link to its map depends on that. */
export function takesPrefix({ documents }: Imported): boolean {
  return documents.every(({ kind }) => kind !== "level");
}

/** Puts a text before each id, and into each call from one of the trees to another. */
export function withPrefix(path: string, imported: Imported, prefix: string): Imported {
  const project = new Project(imported.documents, gameRegistry.manifest);
  const documents = imported.documents.map((document) => {
    const id = prefix + document.id;
    if (fitForFile(id) !== id) throw new ImportRefusal(path, `With that prefix, ${quote(id)} cannot name a file.`);
    return project
      .referencesFrom(documentKey(document))
      .filter(({ to, role }) => to !== undefined && role === "joins")
      .reduce((changed, call) => withValueAt(changed, call.path, prefix + call.text) as Document, { ...document, id });
  });
  return { ...imported, documents };
}
