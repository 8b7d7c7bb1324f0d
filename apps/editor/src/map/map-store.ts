import type { DocumentKey, Project, Size, Spot } from "@rehearse/bt-core";
import type { Box } from "@rehearse/gameplay";
import { useMemo } from "react";
import { create } from "zustand";
import { readStored, writeStored } from "../state/browser-storage.ts";
import { currentProject, useProject } from "../state/project-store.ts";
import { useView } from "../state/view-store.ts";
import type { Camera } from "../ui/plane-camera.ts";
import { cameraOn } from "./model/camera.ts";
import type { Edit } from "./model/edits.ts";
import { extentOfScene, hasMap, readScene, type Scene, thingsWith } from "./model/scene.ts";
import type { Guides } from "./model/snapping.ts";
import type { Thing } from "./model/things.ts";
import { TOOLS, type Tool, type ToolOptions } from "./model/tools.ts";

export const SURFACE = ".map-surface";

/** An edit that is still under the hand. Only the map shows it, since the game would bake a navmesh for every step. */
export interface Draft extends Edit {
  /** Finishes "Undo …". */
  readonly label: string;
  readonly gesture?: unknown;
  readonly guides?: Guides;
  /** Shown by the pointer. */
  readonly readout?: { readonly text: string; readonly at: Spot };
}

export interface MapState extends ToolOptions {
  readonly tool: Tool;
  readonly draft: Draft | undefined;
  readonly marquee: Box | undefined;
  /** The id of the thing that a click would select. */
  readonly hovered: string | undefined;
  /** Where a tool would begin to draw. */
  readonly aim: Spot | undefined;
  /** The ends of the path that is being tried. */
  readonly ends: readonly (Spot & { readonly z: number })[];
  readonly pane: Size;
  /** A map without one is fitted to the pane. */
  readonly cameras: ReadonlyMap<DocumentKey, Camera>;
  readonly aspects: ReadonlyMap<string, number>;
}

/** What holds whenever a map is opened. */
export const AT_REST = {
  tool: TOOLS.select,
  draft: undefined,
  marquee: undefined,
  hovered: undefined,
  aim: undefined,
  ends: [],
  elevation: 0,
  spawner: "",
} satisfies Partial<MapState>;

export const useMap = create<MapState>(() => ({
  ...AT_REST,
  actor: "",
  pane: { width: 0, height: 0 },
  cameras: new Map(),
  aspects: new Map(),
}));

interface Settings {
  /** In metres. At 0 there is none. */
  readonly grid: number;
  readonly navmesh: boolean;
  /** Each kind opens as it was last shown. */
  readonly levelForm: boolean;
  readonly scenarioForm: boolean;
  /** Scenarios open as timelines, whatever `scenarioForm` says. */
  readonly timeline: boolean;
}

const DEFAULTS: Settings = { grid: 0.5, navmesh: true, levelForm: false, scenarioForm: false, timeline: false };

const useSettings = create<Partial<Settings>>(() => ({}));

export function setting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return useSettings.getState()[name] ?? readStored<Settings[Name]>(`map:${name}`) ?? DEFAULTS[name];
}

export function useSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return useSettings(() => setting(name));
}

export function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  writeStored(`map:${name}`, value);
  useSettings.setState({ [name]: value });
}

let latest: { project: Project; aspects: MapState["aspects"]; scene: Scene } | undefined;

function sceneOf(project: Project, key: DocumentKey, aspects: MapState["aspects"]): Scene {
  if (latest?.project !== project || latest.scene.key !== key || latest.aspects !== aspects)
    latest = { project, aspects, scene: readScene(project, key, aspects) };
  return latest.scene;
}

/** The open map as its document has it, without the draft. */
export function openScene(): Scene | undefined {
  const { open } = useView.getState();
  const project = currentProject();
  if (open === undefined || !hasMap(open) || !project.documents.has(open)) return undefined;
  return sceneOf(project, open, useMap.getState().aspects);
}

export function useScene(key: DocumentKey): Scene {
  const project = useProject((state) => state.project);
  const aspects = useMap((map) => map.aspects);
  return sceneOf(project, key, aspects);
}

/** The scene with the draft in it. */
export function useDrafted(scene: Scene): Scene {
  const content = useMap((map) => map.draft?.content);
  return useMemo(() => (content ? scene.showing(content) : scene), [scene, content]);
}

export function formSettingOf(isScenario: boolean): "levelForm" | "scenarioForm" {
  return isScenario ? "scenarioForm" : "levelForm";
}

/** Whether the open document is shown as a map. */
export function useMapIsOpen(): boolean {
  const open = useView((view) => view.open);
  const exists = useProject(({ project }) => open !== undefined && project.documents.has(open));
  const isTimeline = useTimelineIsOpen();
  return (
    !useSetting(formSettingOf(open?.startsWith("scenario:") === true)) && !isTimeline && exists && hasMap(open ?? "")
  );
}

export function useTimelineIsOpen(): boolean {
  const isScenario = useView(({ open }) => open?.startsWith("scenario:") === true);
  return useSetting("timeline") && isScenario;
}

export function selectedIn(scene: Scene): Thing[] {
  return thingsWith(scene, useView.getState().selection);
}

export function cameraFor(scene: Scene): Camera {
  const { cameras, pane } = useMap.getState();
  return cameras.get(scene.key) ?? cameraOn(extentOfScene(scene), pane);
}

/** Undefined fits the map to the pane, from now on. */
export function setCamera({ key }: Scene, camera: Camera | undefined): void {
  const cameras = new Map(useMap.getState().cameras);
  if (camera) cameras.set(key, camera);
  else cameras.delete(key);
  useMap.setState({ cameras });
}

export function noteAspect(image: string, aspect: number): void {
  const { aspects } = useMap.getState();
  if (aspects.get(image) !== aspect) useMap.setState({ aspects: new Map(aspects).set(image, aspect) });
}

export function focusMap(): void {
  document.querySelector<HTMLElement>(SURFACE)?.focus({ preventScroll: true });
}
