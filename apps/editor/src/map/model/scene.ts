import { type DocumentKey, distance, type Json, type Project, type Spot, splitKey } from "@rehearse/bt-core";
import {
  type Box,
  boundsOf as boundsOfLevel,
  boxOf,
  Cast,
  closestSpot,
  DECORATION_STAND_IN,
  isProp,
  LEVEL_FIELDS,
  lookOfProp,
  playerSpawn,
  pointOnTrack,
  readMesh,
  readScenario,
  standInFor,
  type Triangles,
  trackOf,
} from "@rehearse/gameplay";
import { readLook } from "../../assets/looks.ts";
import { catches, covers, outlineOf, type Pose, poseOfBox } from "./geometry.ts";
import { LEVEL_KINDS } from "./level-kinds.ts";
import { SCENARIO_KINDS } from "./scenario-kinds.ts";
import { readRecord } from "./stored.ts";
import { type Content, type Figure, readThings, type Surroundings, type Thing, type ThingKind } from "./things.ts";

const KINDS = new Map<string, readonly ThingKind[]>([
  ["level", LEVEL_KINDS],
  ["scenario", SCENARIO_KINDS],
]);

export function hasMap(key: DocumentKey): boolean {
  return KINDS.has(splitKey(key).kind);
}

/** A level, as what lies on a map and under it. */
export interface Terrain {
  readonly key: DocumentKey | undefined;
  readonly color: string;
  /** Whether all of it can be walked on at elevation 0. */
  readonly ground: boolean;
  readonly mesh: Triangles | undefined;
  /** Its size, or the extent of its mesh. */
  readonly bounds: Box;
  readonly things: readonly Thing[];
  /** As the document has them. */
  readonly tilesets: Json | undefined;
  readonly tileLayers: Json | undefined;
}

/** What the map of a document shows. */
export interface Scene {
  readonly key: DocumentKey;
  readonly content: Content;
  readonly kinds: readonly ThingKind[];
  /** Those that can be edited here, from the bottom up. */
  readonly things: readonly Thing[];
  readonly level: Terrain;
  /** Whether the actor with this id has controls, for a player to drive it by. */
  readonly isPlayable: (actor: string) => boolean;
  /** The same map, were the document to hold something else. */
  readonly showing: (content: Content) => Scene;
}

function readTerrain(project: Project, key: DocumentKey | undefined, around: Surroundings): Terrain {
  const { width, height, color, ground, mesh: meshField } = LEVEL_FIELDS;
  const level = readRecord({ width, height, color, ground, mesh: meshField }, around.content);
  const meshKey = project.resolve("mesh", level.mesh);
  const triangles = meshKey === undefined ? undefined : readMesh(project, meshKey);
  const mesh = triangles?.triangles.length ? triangles : undefined;
  return {
    key,
    color: level.color,
    ground: level.ground && !mesh,
    mesh,
    bounds: mesh ? boundsOfLevel(project, level) : { left: 0, top: 0, right: level.width, bottom: level.height },
    things: readThings(LEVEL_KINDS, around),
    tilesets: around.content.tilesets,
    tileLayers: around.content.tileLayers,
  };
}

function figuresOf(project: Project, cast: Cast): Surroundings["figureOf"] {
  const known = new Map<string, Figure>();
  return (id) => {
    const actor = cast.get(id);
    const lookOf = (look: Figure["look"]): Figure["look"] =>
      actor && isProp(actor) ? lookOfProp(look, actor.prop) : look;
    const figure = known.get(id) ?? {
      look: lookOf(readLook(actor && project.inherited(actor.key)?.look)),
      standIn: actor ? standInFor(actor) : DECORATION_STAND_IN,
    };
    known.set(id, figure);
    return figure;
  };
}

export function readScene(project: Project, key: DocumentKey, aspects: Surroundings["aspects"] = new Map()): Scene {
  const { kind } = splitKey(key);
  const kinds = KINDS.get(kind) ?? [];
  const stored: Content = project.inherited(key) ?? {};
  const cast = new Cast(project);
  const isPlayable = (actor: string): boolean => Boolean(cast.get(actor)?.controls);
  const bare = { figureOf: figuresOf(project, cast), player: -1, middle: { x: 0, y: 0 }, aspects };
  if (kind === "level") {
    const showing = (content: Content): Scene => {
      const level = readTerrain(project, key, { ...bare, content });
      return { key, content, kinds, things: level.things, level, isPlayable, showing };
    };
    return showing(stored);
  }
  const levelKey = project.resolve("level", stored.level);
  const level = readTerrain(project, levelKey, { ...bare, content: (levelKey && project.inherited(levelKey)) || {} });
  const scenario = readScenario(project, key);
  const driven = playerSpawn(scenario);
  const around = { ...bare, player: driven ? scenario.spawns.indexOf(driven) : -1, middle: poseOfBox(level.bounds) };
  const showing = (content: Content): Scene => {
    return { key, content, kinds, things: readThings(kinds, { ...around, content }), level, isPlayable, showing };
  };
  return showing(stored);
}

export function isLevel({ key, level }: Scene): boolean {
  return key === level.key;
}

export function thingsWith({ things }: Scene, ids: readonly string[]): Thing[] {
  const wanted = new Set(ids);
  return things.filter(({ id }) => wanted.has(id));
}

/** How near to a point or a thin thing counts as on it, in pixels. */
const REACH = { spot: 9, thin: 4 } as const;

/** All that lies at a spot, topmost first. `zoom` is in pixels a metre. */
export function stackAt({ things }: Scene, spot: Spot, zoom: number): Thing[] {
  return things
    .filter(({ kind, pose, body, rail }) => {
      if (rail) {
        const track = trackOf(rail);
        const flat = { ...track, corners: track.corners.map(({ x, y }) => ({ x, y, z: 0 })) };
        const reach = Math.max(rail.gauge, REACH.thin / zoom);
        return (
          covers(body, spot, reach) && distance(pointOnTrack(flat, closestSpot(flat, { ...spot, z: 0 })), spot) <= reach
        );
      }
      if (kind.shape === "spot" && distance(pose, spot) * zoom <= REACH.spot) return true;
      return covers(body, spot, Math.max(0, REACH.thin / zoom - Math.min(body.width, body.height) / 2));
    })
    .reverse();
}

export function thingsIn({ things }: Scene, box: Box): Thing[] {
  const holds = (body: Pose): boolean => outlineOf(body).every((corner) => covers(poseOfBox(box), corner));
  // A box round some of a rail's points means those points.
  return things.filter(({ body, rail }) => (rail ? holds(body) : catches(box, body)));
}

export function boundsOfThings(things: readonly Thing[]): Box {
  return boxOf(things.flatMap(({ body }) => outlineOf(body)));
}

/** The level, and whatever sticks out of it. */
export function extentOfScene({ things, level }: Scene): Box {
  const bodies = [poseOfBox(level.bounds), ...[...things, ...level.things].map(({ body }) => body)];
  return boxOf(bodies.flatMap(outlineOf));
}
