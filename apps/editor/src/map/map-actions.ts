import { type JsonPath, type Spot, splitKey } from "@rehearse/bt-core";
import type { Clipper } from "../commands/clipboard.ts";
import { startsWith } from "../fields/model/slot.ts";
import { commit } from "../state/history.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { selectNodes, useView } from "../state/view-store.ts";
import { cameraFor, type Draft, openScene, selectedIn, setCamera, setting, useMap } from "./map-store.ts";
import { cameraShowing } from "./model/camera.ts";
import { withLoadsCarried } from "./model/carrying.ts";
import { copyAsText, paste } from "./model/clips.ts";
import { documentWith, type Edit, move, remove, reshape } from "./model/edits.ts";
import { pointBefore, selectedEnd } from "./model/rail-edits.ts";
import { boundsOfThings, type Scene } from "./model/scene.ts";
import { idOf, recordPathOf, type Thing } from "./model/things.ts";
import { type Stroke, spawnerChoices, TOOLS, type Tool, type ToolOptions } from "./model/tools.ts";

/** Makes an edit of the open map as one undo step. */
export function perform(label: string, { content, selection }: Edit, gesture?: unknown): void {
  const scene = openScene();
  const project = currentProject();
  const document = scene && project.documents.get(scene.key);
  if (!document) return;
  const base = project.baseOf(scene.key);
  const edited = documentWith(document, scene.content, content, base === undefined ? {} : project.inherited(base));
  commit(label, new Map([[scene.key, edited]]), { gesture });
  if (selection) selectNodes(selection);
}

export function showDraft(draft: Draft | undefined): void {
  useMap.setState({ draft });
}

export function landDraft(): void {
  const { draft } = useMap.getState();
  if (!draft) return;
  showDraft(undefined);
  perform(draft.label, draft, draft.gesture);
}

/** For an undo label, such as "move a wall". */
export function labelFor(verb: string, things: readonly Thing[]): string {
  return `${verb} ${things.length === 1 ? `a ${things[0]?.kind.name}` : `${things.length} things`}`;
}

export function select(things: readonly Thing[]): void {
  selectNodes(things.map(({ id }) => id));
}

export function bringIntoView(scene: Scene, things: readonly Thing[]): void {
  if (things.length === 0) return;
  const camera = cameraFor(scene);
  const next = cameraShowing(boundsOfThings(things), camera, useMap.getState().pane);
  if (next !== camera) setCamera(scene, next);
}

/** The thing that a path into the document speaks of. */
export function thingAt({ things }: Scene, path: JsonPath): Thing | undefined {
  return (
    things.find((thing) => startsWith(path, thing.path)) ??
    things.find((thing) => startsWith(path, recordPathOf(thing)))
  );
}

export function actorIds(): string[] {
  return [...currentProject().documents.keys()]
    .map(splitKey)
    .flatMap(({ kind, id }) => (kind === "actor" ? [id] : []))
    .sort();
}

/** The options as they are set, with the first actor standing in for one that is not there. */
export function toolOptions(): ToolOptions {
  const { elevation, actor, spawner } = useMap.getState();
  const actors = actorIds();
  return { elevation, spawner, actor: actors.includes(actor) ? actor : (actors[0] ?? "") };
}

/** A new place joins the spawner that is selected. */
export function chooseTool(tool: Tool): void {
  const scene = openScene();
  // A rail that was being drawn is finished, so that the tool next starts another.
  const end = scene && useMap.getState().tool === TOOLS.rail && selectedEnd(scene, useView.getState().selection);
  if (end) select([end.thing]);
  const record = scene && selectedIn(scene).map((thing) => idOf(recordPathOf(thing)))[0];
  const spawner = (scene && spawnerChoices(scene.content).find(({ id }) => id === record)?.id) ?? "";
  useMap.setState({ tool, spawner, draft: undefined, hovered: undefined, aim: undefined, ends: [] });
}

export function draftOfStroke(scene: Scene, tool: Tool, stroke: Stroke, options = toolOptions()): Draft | undefined {
  const edit = tool.draw?.(scene, stroke, { ...options, selection: useView.getState().selection });
  return edit && { ...edit, label: tool === TOOLS.rail ? "draw a rail" : `add a ${tool.title.toLowerCase()}` };
}

/** Adds what a tool has drawn, and goes back to selecting unless the tool goes on. */
export function finishDrawing(draft: Draft | undefined): void {
  if (!draft?.goesOn) chooseTool(TOOLS.select);
  if (draft) perform(draft.label, draft);
}

/** How far a key moves things, and how far a copy lies from its original. */
function stepSize(): number {
  return setting("grid") || 0.1;
}

export function besideStep(): Spot {
  const step = Math.max(stepSize(), 0.5);
  return { x: step, y: step };
}

let nudging = { ids: "" };

/** It lands when the key is let go. Nudges of one selection that follow each other are one undo step. */
export function nudge(scene: Scene, way: Spot): void {
  const { draft } = useMap.getState();
  const shown = draft ? scene.showing(draft.content) : scene;
  const things = selectedIn(shown);
  const ids = String(things.map(({ id }) => id));
  if (nudging.ids !== ids) nudging = { ids };
  const edit = move(shown, things, { x: way.x * stepSize(), y: way.y * stepSize() });
  showDraft({ ...edit, label: labelFor("move", things), gesture: nudging });
}

export const ELEVATION_STEP = 0.5;

export function elevate(scene: Scene, height: (z: number) => number, gesture?: unknown): void {
  const things = selectedIn(scene);
  const edit = reshape(scene, things, ({ pose }) => ({ ...pose, z: height(pose.z) }));
  perform(labelFor("change the elevation of", things), { content: withLoadsCarried(scene, edit.content) }, gesture);
}

function selectionAsText(): string | undefined {
  const scene = openScene();
  return scene && selectedIn(scene).length > 0 ? copyAsText(scene, selectedIn(scene)) : undefined;
}

export function removeSelected(verb: string): void {
  const scene = openScene();
  if (!scene) return;
  const things = selectedIn(scene);
  perform(labelFor(verb, things), { ...remove(scene, things), selection: pointBefore(scene, things) });
}

function pasteText(text: string): void {
  const scene = openScene();
  const edit = scene && paste(scene, text, besideStep());
  if (typeof edit === "string") notify(edit, "warning");
  if (typeof edit !== "object") return;
  perform("paste", edit);
  const grown = openScene();
  if (grown) bringIntoView(grown, selectedIn(grown));
}

export const MAP_CLIPPER: Clipper = { selectionAsText, removeCut: () => removeSelected("cut"), pasteText };
