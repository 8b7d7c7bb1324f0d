import { isError } from "@rehearse/bt-core";
import { loadProject, openFolder, readProject } from "../project/load.ts";
import { countDiagnostics, counted, describeDiagnostic, type Report } from "../terminal/report.ts";

export function check(directory: string, { strict = false }: { strict?: boolean }): Report {
  const { read, diagnostics } = loadProject(readProject(openFolder(directory)));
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
