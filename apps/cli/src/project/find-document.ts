import { existsSync, realpathSync } from "node:fs";
import {
  counted,
  type DocumentFile,
  type DocumentKey,
  didYouMean,
  documentKey,
  quote,
  splitKey,
} from "@rehearse/bt-core";
import { Refusal } from "../terminal/refusal.ts";
import { documentsIn, isBundleFile, openBundle } from "./bundles.ts";
import { requireCode } from "./code/load.ts";
import { errorsStopping, keyOfFile, type LoadedProject, loadProject, openFolder, readProject } from "./load.ts";
import { readStoredFile, toDocumentFile } from "./stored-file.ts";

interface Found {
  /** The project's files, with the document's among them. */
  readonly read: readonly DocumentFile[];
  readonly key: DocumentKey;
  /** Its file is not one of the project's. */
  readonly outside: boolean;
}

const MOST_IDS_SHOWN = 10;

function unknownDocument(kind: string, wanted: string, ids: readonly string[]): Refusal {
  if (/[\\/]|\.json$/i.test(wanted)) {
    return new Refusal(`There is no file ${JSON.stringify(wanted)}. Give a ${kind}'s file or its id.`);
  }
  const shown = ids.slice(0, MOST_IDS_SHOWN).map(quote).join(", ") + (ids.length > MOST_IDS_SHOWN ? " and more" : "");
  const otherwise = ids.length > 0 ? `It has ${shown}.` : "It has none. Give the project's folder with --project.";
  return new Refusal(`There is no ${kind} ${quote(wanted)} in the project.${didYouMean(wanted, ids, otherwise)}`);
}

function findDocument(kind: string, wanted: string, directory: string): Found {
  const folder = openFolder(directory);
  const { read } = readProject(folder);
  const keys = read.flatMap((file) => keyOfFile(file) ?? []).filter((key) => splitKey(key).kind === kind);
  const byId = keys.find((key) => key === wanted || splitKey(key).id === wanted);
  if (byId) return { read, key: byId, outside: false };

  const stored = readStoredFile(wanted, wanted);
  const ids = keys.map((key) => splitKey(key).id);
  if (!stored) throw unknownDocument(kind, wanted, ids);
  const real = existsSync(wanted) ? realpathSync(wanted) : wanted;
  const given = toDocumentFile({ ...stored, path: folder.pathOf(real) ?? real });
  const { document, refusal, path } = given;
  if (!document) throw new Refusal(undefined, { diagnostics: refusal && [refusal], directory });
  if (document.kind !== kind) {
    throw new Refusal(`${JSON.stringify(wanted)} is not a ${kind}: its "kind" is ${quote(document.kind)}.`);
  }
  const key = documentKey(document);
  const outside = read.every((file) => file.path !== path);
  // A level from elsewhere may name a mesh that none of the project's does.
  const all = outside && document.mesh !== undefined ? readProject(folder, [given]).read : read;
  return { read: [...all.filter((file) => keyOfFile(file) !== key && file.path !== path), given], key, outside };
}

/** A packed scenario is a project of its own, unless it needs code, which it never carries. */
function findPacked(file: string): Found {
  const bundle = openBundle(file);
  return { read: documentsIn(bundle), key: `scenario:${bundle.scenario}`, outside: false };
}

/**
 * Loads a project for one document, which is given by its id or its file. A file takes the place of any other document
 * with its id. Errors in it, or in what it needs, refuse it in a sentence with `failure`, such as "cannot run".
 */
export async function loadDocument(
  kind: string,
  wanted: string,
  directory: string,
  failure: string,
): Promise<LoadedProject & { readonly key: DocumentKey }> {
  const isPacked = kind === "scenario" && isBundleFile(wanted);
  const { read, key, outside } = isPacked ? findPacked(wanted) : findDocument(kind, wanted, directory);
  const alone = isPacked ? loadProject({ read, diagnostics: [] }) : undefined;
  if (alone && errorsStopping(key, alone).length === 0) return { ...alone, key };
  const loaded = loadProject({ read, diagnostics: [] }, await requireCode(openFolder(directory), directory));
  const errors = errorsStopping(key, loaded);
  if (errors.length === 0) return { ...loaded, key };
  const hint = outside ? " If what it needs is in another folder, give that with --project." : "";
  const message = `The ${kind} ${quote(splitKey(key).id)} ${failure} because of ${counted(errors.length, "error")}.${hint}`;
  throw new Refusal(message, { diagnostics: errors, directory });
}
