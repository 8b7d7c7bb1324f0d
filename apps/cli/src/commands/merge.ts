import { counted, fileNameOf, mergeFiles } from "@rehearse/bt-core";
import { checkWorldDocuments, gameRegistry } from "@rehearse/gameplay";
import { readVersion } from "../project/versions.ts";
import { writeOutput } from "../project/write-atomically.ts";
import type { Report } from "../terminal/report.ts";

export function merge(baseFile: string, oursFile: string, theirsFile: string): Report {
  const [base, ours, theirs] = [readVersion(baseFile), readVersion(oursFile), readVersion(theirsFile)];
  const { text, conflicts } = mergeFiles(base, ours, theirs, {
    manifest: gameRegistry.manifest,
    checkMore: checkWorldDocuments,
  });
  if (text !== ours.text) writeOutput(oursFile, text);
  const document = ours.document ?? theirs.document;
  const name = document ? fileNameOf(document) : oursFile;
  const summary = `${name} has ${counted(conflicts.length, "conflict")}. Both sides are in it, between markers.`;
  return {
    failed: conflicts.length > 0,
    json: { conflicts },
    lines:
      conflicts.length > 0
        ? [...conflicts.map((conflict) => `${name}: conflict: ${conflict}`), summary]
        : [`Merged ${name}.`],
  };
}
