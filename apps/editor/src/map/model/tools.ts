import { distance, type JsonObject, type JsonPath, type Spot, valueAt } from "@rehearse/bt-core";
import { boxOf } from "@rehearse/gameplay";
import { DoorOpen, Hand, type LucideIcon, MousePointer2, Route } from "lucide-react";
import { add, type Edit, makePlayer, put, slopeEntries } from "./edits.ts";
import { bearing, type Pose, poseOfBox } from "./geometry.ts";
import { slopeBetweenFloors, topAt } from "./heights.ts";
import { decorationKind, floorKind, markerKind, rampKind, regionKind, wallKind } from "./level-kinds.ts";
import { drawRail, drawRailDecoration, ridingAt } from "./rail-edits.ts";
import { railDecorationKind, railKind } from "./rail-kinds.ts";
import { placeKind, spawnerName, spawnKind, waveName } from "./scenario-kinds.ts";
import type { Scene } from "./scene.ts";
import { newPlot, pointOf, withEntries } from "./stored.ts";
import { type Content, idOf, listAt, pathsLike, type ThingKind } from "./things.ts";

/** What the bar below the map sets for the things that are drawn next. */
export interface ToolOptions {
  readonly elevation: number;
  readonly actor: string;
  /** The id of one of `spawnerChoices`. */
  readonly spawner: string;
}

/** With the ids of the things that are selected. */
type DrawOptions = ToolOptions & { readonly selection?: readonly string[] };

/** From where the button went down to where it is now, both snapped. A click has the same spot twice. */
export interface Stroke {
  readonly from: Spot;
  readonly to: Spot;
  /** Shift is held. */
  readonly slanted?: boolean;
}

export interface Tool {
  readonly title: string;
  readonly key: string;
  readonly icon: LucideIcon;
  readonly hint: string;
  /** What it makes. It is offered on the maps that have this kind. */
  readonly kind?: ThingKind;
  readonly options?: readonly (keyof ToolOptions)[];
  readonly draw?: (scene: Scene, stroke: Stroke, options: DrawOptions) => Edit;
}

/** That of a wall or a door which is drawn as a line. */
const THICKNESS = 0.5;

/** A rectangle between the stroke's ends. `click` is its size if they are one, and `thickness` if they are in line. */
function plotOf({ from, to }: Stroke, click: Spot, thickness: number): Pose {
  const { width, height, ...middle } = poseOfBox(boxOf([from, to]));
  const isLine = (side: number): boolean => side < 0.05;
  if (isLine(width) && isLine(height)) return poseOfBox(boxOf([from, { x: from.x + click.x, y: from.y + click.y }]));
  return { ...middle, width: isLine(width) ? thickness : width, height: isLine(height) ? thickness : height };
}

function barrierOf(stroke: Stroke): Pose {
  const { from, to, slanted } = stroke;
  const plot = plotOf(stroke, { x: 2, y: THICKNESS }, THICKNESS);
  if (!slanted || from.x === to.x || from.y === to.y) return plot;
  return { ...plot, width: distance(from, to), height: THICKNESS, angle: bearing(from, to) };
}

function drawing(kind: ThingKind, make: (scene: Scene, stroke: Stroke, options: ToolOptions) => JsonObject) {
  return {
    kind,
    icon: kind.icon,
    draw: (scene: Scene, stroke: Stroke, options: ToolOptions): Edit =>
      add(scene.content, kind, kind.lists[0] ?? [], make(scene, stroke, options)),
  };
}

function standing({ level }: Scene, pose: Pose, entries?: JsonObject): JsonObject {
  return newPlot({ ...pose, z: topAt(level, pose) }, entries);
}

function pointOn({ level }: Scene, spot: Spot): number[] {
  return pointOf({ ...spot, z: topAt(level, spot) });
}

/** A drag from the point gives a heading. */
function facing({ from, to }: Stroke): JsonObject {
  const heading = Math.round(bearing(from, to));
  return heading === 0 ? {} : { heading };
}

/** In a scenario that has no player, one who has controls becomes it. */
function drawSpawn(scene: Scene, stroke: Stroke, { actor }: ToolOptions): Edit {
  const { content } = scene;
  const added = add(content, spawnKind, ["spawns"], {
    actor,
    position: pointOn(scene, stroke.from),
    ...facing(stroke),
    ...(!stroke.slanted && !scene.isPlayable(actor) && ridingAt(scene.level, stroke.from)),
  });
  if (content.player || !scene.isPlayable(actor)) return added;
  return { ...added, ...makePlayer(added, { path: ["spawns", listAt(content, ["spawns"]).length] }) };
}

export interface SpawnerChoice {
  readonly id: string;
  readonly title: string;
  readonly path: JsonPath;
  readonly isNew: boolean;
}

