import { statSync } from "node:fs";
import {
  compareText,
  type Document,
  type DocumentFile,
  type DocumentKey,
  diffDocuments,
  fileNameOf,
  indexFiles,
  isError,
  Project,
  textOf,
} from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { openFolder } from "../project/load.ts";
import { toDocumentFile } from "../project/stored-file.ts";
import { readVersion } from "../project/versions.ts";
import { Refusal } from "../terminal/refusal.ts";
import type { Report } from "../terminal/report.ts";

type Pair = readonly [before: Document | undefined, after: Document | undefined];

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

function documentIn({ document, refusal }: DocumentFile): Document | undefined {
  if (refusal) throw new Refusal(undefined, { diagnostics: [refusal] });
  return document;
}

function documentsIn(directory: string): Map<DocumentKey, Document> {
  const { files, diagnostics } = indexFiles(openFolder(directory).scan().files.map(toDocumentFile));
  if (diagnostics.some(isError)) throw new Refusal(undefined, { diagnostics: diagnostics.filter(isError), directory });
  return new Map(Array.from(files, ([key, { document }]) => [key, document]));
}

function pairsOf(a: string, b: string): Pair[] {
  if (isFolder(a) !== isFolder(b)) throw new Refusal("Give two files or two folders, and not one of each.");
  if (!isFolder(a)) return [[documentIn(readVersion(a)), documentIn(readVersion(b))]];
  const [before, after] = [documentsIn(a), documentsIn(b)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .sort(compareText)
    .map((key) => [before.get(key), after.get(key)]);
}

export function diff(a: string, b: string): Report {
  const vocabulary = new Project([], gameRegistry.manifest);
  const changes = pairsOf(a, b).flatMap(([before, after]) =>
    diffDocuments(vocabulary, before, after).map(({ kind, node, path, words }) => ({
      file: fileNameOf((after ?? before) as Document),
      kind,
      node,
      path,
      message: textOf(words, (name) => `*${name}*`),
    })),
  );
  const lines = changes.flatMap(({ file, message }, index) => [
    ...(changes[index - 1]?.file === file ? [] : [file]),
    `  ${message}`,
  ]);
  return {
    failed: false,
    json: { changes },
    lines: lines.length > 0 ? lines : ["Nothing has changed, unless in layout."],
  };
}
