import { type Diagnostic, isError } from "@rehearse/bt-core";
import { isForLackOfCode, loadCode } from "../project/code/load.ts";
import type { ProjectFolder } from "../project/folder.ts";
import { loadProject, readProject } from "../project/load.ts";
import { describeDiagnostic } from "../terminal/report.ts";

/**
 * What should stop a production build, and what may only be unknown here. A game can define functions outside the folder,
 * and its nodes may import what only a page can load. Node types from elsewhere can be declared in a `nodes` document.
 */
export async function checkForGame(folder: ProjectFolder): Promise<Record<"errors" | "doubts", string[]>> {
  const { code, diagnostics } = loadProject({ ...readProject(folder), assets: undefined }, await loadCode(folder));
  const isDoubt = (each: Diagnostic): boolean =>
    code.diagnostics.length > 0 ? isForLackOfCode(each) : each.message.includes("Unknown function ");
  const describe = (each: Diagnostic): string => describeDiagnostic(each, folder.root);
  const errors = diagnostics.filter(isError);
  return {
    errors: errors.filter((each) => !isDoubt(each)).map(describe),
    doubts: (code.diagnostics.length > 0 ? code.diagnostics : errors.filter(isDoubt)).map(describe),
  };
}
