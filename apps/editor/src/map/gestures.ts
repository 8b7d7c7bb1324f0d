// What a press of the button begins. A gesture shows drafts while it lasts, and changes the document once, at its end.

import { distance, RADIANS_PER_DEGREE, type Spot } from "@rehearse/bt-core";
import { boxOf } from "@rehearse/gameplay";
import { useView } from "../state/view-store.ts";
import { draftOfStroke, finishDrawing, labelFor, landDraft, select, showDraft } from "./map-actions.ts";
import { cameraFor, type Draft, selectedIn, setCamera, setting, useMap } from "./map-store.ts";
import { move, reshape } from "./model/edits.ts";
import { bearing, outlineOf, poseOfBox, shortNumber } from "./model/geometry.ts";
import { type Handle, handlesOf, resizeHandles, sizeInWords } from "./model/handles.ts";
import { heightAfterMove, topAt } from "./model/heights.ts";
import { insertPoint, middlesOf, railsAmong } from "./model/rail-edits.ts";
import { isLevel, type Scene, stackAt, thingsIn, thingsWith } from "./model/scene.ts";
import { type Magnet, magnetOf, NO_MAGNET, type Snapped, snapShift, snapSpot } from "./model/snapping.ts";
import { changedNumbers, withEntries } from "./model/stored.ts";
import { LAYER, type Thing } from "./model/things.ts";
import { TOOLS, type Tool } from "./model/tools.ts";

export interface Pointer {
  /** In the pane. */
  readonly pixel: Spot;
  /** On the ground. */
  readonly at: Spot;
  readonly shift: boolean;
  /** The key that suspends snapping is held. */
  readonly free: boolean;
}

export interface Gesture {
  /** Not called until the pointer has gone further than a click does. */
  readonly move?: (pointer: Pointer) => void;
  readonly end?: (dragged: boolean) => void;
}

function magnets(scene: Scene, dragged: readonly Thing[] = []): (pointer: Pointer) => Magnet {
  const ids = dragged.map(({ id }) => id);
  const magnet = magnetOf(scene, setting("grid"), cameraFor(scene).zoom, ids);
  return ({ free }) => (free ? NO_MAGNET : magnet);
}

export function snapped(scene: Scene, pointer: Pointer): Snapped {
  return snapSpot(magnets(scene)(pointer), pointer.at);
}

export function panning(scene: Scene, start: Pointer): Gesture {
  const camera = cameraFor(scene);
  return {
    move: ({ pixel }) =>
      setCamera(scene, { ...camera, x: camera.x + pixel.x - start.pixel.x, y: camera.y + pixel.y - start.pixel.y }),
  };
}

const HEADING_STEP = 15;

function drawing(scene: Scene, tool: Tool, start: Pointer): Gesture {
  const from = snapped(scene, start);
  const aims = tool.kind?.shape === "spot" && tool.kind.turns;
  const aimed = ({ at, free }: Pointer): Snapped => {
    const step = free ? 1 : HEADING_STEP;
    const radians = Math.round(bearing(from, at) / step) * step * RADIANS_PER_DEGREE;
    return { x: from.x + Math.cos(radians), y: from.y + Math.sin(radians), guides: {} };
  };
  return {
    move(pointer) {
      const to = aims ? aimed(pointer) : snapped(scene, pointer);
      const draft = draftOfStroke(scene, tool, { from, to, slanted: pointer.shift });
      const [thing] = draft ? thingsWith(scene.showing(draft.content), draft.selection ?? []) : [];
      if (!draft || !thing) return;
      const { kind, pose } = thing;
      const text = kind.shape === "plot" ? sizeInWords(pose) : aims ? `${pose.angle}°` : placeInWords(pose);
      showDraft({ ...draft, guides: to.guides, readout: { text, at: pointer.at } });
    },
    end: () =>
      finishDrawing(useMap.getState().draft ?? draftOfStroke(scene, tool, { from, to: from, slanted: start.shift })),
  };
}

function placeInWords({ x, y }: Spot): string {
  return `${shortNumber(x)}, ${shortNumber(y)}`;
}

