import { type Document, documentKey, fileNameOf, folded, type Project, quote, sameJson } from "@rehearse/bt-core";
import { takesPrefix } from "./prefix.ts";
import { type Imported, ImportRefusal } from "./source.ts";

/**
 * The documents that a project does not have yet. An import never overwrites, so it is refused whole if any id is taken
 * by something else, or if `isTaken` says so of a new file's name.
 */
export function planImport(
  path: string,
  imported: Imported,
  project: Project,
  isTaken: (name: string) => boolean,
): Document[] {
  const held = new Map(Array.from(project.documents, ([key, document]) => [folded(key), document]));
  const fresh = imported.documents.filter((document) => !sameJson(held.get(folded(documentKey(document))), document));
  const clashes = fresh.filter((document) => held.has(folded(documentKey(document))) || isTaken(fileNameOf(document)));
  if (clashes.length === 0) return fresh;
  const names = clashes.slice(0, 5).map((document) => quote(fileNameOf(document)));
  const remedy = takesPrefix(imported) ? "import with a prefix" : "import into another project";
  throw new ImportRefusal(
    path,
    `Nothing was imported, since the project has another ${names.join(", ")}. Rename that first, or ${remedy}.`,
  );
}
