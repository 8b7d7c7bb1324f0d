import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkFiles, printDocument, readDocument, withValueAt } from "@rehearse/bt-core";
import {
  checkWorldDocuments,
  gameManifest,
  hasExpectations,
  isObjPath,
  meshesNamedIn,
  readObjFile,
  withoutIdleObjFaults,
} from "@rehearse/gameplay";

const EXAMPLES = join(import.meta.dirname, "../examples");

function pathsIn(name: string): string[] {
  const paths = readdirSync(join(EXAMPLES, name), { recursive: true, encoding: "utf8" });
  return paths.map((path) => `${name}/${path.replaceAll("\\", "/")}`);
}

/** One folder of examples/, read as a project of its own, with the examples that it borrows from but not their tests. */
export function readExample(name: string, ...lenders: string[]) {
  const paths = [...pathsIn(name), ...lenders.flatMap(pathsIn).filter((path) => !path.includes("/tests/"))];
  const bytesOf = (path: string) => readFileSync(join(EXAMPLES, path));
  const files = paths.filter((path) => path.endsWith(".json")).map((path) => readDocument(path, bytesOf(path)));
  const meshes = paths.filter(isObjPath).map((path) => readObjFile(path, bytesOf(path)));
  const assets = paths.filter((path) => path.endsWith(".svg"));
  const { project, diagnostics } = checkFiles([...files, ...meshes], gameManifest, assets, checkWorldDocuments);
  const documents = [...project.documents.values()];
  const scenarios = project.documentsOf("scenario").map(({ id }) => id);
  return {
    project,
    documents,
    diagnostics: withoutIdleObjFaults(diagnostics, meshesNamedIn(documents)),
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
