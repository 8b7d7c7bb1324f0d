// Loose bodies: those that have jumped or walked off a ledge. They are steered as on the ground, while gravity acts.
import { createPoint, type Point, TICKS_PER_SECOND, vectorLength } from "@rehearse/bt-core";
import { type Columns, type Entities, placeAt, type Slot } from "../entities/index.ts";
import { floorBelow, isInAbyss, isInFloor } from "../navigation/index.ts";
import { Fate } from "../spawning/index.ts";
import type { MovementHost } from "./motion.ts";

/** In metres a second squared. It is twice the earth's, at which a jump feels like floating. */
export const GRAVITY = 20;
export const FELL_EVENT = "fell";
/** One who returns from a fall stands this far back from the edge. */
const STEP_BACK_METRES = 1;

/** `rise` is in metres a second. `from` is where it left the mesh. */
export type FallColumns = Columns<"rise" | "supported" | "fromX" | "fromY" | "fromZ">;

export function declareFalls({ columns }: Entities): FallColumns {
  return columns.declare({ rise: 0, supported: 0, fromX: 0, fromY: 0, fromZ: 0 });
}

export function isInAir({ navigation, motion }: MovementHost, slot: Slot): boolean {
  return navigation.isOn(slot, "arc") || (navigation.isOn(slot, "loose") && !motion.falls.supported[slot]);
}

export function comeLoose(
  { entities: { body }, navigation, motion: { falls } }: MovementHost,
  slot: Slot,
  rise: number,
): void {
  [falls.fromX[slot], falls.fromY[slot], falls.fromZ[slot]] = [body.x[slot], body.y[slot], body.z[slot]];
  falls.rise[slot] = rise;
  falls.supported[slot] = Number(rise === 0);
  navigation.lift(slot, "loose");
}

/** Whether what has stopped a walker is a drop. The mesh ends short of one by the level's clearance. */
export function isAtLedge({ entities, navigation }: MovementHost, slot: Slot, byX: number, byY: number): boolean {
  const { mesh, terrain } = navigation;
  const { left, top, right, bottom } = terrain.bounds;
  const from = placeAt(entities, slot);
  const scale = (2 * terrain.clearance + 0.05) / vectorLength(byX, byY);
  const to = createPoint(from.x + byX * scale, from.y + byY * scale, from.z);
  if (!(to.x > left && to.x < right && to.y > top && to.y < bottom)) return false;
  return floorBelow(mesh, to) < from.z - mesh.step && !isInFloor(mesh, to) && !navigation.isWalled(from, to);
}

/** Ends a fall into the abyss, at a place or by death. */
export function endFall({ entities, population, navigation, runtime }: MovementHost, slot: Slot, place: Point): void {
  const entity = entities.body.entity[slot];
  if (entities.actorAt(slot).afterFall === "dies") population.life.fate[slot] = Fate.Dies;
  else navigation.put(slot, place);
  runtime.send(entity, FELL_EVENT, entity);
}

function safeSpot({ entities: { body }, navigation, motion: { falls } }: MovementHost, slot: Slot): Point {
  const spot = createPoint(falls.fromX[slot], falls.fromY[slot], falls.fromZ[slot]);
  const [backX, backY] = [spot.x - body.x[slot], spot.y - body.y[slot]];
  const scale = STEP_BACK_METRES / (vectorLength(backX, backY) || 1);
  navigation.walk({ ...spot }, backX * scale, backY * scale, spot);
  return spot;
}

/** How far something rises in one tick. It is exact, so a jump peaks at its height. */
export function climbOf(rise: number): number {
  return (rise - GRAVITY / TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
}

/** One tick of gravity, after the body's own move. It is back on the mesh as soon as it stands on it. */
export function fallOn(host: MovementHost, slot: Slot): void {
  const { entities, navigation } = host;
  const { z, lastX, lastY, lastZ } = entities.body;
  const { rise, supported } = host.motion.falls;
  const floor = floorBelow(navigation.mesh, placeAt(entities, slot));
  const next = z[slot] + climbOf(rise[slot]);
  const lands = rise[slot] <= 0 && next - (supported[slot] ? navigation.mesh.step : 0) <= floor;
  z[slot] = lands ? floor : Math.max(next, floor);
  rise[slot] = lands ? 0 : rise[slot] - GRAVITY / TICKS_PER_SECOND;
  supported[slot] = Number(lands);
  if (isInAbyss(navigation.mesh, z[slot])) endFall(host, slot, safeSpot(host, slot));
  if (!lands || !navigation.isWalkable(placeAt(entities, slot))) return;
  const last = [lastX[slot], lastY[slot], lastZ[slot]] as const;
  navigation.put(slot);
  [lastX[slot], lastY[slot], lastZ[slot]] = last;
}
