import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { checkProject, counted, isError, quote } from "@rehearse/bt-core";
import { BundleRefusal, neededBy, packScenario, printBundle } from "@rehearse/gameplay";
import { isBundleFile, shelfOf } from "../project/bundles.ts";
import { loadDocument } from "../project/find-document.ts";
import { openFolder } from "../project/load.ts";
import { writeOutput } from "../project/write-atomically.ts";
import { Refusal } from "../terminal/refusal.ts";
import { type Report, sizeInWords } from "../terminal/report.ts";

export async function pack(
  wanted: string,
  { project: directory, out }: { project: string; out: string },
): Promise<Report> {
  if (isBundleFile(wanted)) throw new Refusal(`${JSON.stringify(wanted)} is packed already.`);
  if (existsSync(out) && !isBundleFile(out))
    throw new Refusal(`${JSON.stringify(out)} exists, and is no packed scenario. Choose another --out.`);
  const loaded = await loadDocument("scenario", wanted, directory, "cannot be packed");
  const { project, key } = loaded;
  const shelf = shelfOf(openFolder(directory), loaded);
  // A scenario from outside the project goes to the top of the bundle.
  const pathOf = (each: string): string | undefined =>
    isAbsolute(shelf.pathOf(each) ?? "") ? undefined : shelf.pathOf(each);
  const bundle = await packScenario({ ...shelf, pathOf }, key).catch((error: unknown) => {
    throw error instanceof BundleRefusal ? new Refusal(`The scenario cannot be packed. ${error.message}`) : error;
  });
  const text = printBundle(bundle);
  const warnings = checkProject(project, shelf.assets, neededBy(project, key))
    .filter(isError)
    .map(({ document, message }) => `${document}: ${message}`);
  writeOutput(out, text);
  const files = bundle.files.map(({ path }) => path);
  return {
    failed: false,
    json: { scenario: bundle.scenario, file: out, files, warnings },
    lines: [
      ...warnings.map((warning) => `warning: ${warning}`),
      `Packed ${quote(bundle.scenario)} into ${out}: ${counted(files.length, "file")}, ${sizeInWords(Buffer.byteLength(text))}.`,
    ],
  };
}
