import { type Spot, valueAt } from "@rehearse/bt-core";
import { askBrowserTo } from "../commands/clipboard.ts";
import { type Command, shownOnly } from "../commands/commands.ts";
import { notify } from "../state/toasts.ts";
import { openDocument, useView } from "../state/view-store.ts";
import { toGround } from "../ui/plane-camera.ts";
import {
  besideStep,
  chooseTool,
  draftOfStroke,
  ELEVATION_STEP,
  elevate,
  finishDrawing,
  labelFor,
  landDraft,
  MAP_CLIPPER,
  nudge,
  perform,
  removeSelected,
  select,
} from "./map-actions.ts";
import {
  cameraFor,
  changeSetting,
  focusMap,
  openScene,
  SURFACE,
  selectedIn,
  setCamera,
  setting,
  useMap,
} from "./map-store.ts";
import { zoomedAt } from "./model/camera.ts";
import { duplicate } from "./model/clips.ts";
import { joinFloors, makePlayer, reorder, reshape } from "./model/edits.ts";
import { wrapped } from "./model/geometry.ts";
import { SIDES } from "./model/heights.ts";
import {
  insertPoint,
  linkEnd,
  middlesOf,
  putOnRails,
  type RailEnd,
  type RailThing,
  railsAmong,
  selectedEnd,
  toggleLoop,
} from "./model/rail-edits.ts";
import { railPointKind, readRail } from "./model/rail-kinds.ts";
import { spawnKind } from "./model/scenario-kinds.ts";
import { isLevel, type Scene } from "./model/scene.ts";
import { magnetOf, snapSpot } from "./model/snapping.ts";
import { listAt, type Thing } from "./model/things.ts";
import { TOOLS, type Tool } from "./model/tools.ts";

type Act = (scene: Scene, selected: Thing[]) => unknown;

/** Where the keys that change the selection work. */
export const EDITING = `${SURFACE}, .map-bar button, .map-outline`;

/** A button has no use for letters, and keeps the focus after it has opened a document. */
const LOOKING = `${EDITING}, .view-switch, button:not([role])`;

function onMap(title: string, keys: readonly string[], act: Act, applies: Act = () => true, within = LOOKING): Command {
  const attempt = (action: Act): unknown => {
    const scene = openScene();
    return scene && applies(scene, selectedIn(scene)) && action(scene, selectedIn(scene));
  };
  const enabled = (): boolean => Boolean(attempt(() => true));
  return { title, group: "Map", keys, within, enabled, run: () => void attempt(act) };
}

function onThings(title: string, keys: string[], act: Act, fits: (thing: Thing) => unknown = () => true): Command {
  return onMap(title, keys, act, (_, things) => things.length > 0 && things.every(fits), EDITING);
}

function ordering(title: string, key: string, places: number): Command {
  const act: Act = (scene, things) => perform(labelFor("reorder", things), reorder(scene, things, places));
  return onThings(title, [key], act, ({ kind }) => !kind.isPart && kind !== spawnKind);
}

function turning(title: string, key: string, degrees: number): Command {
  const act: Act = (scene, things) => {
    const edit = reshape(scene, things, ({ pose }) => ({ ...pose, angle: wrapped(pose.angle + degrees) }));
    perform(labelFor("turn", things), edit);
  };
  return onThings(title, [key], act, ({ kind }) => kind.turns);
}

export const NUDGE_KEYS = new Map([
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
] as const);

const nudges = [...NUDGE_KEYS].map(([key, side]) =>
  shownOnly(
    onThings(`Nudge ${side}`, [key], (scene) => {
      nudge(scene, SIDES[side]);
      landDraft();
    }),
  ),
);

function middleOfPane(): Spot {
  const { width, height } = useMap.getState().pane;
  return { x: width / 2, y: height / 2 };
}

function zooming(title: string, key: string, factor: number): Command {
  return onMap(title, [key], (scene) => setCamera(scene, zoomedAt(cameraFor(scene), middleOfPane(), factor)));
}

function endSelectedIn(scene: Scene): RailEnd | undefined {
  return selectedEnd(scene, useView.getState().selection);
}

/** The one rail that the selection is, or belongs to. */
function railOf(scene: Scene, things: readonly Thing[]): RailThing | undefined {
  const [rail, other] = isLevel(scene) ? railsAmong(scene, things) : [];
  return other ? undefined : rail;
}

/** After the selected point, or before the last one of an open rail. */
function addPoint(scene: Scene, things: readonly Thing[]): void {
  const rail = railOf(scene, things);
  if (!rail) return;
  const middles = middlesOf(rail);
  const after = things[0]?.kind === railPointKind ? Number(things[0].path.at(-1)) : Infinity;
  const { index, at } = middles[after] ?? middles.at(-1) ?? { index: 1, at: { ...rail.pose, x: rail.pose.x + 2 } };
  perform("add a point", insertPoint(scene.content, rail.path, index, at));
}

function drawInMiddle(scene: Scene): void {
  if (useMap.getState().tool === TOOLS.rail && endSelectedIn(scene)) {
    chooseTool(TOOLS.select);
    return;
  }
  const camera = cameraFor(scene);
  const spot = snapSpot(magnetOf(scene, setting("grid"), camera.zoom), toGround(camera, middleOfPane()));
  finishDrawing(draftOfStroke(scene, useMap.getState().tool, { from: spot, to: spot }));
}

