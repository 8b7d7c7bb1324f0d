import { type Document, type DocumentKey, documentKey, FORMAT, splitKey } from "@rehearse/bt-core";
import { askForId } from "../documents/document-actions.ts";
import { freeId, pathBeside } from "../documents/naming.ts";
import { startScenario } from "../game/link.ts";
import { commit } from "../state/history.ts";
import { currentProject } from "../state/project-store.ts";
import { openDocument } from "../state/view-store.ts";

export const MAKE_LEVEL = "Make a level of it";
export const PLAY_LEVEL = "Make a level of it, and play there";

export function askForLevelId(mesh: DocumentKey): Promise<string | undefined> {
  return askForId("New level", "level", freeId(currentProject(), "level", splitKey(mesh).id), "Create");
}

/** With `play`, it also makes an empty scenario on the level, and starts that. */
export function makeLevel(id: string, mesh: DocumentKey, play: boolean): void {
  const level = { format: FORMAT, kind: "level", id, mesh: splitKey(mesh).id };
  const scenario = { format: FORMAT, kind: "scenario", id: freeId(currentProject(), "scenario", id), level: id };
  const made: Document[] = play ? [level, scenario] : [level];
  commit(`create ${id}`, new Map(made.map((each) => [documentKey(each), each])), {
    paths: made.map((each) => [documentKey(each), pathBeside(mesh, each)] as const),
  });
  openDocument(documentKey(play ? scenario : level));
  if (play) startScenario(scenario.id);
}
