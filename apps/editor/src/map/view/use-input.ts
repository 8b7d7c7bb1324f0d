// Turns the browser's events on the map's surface into gestures and actions.

import { distance, type Spot, sameJson, splitKey } from "@rehearse/bt-core";
import { type RefObject, useEffect } from "react";
import { watchClipboard } from "../../commands/clipboard.ts";
import { chordOf } from "../../commands/commands.ts";
import { useDraggedDocument } from "../../documents/dragged-document.ts";
import { useProject } from "../../state/project-store.ts";
import { notify } from "../../state/toasts.ts";
import { pixelOf, readWheel } from "../../ui/plane.ts";
import { toGround } from "../../ui/plane-camera.ts";
import { beginGesture, type Gesture, grabbedOf, type Pointer, panning, snapped } from "../gestures.ts";
import {
  draftOfStroke,
  finishDrawing,
  landDraft,
  MAP_CLIPPER,
  nudge,
  select,
  showDraft,
  toolOptions,
} from "../map-actions.ts";
import { EDITING, NUDGE_KEYS } from "../map-commands.ts";
import { cameraFor, type Draft, openScene, SURFACE, selectedIn, setCamera, useMap } from "../map-store.ts";
import { zoomedAt } from "../model/camera.ts";
import { SIDES } from "../model/heights.ts";
import { type Scene, stackAt } from "../model/scene.ts";
import { TOOLS, toolsFor } from "../model/tools.ts";

/** A press that moves fewer pixels than this is a click. */
const CLICK_PIXELS = 4;

const STEPS_WITH_SHIFT = 5;

type Modifiers = Pick<MouseEvent, "shiftKey" | "ctrlKey" | "metaKey">;

function pointerAt(scene: Scene, pixel: Spot, { shiftKey, ctrlKey, metaKey }: Modifiers): Pointer {
  return { pixel, at: toGround(cameraFor(scene), pixel), shift: shiftKey, free: ctrlKey || metaKey };
}

function hover(scene: Scene, pointer: Pointer): void {
  const { tool, hovered, aim } = useMap.getState();
  const stack = tool === TOOLS.select ? stackAt(scene, pointer.at, cameraFor(scene).zoom) : [];
  const next = { hovered: stack[0]?.id, aim: tool.draw && snapped(scene, pointer) };
  if (next.hovered !== hovered || next.aim?.x !== aim?.x || next.aim?.y !== aim?.y) useMap.setState(next);
}

function watchPointer(surface: HTMLElement, signal: AbortSignal): void {
  let held: { gesture: Gesture; scene: Scene; start: Spot; pixel: Spot; dragged: boolean } | undefined;
  const release = (): void => {
    held = undefined;
    useMap.setState({ draft: undefined, marquee: undefined });
  };
  const follow = (pixel: Spot, modifiers: Modifiers): void => {
    if (!held) return;
    held.pixel = pixel;
    held.dragged ||= distance(held.start, pixel) >= CLICK_PIXELS;
    if (held.dragged) held.gesture.move?.(pointerAt(held.scene, pixel, modifiers));
  };
  const onDown = (event: PointerEvent): void => {
    if (held) return;
    landDraft();
    // A field hands in its text as it loses the focus, and the gesture has to build on that.
    surface.focus({ preventScroll: true });
    const scene = openScene();
    if (!scene) return;
    const pointer = pointerAt(scene, pixelOf(surface, event), event);
    if (event.button === 2) {
      const grabbed = grabbedOf(stackAt(scene, pointer.at, cameraFor(scene).zoom), selectedIn(scene));
      if (!grabbed || !selectedIn(scene).includes(grabbed)) select(grabbed ? [grabbed] : []);
      return;
    }
    // From here on the view stays put, however the edit changes what would fit.
    setCamera(scene, cameraFor(scene));
    const handle = (event.target as Element).closest("[data-handle]")?.getAttribute("data-handle") ?? undefined;
    const pans = event.button === 1 || surface.hasAttribute("data-space");
    const gesture = pans ? panning(scene, pointer) : beginGesture(scene, pointer, handle);
    held = { gesture, scene, start: pointer.pixel, pixel: pointer.pixel, dragged: false };
    useMap.setState({ hovered: undefined, aim: undefined });
    surface.setPointerCapture(event.pointerId);
  };
  const onMove = (event: PointerEvent): void => {
    const scene = openScene();
    if (held) follow(pixelOf(surface, event), event);
    else if (scene) hover(scene, pointerAt(scene, pixelOf(surface, event), event));
  };
  const onUp = (): void => {
    const ended = held;
    if (!ended) return;
    held = undefined;
    ended.gesture.end?.(ended.dragged);
    release();
  };
  // During a gesture the keys are its own: Escape gives it up, and a modifier takes effect at once.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === " ") surface.toggleAttribute("data-space", event.type === "keydown" && event.target === surface);
    if (!held) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") release();
    else follow(held.pixel, event);
  };
  const onWheel = (event: WheelEvent): void => {
    const scene = openScene();
    if (!scene) return;
    event.preventDefault();
    const camera = cameraFor(scene);
    const { x, y, factor } = readWheel(event);
    if (factor) setCamera(scene, zoomedAt(camera, pixelOf(surface, event), factor));
    else setCamera(scene, { ...camera, x: camera.x - x, y: camera.y - y });
    follow(pixelOf(surface, event), event);
  };
  surface.addEventListener("pointerdown", onDown, { signal });
  surface.addEventListener("pointermove", onMove, { signal });
  surface.addEventListener("pointerup", onUp, { signal });
  for (const type of ["pointercancel", "contextmenu"]) surface.addEventListener(type, release, { signal });
  surface.addEventListener("pointerleave", () => useMap.setState({ hovered: undefined, aim: undefined }), { signal });
  surface.addEventListener("blur", () => surface.removeAttribute("data-space"), { signal });
  surface.addEventListener("wheel", onWheel, { signal, passive: false });
  addEventListener("keydown", onKey, { signal, capture: true });
  addEventListener("keyup", onKey, { signal, capture: true });
  // A draft builds on the document as it was, and would overwrite what has come from the disk since.
  const stop = useProject.subscribe(({ project }, before) => {
    const key = openScene()?.key ?? "";
    if (!sameJson(project.inherited(key), before.project.inherited(key))) release();
  });
  signal.addEventListener("abort", stop);
}