function tryingPath(scene: Scene, start: Pointer): Gesture {
  const standingAt = ({ at }: Pointer) => ({ ...at, z: topAt(scene.level, at) });
  const { ends } = useMap.getState();
  const [from = standingAt(start)] = ends.length === 1 ? ends : [];
  useMap.setState({ ends: ends.length === 1 ? [from, standingAt(start)] : [from] });
  return { move: (pointer) => useMap.setState({ ends: [from, standingAt(pointer)] }) };
}

function moving(scene: Scene, things: readonly Thing[], start: Pointer): Gesture {
  const magnetFor = magnets(scene, isLevel(scene) ? things : []);
  const box = boxOf(things.flatMap(({ kind, pose }) => (kind.shape === "plot" ? outlineOf(pose) : [pose])));
  return {
    move(pointer) {
      const wanted = { x: pointer.at.x - start.at.x, y: pointer.at.y - start.at.y };
      const { guides, ...by } = snapShift(magnetFor(pointer), box, wanted);
      const held = pointer.shift ? (Math.abs(wanted.x) < Math.abs(wanted.y) ? "x" : "y") : "";
      const shift = { x: held === "x" ? 0 : by.x, y: held === "y" ? 0 : by.y };
      showDraft({
        ...move(scene, things, shift),
        label: labelFor("move", things),
        guides: { ...guides, [held]: undefined },
        readout: { text: placeInWords({ x: box.left + shift.x, y: box.top + shift.y }), at: pointer.at },
      });
    },
  };
}

function boxing(scene: Scene, kept: readonly Thing[], start: Pointer): Gesture {
  return {
    move({ at }) {
      const marquee = boxOf([start.at, at]);
      useMap.setState({ marquee });
      const caught = new Set([...kept, ...thingsIn(scene, marquee)]);
      const { selection } = useView.getState();
      if (String(selection) !== String([...caught].map(({ id }) => id))) select([...caught]);
    },
  };
}

/** A rail counts as large even when it is straight, so that its points can be picked off it. */
const areaOf = ({ body, rail }: Thing): number => body.width * body.height + (rail ? 1 : 0);

/** A floor under all of the level leaves no empty spot to begin a box on, so it is dragged only once it is selected. */
function isBackdrop(scene: Scene, thing: Thing): boolean {
  const { width, height } = poseOfBox(scene.level.bounds);
  return thing.layer === LAYER.floor && areaOf(thing) >= 0.9 * width * height;
}

/** The topmost thing, or a selected one below it, unless the topmost is so small that it must have been aimed at. */
export function grabbedOf(stack: readonly Thing[], selected: readonly Thing[]): Thing | undefined {
  const [top] = stack;
  const chosen = stack.find((thing) => selected.includes(thing));
  return top && chosen && areaOf(top) >= areaOf(chosen) / 2 ? chosen : top;
}

let lastClick: Spot | undefined;

function selecting(scene: Scene, start: Pointer): Gesture {
  const stack = stackAt(scene, start.at, cameraFor(scene).zoom);
  const selected = selectedIn(scene);
  const grabbed = grabbedOf(stack, selected);
  const isHeld = grabbed !== undefined && selected.includes(grabbed);
  const drags = grabbed && (isHeld || !(start.shift || isBackdrop(scene, grabbed)));
  const things = isHeld || !grabbed ? selected : [grabbed];
  const drag = drags ? moving(scene, things, start) : boxing(scene, start.shift ? selected : [], start);
  if (drags && !isHeld) select(things);
  const click = (): Thing[] => {
    if (start.shift)
      return isHeld ? selected.filter((thing) => thing !== grabbed) : [...selected, ...stack.slice(0, 1)];
    // Another click on the same spot reaches the next thing down.
    const isAgain = lastClick && distance(lastClick, start.pixel) < 4 && selected.length === 1;
    const next = isAgain ? (stack.indexOf(selected[0] as Thing) + 1) % stack.length : 0;
    return stack.slice(next, next + 1);
  };
  return {
    move: drag.move,
    end(dragged) {
      if (dragged) landDraft();
      else select(click());
      lastClick = dragged || start.shift ? undefined : start.pixel;
    },
  };
}

