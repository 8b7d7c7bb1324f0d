// A project may hold several games, as the examples do: each is a top folder with a scenario to play in it.

import { compareText, type DocumentKey, documentKey, type Project } from "@rehearse/bt-core";
import { hasExpectations } from "@rehearse/gameplay";
import { topFolder } from "./naming.ts";

interface Files {
  readonly project: Project;
  readonly paths: ReadonlyMap<DocumentKey, string>;
}

export interface Games {
  /** With their closing slashes. It is empty unless there are several. */
  readonly folders: readonly string[];
  /** Undefined for a document outside them, which all games share. */
  of(key: DocumentKey | undefined): string | undefined;
  /** Whether two documents belong to different games. */
  apart(a: DocumentKey | undefined, b: DocumentKey | undefined): boolean;
}

export function gamesIn({ project, paths }: Files): Games {
  const topOf = (key: DocumentKey | undefined): string => topFolder(paths.get(key ?? "") ?? "");
  const played = project.documentsOf("scenario").filter((scenario) => !hasExpectations(project, scenario.id));
  const found = [...new Set(played.map(documentKey).map(topOf))].filter((folder) => folder !== "");
  const folders = found.length > 1 ? found.sort(compareText) : [];
  const of: Games["of"] = (key) => folders.find((folder) => folder === topOf(key));
  return { folders, of, apart: (a, b) => of(a) !== undefined && of(b) !== undefined && of(a) !== of(b) };
}
