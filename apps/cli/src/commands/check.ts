import { isError } from "@rehearse/bt-core";
import { loadProject } from "../project/load.ts";
import { countDiagnostics, counted, describeDiagnostic, type Report } from "../terminal/report.ts";

export function check(directory: string, { strict = false }: { strict?: boolean }): Report {
  const { count, diagnostics } = loadProject(directory);
  const summary =
    count === 0
      ? "There are no documents here. A document is a file named <id>.<kind>.json."
      : `Checked ${counted(count, "document")}: ${countDiagnostics(diagnostics)}.`;
  return {
    failed: diagnostics.some((diagnostic) => strict || isError(diagnostic)),
    json: { diagnostics },
    lines: [...diagnostics.map((diagnostic) => describeDiagnostic(diagnostic, directory)), summary],
  };
}
