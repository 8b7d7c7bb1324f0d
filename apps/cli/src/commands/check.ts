import { counted, isError } from "@rehearse/bt-core";
import { isForLackOfCode, loadCode } from "../project/code/load.ts";
import { loadProject, openFolder, readProject } from "../project/load.ts";
import { countDiagnostics, describeDiagnostic, type Report } from "../terminal/report.ts";

export async function check(directory: string, { strict = false }: { strict?: boolean }): Promise<Report> {
  const folder = openFolder(directory);
  const { read, code, diagnostics: found } = loadProject(readProject(folder), await loadCode(folder));
  const diagnostics =
    code.diagnostics.length > 0 ? [...code.diagnostics, ...found.filter((each) => !isForLackOfCode(each))] : found;
  const summary =
    read.length === 0
      ? "There are no documents here. A document is a file named <id>.<kind>.json."
      : `Checked ${counted(read.length, "document")}: ${countDiagnostics(diagnostics)}.`;
  return {
    failed: diagnostics.some((diagnostic) => strict || isError(diagnostic)),
    json: { diagnostics },
    lines: [...diagnostics.map((diagnostic) => describeDiagnostic(diagnostic, directory)), summary],
  };
}