/** The right and bottom edges of a level, which give its size. */
export function levelHandles(scene: Scene): Handle[] {
  if (!isLevel(scene) || scene.level.mesh) return [];
  return resizeHandles(poseOfBox(scene.level.bounds), Infinity)
    .filter(({ name }) => /^(right|bottom|bottom right)$/.test(name))
    .map((handle) => ({ ...handle, name: `level ${handle.name}` }));
}

/** The handle keeps its distance from the pointer, so nothing jumps as it is taken. */
function carried(handle: Handle, start: Pointer, { at }: Pointer): Spot {
  return { x: handle.at.x + at.x - start.at.x, y: handle.at.y + at.y - start.at.y };
}

function sizingLevel(scene: Scene, handle: Handle, start: Pointer): Gesture {
  const magnetFor = magnets(scene);
  const before = poseOfBox(scene.level.bounds);
  return {
    move(pointer) {
      const { pose, guides } = handle.drag(carried(handle, start, pointer), magnetFor(pointer));
      const size = { width: Math.max(1, pose.width), height: Math.max(1, pose.height) };
      const content = withEntries(scene.content, changedNumbers<"width" | "height">(before, size));
      const readout = { text: sizeInWords({ ...pose, ...size }), at: pointer.at };
      showDraft({ content, label: "resize the level", guides, readout });
    },
    end: landDraft,
  };
}

/** The spots at which a point can be added to the selected rails, by the names of their handles. */
export function middleHandles(
  scene: Scene,
  selected: readonly Thing[],
): (ReturnType<typeof middlesOf>[number] & { name: string; rail: Thing })[] {
  const rails = isLevel(scene) ? railsAmong(scene, selected) : [];
  return rails.flatMap((rail) =>
    middlesOf(rail).map((middle) => ({ ...middle, rail, name: `${rail.name} before ${middle.index + 1}` })),
  );
}

function addingPoint(scene: Scene, { rail, index, at }: ReturnType<typeof middleHandles>[number]): Gesture {
  const draftAt = (place: typeof at): Draft => ({
    ...insertPoint(scene.content, rail.path, index, place),
    label: "add a point",
  });
  return {
    move(pointer) {
      const { guides, ...to } = snapped(scene, pointer);
      const z = heightAfterMove(scene.level, { ...rail.pose, ...at }, to);
      showDraft({ ...draftAt({ ...to, z }), guides, readout: { text: placeInWords(to), at: pointer.at } });
    },
    end(dragged) {
      if (!dragged) showDraft(draftAt(at));
      landDraft();
    },
  };
}

function handling(scene: Scene, name: string, start: Pointer): Gesture | undefined {
  const middle = middleHandles(scene, selectedIn(scene)).find((handle) => handle.name === name);
  if (middle) return addingPoint(scene, middle);
  const ofLevel = levelHandles(scene).find((handle) => handle.name === name);
  if (ofLevel) return sizingLevel(scene, ofLevel, start);
  const [thing] = selectedIn(scene);
  const handle = thing && handlesOf(thing, cameraFor(scene).zoom).find((each) => each.name === name);
  if (!thing || !handle) return undefined;
  const magnetFor = magnets(scene, [thing]);
  return {
    move(pointer) {
      const { pose, guides, readout } = handle.drag(carried(handle, start, pointer), magnetFor(pointer));
      const label = labelFor(name === "turn" ? "turn" : "resize", [thing]);
      showDraft({ ...reshape(scene, [thing], () => pose), label, guides, readout: { text: readout, at: pointer.at } });
    },
    end: landDraft,
  };
}

/** `handle` names the one that was pressed. */
export function beginGesture(scene: Scene, start: Pointer, handle: string | undefined): Gesture {
  const { tool } = useMap.getState();
  if (tool === TOOLS.hand) return panning(scene, start);
  if (tool === TOOLS.path) return tryingPath(scene, start);
  if (tool.draw) return drawing(scene, tool, start);
  return (handle !== undefined && handling(scene, handle, start)) || selecting(scene, start);
}
