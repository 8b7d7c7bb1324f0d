import { type CheckedFiles, checkFiles } from "@rehearse/bt-core";
import { gameRegistry } from "../registry.ts";
import { ProjectFolder } from "./folder.ts";
import { toDocumentFile } from "./stored-file.ts";

export function loadProject(directory: string): CheckedFiles & { count: number } {
  const contents = new ProjectFolder(directory, gameRegistry.manifest).scan();
  const checked = checkFiles(
    contents.files.map(toDocumentFile),
    gameRegistry.manifest,
    contents.assets.map(({ path }) => path),
  );
  return { ...checked, count: contents.files.length, diagnostics: [...contents.diagnostics, ...checked.diagnostics] };
}
