// The source of the module by which a Vite app gets a project.
import { join } from "node:path";
import { type Document, documentKey, indexFiles } from "@rehearse/bt-core";
import { isCodePath } from "../project/code/load.ts";
import type { ProjectFolder } from "../project/folder.ts";
import { toDocumentFile } from "../project/stored-file.ts";

export const PROJECT_MODULE = "virtual:rehearse";

interface ReadForGame {
  readonly documents: readonly Document[];
  /** The whole paths of the `*.nodes.ts` files, and of the documents' files. */
  readonly code: readonly string[];
  readonly files: readonly string[];
}

export function readForGame(folder: ProjectFolder): ReadForGame {
  const stored = folder.scan().files;
  const { files } = indexFiles(stored.map(toDocumentFile));
  const whole = (path: string): string => join(folder.root, path).replaceAll("\\", "/");
  return {
    documents: Array.from(files.values(), ({ document }) => document),
    code: folder.list().paths.filter(isCodePath).map(whole),
    files: stored.map(({ path }) => whole(path)),
  };
}

/** `lastGood` versions stand in for those on the disk. Without the `editor`'s address, there is no link. */
export function projectModule(
  onDisk: readonly Document[],
  lastGood: readonly Document[],
  code: readonly string[],
  editor: string | undefined,
): string {
  const byKey = new Map([...onDisk, ...lastGood].map((document) => [documentKey(document), document]));
  const documents = [...byKey.values()].filter(({ kind }) => kind !== "test").map(({ layout: _, ...rest }) => rest);
  return [
    ...code.map((file, index) => `import * as file${index} from ${JSON.stringify(file)};`),
    `export const nodes = [${code.map((_, index) => `file${index}`)}].flatMap(Object.values).flat().filter((each) => each?.manifest);`,
    // As a literal, a key named __proto__ would be lost.
    `export const documents = JSON.parse(${JSON.stringify(JSON.stringify(documents))});`,
    editor === undefined
      ? "export const link = () => ({ select() {}, close() {} });"
      : `import { connect } from "rehearse/link"; export const link = (director) => connect(director, { url: ${JSON.stringify(editor)} });`,
  ].join("\n");
}
