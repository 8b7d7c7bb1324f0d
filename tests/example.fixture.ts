import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkFiles, printDocument, readDocument, withValueAt } from "@rehearse/bt-core";
import { checkWorldDocuments, gameManifest, hasExpectations } from "@rehearse/gameplay";

/** One folder of examples/, read as a project of its own. */
export function readExample(name: string) {
  const folder = join(import.meta.dirname, "../examples", name);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
  const files = paths
    .filter((path) => path.endsWith(".json"))
    .map((path) => readDocument(path, readFileSync(join(folder, path))));
  const assets = paths.filter((path) => path.endsWith(".svg"));
  const { project, diagnostics } = checkFiles(files, gameManifest, assets, checkWorldDocuments);
  const documents = [...project.documents.values()];
  const scenarios = project.documentsOf("scenario").map(({ id }) => id);
  return {
    project,
    documents,
    diagnostics,
    untidyFiles: files.filter(({ text, document }) => text !== printDocument(document, gameManifest)),
    testScenarios: scenarios.filter((id) => hasExpectations(project, id)).sort(),
    /** The documents, with some values of one of them set by their dotted paths. */
    edited(key: string, values: Record<string, unknown>) {
      const original = project.documents.get(key);
      if (!original) throw new Error(`There is no ${key}.`);
      let changed = original;
      for (const [path, value] of Object.entries(values)) changed = withValueAt(changed, path.split("."), value);
      return documents.map((each) => (each === original ? changed : each));
    },
  };
}