/** The spawners that a place can be added to, and the new ones that can be made for it. */
export function spawnerChoices(content: Content): SpawnerChoice[] {
  const fresh = (title: string, list: JsonPath): SpawnerChoice => {
    return { id: `new ${idOf(list)}`, title, path: [...list, listAt(content, list).length], isNew: true };
  };
  const waves = listAt(content, ["waves"]);
  return [
    fresh("A new spawner", ["spawners"]),
    ...waves.map((_, index) => fresh(`A new spawner in ${waveName(content, index)}`, ["waves", index, "spawners"])),
    fresh("A new wave", ["waves", waves.length, "spawners"]),
    ...placeKind.lists
      .flatMap((pattern) => pathsLike(content, pattern.slice(0, -1)))
      .map((path) => ({ id: idOf(path), title: spawnerName(content, path), path, isNew: false })),
  ];
}

/** Adds an empty record to each list on the way that is too short for the path. */
function reaching(content: Content, path: JsonPath): Content {
  return path.reduce<Content>((whole, step, depth) => {
    const list = path.slice(0, depth);
    const isMissing = typeof step === "number" && valueAt(whole, [...list, step]) === undefined;
    return isMissing ? put(whole, list, [...listAt(whole, list), {}]) : whole;
  }, content);
}

function drawPlace(scene: Scene, { to }: Stroke, { actor, spawner }: ToolOptions): Edit {
  const choices = spawnerChoices(scene.content);
  const { path, isNew } = choices.find(({ id }) => id === spawner) ?? (choices[0] as SpawnerChoice);
  const content = isNew ? put(reaching(scene.content, path), path, { actor }) : scene.content;
  return add(content, placeKind, [...path, "places"], pointOn(scene, to));
}

export const TOOLS = {
  select: { title: "Select", key: "V", icon: MousePointer2, hint: "" },
  hand: { title: "Pan", key: "H", icon: Hand, hint: "Drag to look around. Space does the same with any tool." },
  floor: {
    title: "Floor",
    key: "F",
    hint: "Drag to draw a floor.",
    options: ["elevation"],
    ...drawing(floorKind, (_, stroke, { elevation }) =>
      newPlot({ ...plotOf(stroke, { x: 4, y: 4 }, 1), z: elevation }),
    ),
  },
  ramp: {
    title: "Ramp",
    key: "R",
    hint: "Drag between two floors. The ramp takes their elevations.",
    ...drawing(rampKind, ({ level }, stroke) => {
      const pose = plotOf(stroke, { x: 3, y: 2 }, 2);
      const drawn = { x: stroke.to.x - stroke.from.x, y: stroke.to.y - stroke.from.y };
      return withEntries(newPlot(pose), slopeEntries(slopeBetweenFloors(level, pose, drawn)));
    }),
  },
  wall: {
    title: "Wall",
    key: "W",
    hint: "Drag a line or a block. Hold Shift for a slanted wall.",
    ...drawing(wallKind, (scene, stroke) => standing(scene, barrierOf(stroke))),
  },
  door: {
    title: "Door",
    key: "D",
    hint: "Drag across a gap between walls.",
    ...drawing(regionKind, (scene, stroke) =>
      standing(scene, barrierOf(stroke), { name: "door-1", door: true, open: false }),
    ),
    icon: DoorOpen,
  },
  region: {
    title: "Region",
    key: "G",
    hint: "Drag over an area that graphs should know by name.",
    ...drawing(regionKind, (scene, stroke) => standing(scene, plotOf(stroke, { x: 3, y: 3 }, 1), { name: "region-1" })),
  },
  marker: {
    title: "Marker",
    key: "M",
    hint: "Click to name a point.",
    ...drawing(markerKind, (scene, { to }) => ({ name: "marker-1", position: pointOn(scene, to) })),
  },
  decoration: {
    title: "Decoration",
    key: "E",
    hint: "Click to place it, then give it a look.",
    ...drawing(decorationKind, (scene, stroke) => ({ position: pointOn(scene, stroke.from), ...facing(stroke) })),
  },
  rail: {
    title: "Rail",
    key: "L",
    hint: "Click point after point. The first closes the loop, another rail links to it, and Enter ends it.",
    kind: railKind,
    icon: railKind.icon,
    draw: (scene, { from, to, slanted = false }, { selection = [] }) => drawRail(scene, from, to, selection, slanted),
  },
  railDecoration: {
    title: "Rail's decoration",
    key: "K",
    hint: "Click on or beside a rail, then give it a look.",
    kind: railDecorationKind,
    icon: railDecorationKind.icon,
    draw: (scene, { to }) => drawRailDecoration(scene, to),
  },
  spawn: {
    title: "Spawn",
    key: "S",
    hint: "Click to place, or drag to aim. On a rail, it rides.",
    options: ["actor"],
    kind: spawnKind,
    icon: spawnKind.icon,
    draw: drawSpawn,
  },
  place: {
    title: "Spawner's place",
    key: "A",
    icon: placeKind.icon,
    hint: "",
    kind: placeKind,
    options: ["spawner", "actor"],
    draw: drawPlace,
  },
  path: { title: "Try a path", key: "P", icon: Route, hint: "Click where it starts, then where it ends." },
} as const satisfies Record<string, Tool>;

export function toolsFor({ kinds }: Pick<Scene, "kinds">): Tool[] {
  return Object.values<Tool>(TOOLS).filter(({ kind }) => !kind || kinds.includes(kind));
}