export function toolCommand(tool: Tool): Command {
  return onMap(tool === TOOLS.path ? tool.title : `${tool.title} tool`, [tool.key], () => {
    chooseTool(tool);
    focusMap();
  });
}

const isSelecting = (): boolean => useMap.getState().tool === TOOLS.select;

export const mapCommands = {
  drawInMiddle: onMap(
    "Draw in the middle of the view",
    ["Enter"],
    drawInMiddle,
    () => useMap.getState().tool.draw,
    SURFACE,
  ),
  cut: shownOnly(onThings("Cut", ["Mod+X"], () => askBrowserTo("cut", MAP_CLIPPER))),
  copy: shownOnly(onThings("Copy", ["Mod+C"], () => askBrowserTo("copy", MAP_CLIPPER))),
  paste: shownOnly(onMap("Paste", ["Mod+V"], () => askBrowserTo("paste", MAP_CLIPPER))),
  duplicate: onThings("Duplicate", ["Mod+D"], (scene, things) =>
    perform(labelFor("duplicate", things), duplicate(scene, things, besideStep())),
  ),
  remove: onThings("Delete", ["Delete", "Backspace"], () => removeSelected("delete")),
  raise: onThings("Raise", ["PageUp"], (scene) => elevate(scene, (z) => z + ELEVATION_STEP)),
  lower: onThings("Lower", ["PageDown"], (scene) => elevate(scene, (z) => z - ELEVATION_STEP)),
  turnLeft: turning("Turn left", ",", -15),
  turnRight: turning("Turn right", ".", 15),
  forward: ordering("Bring forward", "]", 1),
  backward: ordering("Send backward", "[", -1),
  toFront: ordering("Bring to front", "}", Infinity),
  toBack: ordering("Send to back", "{", -Infinity),
  joinFloors: onThings(
    "Fit the ramp to its floors",
    [],
    (scene, ramps) => perform(labelFor("fit", ramps), joinFloors(scene, ramps)),
    ({ slope }) => slope,
  ),
  addPoint: onMap("Add a point to the rail", ["+"], addPoint, railOf, EDITING),
  toggleLoop: onMap(
    "Close or open the loop",
    ["O"],
    (scene, things) => {
      const rail = railOf(scene, things);
      if (rail) perform(rail.rail.closed ? "open a loop" : "close a loop", toggleLoop(scene, rail));
    },
    railOf,
    EDITING,
  ),
  linkEnd: onMap(
    "Link this end to the nearest rail",
    ["J"],
    (scene) => {
      const end = endSelectedIn(scene);
      const edit = end && linkEnd(scene, end);
      if (!edit) return;
      perform("link a rail", edit);
      const { name, startLink, endLink, behaviour } = readRail(valueAt(edit.content, end.thing.path));
      notify(
        `${name} now ${end.isStart ? `starts on ${startLink}` : `ends on ${endLink}`}. Its behaviour is "${behaviour}".`,
      );
    },
    (scene) => endSelectedIn(scene) && listAt(scene.content, ["rails"]).length > 1,
    EDITING,
  ),
  putOnRail: onMap(
    "Put it on the nearest rail",
    [],
    (scene, spawns) => perform(labelFor("put on a rail", spawns), putOnRails(scene, spawns)),
    ({ level }, things) =>
      things.length > 0 && things.every(({ kind }) => kind === spawnKind) && level.things.some(({ rail }) => rail),
  ),
  makePlayer: onMap(
    "Make it the player",
    [],
    (scene, [spawn]) => spawn && perform("change the player", makePlayer(scene, spawn)),
    (_, [spawn, other]) => spawn?.kind === spawnKind && !spawn.isPlayer && !other,
  ),
  selectAll: onMap("Select everything", ["Mod+A"], ({ things }) => select(things)),
  selectNone: onMap(
    "Select nothing",
    ["Escape"],
    () => select([]),
    (_, things) => things.length > 0 && isSelecting(),
  ),
  putToolAway: onMap(
    "Put the tool away",
    ["Escape"],
    () => chooseTool(TOOLS.select),
    () => !isSelecting(),
  ),
  navmesh: onMap("Show the navmesh", ["N"], () => changeSetting("navmesh", !setting("navmesh"))),
  fit: onMap("Fit the map in view", ["Mod+0"], (scene) => setCamera(scene, undefined)),
  zoomIn: zooming("Zoom in", "Mod+=", 1.4),
  zoomOut: zooming("Zoom out", "Mod+-", 1 / 1.4),
  openLevel: onMap(
    "Edit the level",
    [],
    ({ level }) => openDocument(level.key),
    (scene) => scene.level.key && !isLevel(scene),
  ),
} satisfies Record<string, Command>;

export const GRID_SIZES = [0, 0.1, 0.25, 0.5, 1, 2, 5];

const gridCommands = GRID_SIZES.map((size) =>
  onMap(size === 0 ? "Snap to no grid" : `Snap to a grid of ${size} m`, [], () => changeSetting("grid", size)),
);

export const MAP_COMMANDS = [...Object.values(mapCommands), ...nudges, ...gridCommands];