function hasFocus(): boolean {
  const { activeElement, body } = document;
  return activeElement === body || Boolean(activeElement?.closest(`${EDITING}, .document-row`));
}

function landNudge(): void {
  if (useMap.getState().draft?.gesture) landDraft();
}

function watchKeys(surface: HTMLElement, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const scene = openScene();
    const [, side] = [...NUDGE_KEYS].find(([key]) => chordOf(event).replace("Shift+", "") === key) ?? [];
    if (!scene || !side || selectedIn(scene).length === 0) return;
    event.preventDefault();
    const steps = event.shiftKey ? STEPS_WITH_SHIFT : 1;
    nudge(scene, { x: SIDES[side].x * steps, y: SIDES[side].y * steps });
    for (const type of ["keyup", "blur"]) addEventListener(type, landNudge, { signal, once: true });
  };
  surface.addEventListener("keydown", onKeyDown, { signal });
  watchClipboard(MAP_CLIPPER, SURFACE, hasFocus, signal);
}

/** An actor from the document list becomes a spawn. */
function watchDrops(surface: HTMLElement, signal: AbortSignal): void {
  const spawnAt = (event: DragEvent): Draft | undefined => {
    const scene = openScene();
    const { kind, id } = splitKey(useDraggedDocument.getState().key ?? "");
    if (!scene || kind !== "actor") return undefined;
    event.preventDefault();
    if (!toolsFor(scene).includes(TOOLS.spawn)) {
      if (event.type === "drop") notify(`A level has no spawns. Open a scenario, and drop "${id}" on its map.`);
      return undefined;
    }
    const spot = snapped(scene, pointerAt(scene, pixelOf(surface, event), event));
    return draftOfStroke(scene, TOOLS.spawn, { from: spot, to: spot }, { ...toolOptions(), actor: id });
  };
  const onDrop = (event: DragEvent): void => {
    const draft = spawnAt(event);
    if (!draft) return;
    finishDrawing(draft);
    surface.focus({ preventScroll: true });
  };
  surface.addEventListener("dragover", (event) => showDraft(spawnAt(event)), { signal });
  surface.addEventListener("dragleave", () => showDraft(undefined), { signal });
  surface.addEventListener("drop", onDrop, { signal });
}

export function useInput(surface: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const watch of [watchPointer, watchKeys, watchDrops]) {
      if (surface.current) watch(surface.current, listening.signal);
    }
    return () => listening.abort();
  }, [surface]);
}
