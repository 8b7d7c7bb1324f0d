import { existsSync, mkdirSync, statSync } from "node:fs";
import { counted, type DocumentKey, documentKey, Project, quote } from "@rehearse/bt-core";
import { type Arrival, type Bundle, gameRegistry, missingTypes, planUnpacking, type Shelf } from "@rehearse/gameplay";
import { documentsIn, openBundle, shelfOf } from "../project/bundles.ts";
import { loadCode, NO_CODE } from "../project/code/load.ts";
import type { ProjectFolder } from "../project/folder.ts";
import { keyOfFile, loadProject, openFolder, readProject } from "../project/load.ts";
import { writeAtomically } from "../project/write-atomically.ts";
import { diskCause, Refusal } from "../terminal/refusal.ts";
import type { Report } from "../terminal/report.ts";

interface Options {
  readonly out: string;
  readonly dryRun?: boolean;
  readonly overwrite?: boolean;
  readonly keep?: boolean;
}

const BARE: Shelf = {
  project: new Project([], gameRegistry.manifest),
  pathOf: () => undefined,
  assets: [],
  read: async () => new Uint8Array(),
};

/** A file that cannot be read, or holds something else, is in the way all the same. */
async function arrivalsIn(folder: ProjectFolder, bundle: Bundle): Promise<Arrival[]> {
  const { read } = readProject(folder, documentsIn(bundle));
  const planned = await planUnpacking(bundle, shelfOf(folder, loadProject({ read, diagnostics: [] })));
  const unread = new Map<DocumentKey | undefined, string>(
    read.filter(({ document }) => !document).map((file) => [keyOfFile(file), file.path]),
  );
  return planned.map((arrival) => {
    if (arrival.status !== "new") return arrival;
    const target = (arrival.document && unread.get(documentKey(arrival.document))) ?? arrival.target;
    return existsSync(folder.locateForWriting(target)) ? { ...arrival, target, status: "different" } : arrival;
  });
}

/** Every path is checked before the first is written. */
function write(folder: ProjectFolder, arrivals: readonly Arrival[]): void {
  const files = arrivals.map(({ target }) => folder.locateForWriting(target));
  const blocked = arrivals.find(
    (_, index) => statSync(files[index] as string, { throwIfNoEntry: false })?.isFile() === false,
  );
  if (blocked)
    throw new Refusal(`${quote(blocked.target)} is a folder in the project, so nothing was unpacked. Rename it.`);
  for (const [index, { bytes }] of arrivals.entries()) writeAtomically(files[index] as string, bytes);
}

export async function unpack(file: string, { out, dryRun, overwrite, keep }: Options): Promise<Report> {
  const bundle = openBundle(file);
  try {
    const arrivals = existsSync(out) ? await arrivalsIn(openFolder(out), bundle) : await planUnpacking(bundle, BARE);
    const those = (wanted: Arrival["status"]): Arrival[] => arrivals.filter(({ status }) => status === wanted);
    const [fresh, different] = [those("new"), those("different")];
    const isBlocked = different.length > 0 && !overwrite && !keep && !dryRun;
    const written = isBlocked || dryRun ? [] : overwrite ? [...fresh, ...different] : fresh;
    if (written.length > 0) mkdirSync(out, { recursive: true });
    if (written.length > 0) write(openFolder(out), written);
    const { registry } = existsSync(out) ? await loadCode(openFolder(out)) : NO_CODE;
    const types = missingTypes(bundle, new Project([], registry.manifest));
    const outcome = isBlocked
      ? "Nothing was written. Add --keep to leave those that differ as they are, or --overwrite to replace them."
      : dryRun
        ? "Nothing was written."
        : `Wrote ${counted(written.length, "file")}.${different.length > 0 && keep ? " With your own versions, it may run differently." : ""}`;
    return {
      failed: isBlocked,
      json: {
        scenario: bundle.scenario,
        files: arrivals.map((arrival) => ({
          file: arrival.target,
          status: arrival.status,
          written: written.includes(arrival),
        })),
        missingTypes: types,
      },
      lines: [
        ...[...fresh, ...different].map(({ status, target }) => `${status.padEnd(11)}${target}`),
        ...(types.length > 0
          ? [
              `warning: It needs node types that the project does not have: ${types.map(quote).join(", ")}. Ask for their code.`,
            ]
          : []),
        `${quote(bundle.scenario)}: ${fresh.length} new, ${those("same").length} the same, ${different.length} different. ${outcome}`,
      ],
    };
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(`It cannot be unpacked into ${JSON.stringify(out)}: ${diskCause(error)}.`);
  }
}
