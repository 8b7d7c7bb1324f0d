import { existsSync, realpathSync } from "node:fs";
import { type DocumentFile, type DocumentKey, didYouMean, documentKey, quote, splitKey } from "@rehearse/bt-core";
import { Refusal } from "../refusal.ts";
import { keyOfFile, openFolder, readProject } from "./load.ts";
import { readStoredFile, toDocumentFile } from "./stored-file.ts";

export interface FoundScenario {
  /** The project's files, with the scenario's among them. */
  readonly read: readonly DocumentFile[];
  readonly key: DocumentKey;
  /** Its file is not one of the project's. */
  readonly outside: boolean;
}

const MOST_IDS_SHOWN = 10;

function unknownScenario(wanted: string, ids: readonly string[]): Refusal {
  if (/[\\/]|\.json$/i.test(wanted)) {
    return new Refusal(`There is no file ${JSON.stringify(wanted)}. Give a scenario's file or its id.`);
  }
  const shown = ids.slice(0, MOST_IDS_SHOWN).map(quote).join(", ") + (ids.length > MOST_IDS_SHOWN ? " and more" : "");
  const otherwise = ids.length > 0 ? `It has ${shown}.` : "It has none. Give the project's folder with --project.";
  return new Refusal(`There is no scenario ${quote(wanted)} in the project.${didYouMean(wanted, ids, otherwise)}`);
}

/** Finds a scenario by its id or its file. One that is given as a file takes the place of any other with its id. */
export function findScenario(wanted: string, directory: string): FoundScenario {
  const folder = openFolder(directory);
  const { read } = readProject(folder);
  const keys = read.flatMap((file) => keyOfFile(file) ?? []).filter((key) => splitKey(key).kind === "scenario");
  const byId = keys.find((key) => key === wanted || splitKey(key).id === wanted);
  if (byId) return { read, key: byId, outside: false };

  const stored = readStoredFile(wanted, wanted);
  const ids = keys.map((key) => splitKey(key).id);
  if (!stored) throw unknownScenario(wanted, ids);
  const real = existsSync(wanted) ? realpathSync(wanted) : wanted;
  const given = toDocumentFile({ ...stored, path: folder.pathOf(real) ?? real });
  const { document, refusal, path } = given;
  if (!document) throw new Refusal(undefined, { diagnostics: refusal && [refusal], directory });
  if (document.kind !== "scenario") {
    throw new Refusal(`${JSON.stringify(wanted)} is not a scenario: its "kind" is ${quote(document.kind)}.`);
  }
  const key = documentKey(document);
  const others = read.filter((file) => keyOfFile(file) !== key && file.path !== path);
  return { read: [...others, given], key, outside: read.every((file) => file.path !== path) };
}
