import { constants, copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { folded, nameIn, quote } from "@rehearse/bt-core";
import { BUILDS } from "../project/builds.ts";
import { openFolder } from "../project/load.ts";
import { diskCause, Refusal } from "../terminal/refusal.ts";
import { type Report, shellWord } from "../terminal/report.ts";

const STARTER = join(BUILDS, "cli/starter");

export function init(directory: string): Report {
  const files = readdirSync(STARTER).sort();
  // An id must be unique in the whole project, in whatever folder its file lies.
  const held = existsSync(directory) ? openFolder(directory).list().paths : [];
  const taken = held.find((path) => files.includes(folded(nameIn(path))));
  if (taken !== undefined)
    throw new Refusal(
      `${JSON.stringify(directory)} already has ${quote(taken)}, so nothing was written. Give a new folder.`,
    );
  try {
    mkdirSync(directory, { recursive: true });
    for (const file of files) copyFileSync(join(STARTER, file), join(directory, file), constants.COPYFILE_EXCL);
  } catch (error) {
    throw new Refusal(`A project cannot be started in ${JSON.stringify(directory)}: ${diskCause(error)}.`);
  }
  return {
    failed: false,
    json: { files },
    lines: [
      `Started a project in ${directory}.`,
      "",
      `  rehearse dev ${shellWord(directory)}    opens it in the editor`,
      `  rehearse test ${shellWord(directory)}   runs its tests`,
    ],
  };
}
