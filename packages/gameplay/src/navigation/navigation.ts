import { clamp, createPoint, type Hasher, type Point, setPoint, vectorLength } from "@rehearse/bt-core";
import type { Actor } from "../actors/index.ts";
import type { Columns, Entities, EntityHost, Slot } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import { createWallHit, type Ray, type WallHit } from "./barriers.ts";
import { type Id, NO_ID } from "./flat.ts";
import { shareWithin, slideInAir, within } from "./flight.ts";
import { isInFloor } from "./heights.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { ANY_ISLAND, EVEN_IN_DOORS, isFloorBetween, leaveDoor, locate } from "./locate.ts";
import { createPlace, heightAt, type NavMesh, type Place } from "./mesh.ts";
import { type Path, pathBetween } from "./searching/path.ts";
import type { SearchesSnapshot } from "./searching/searches.ts";
import { type Way, type WayStatus, Ways } from "./searching/ways.ts";
import type { Terrain } from "./terrain.ts";
import { moveWithin, slide, stride, trace, traced } from "./walk.ts";

export interface NavigationSnapshot {
  readonly doors: readonly (boolean | undefined)[];
  readonly searches: SearchesSnapshot;
}

export interface NavigationHost extends EntityHost {
  readonly navigation: Navigation;
  /** Logs a line, once. */
  complain(text: string): void;
}

function isWalker({ blockedByWalls, flies }: Actor): boolean {
  return blockedByWalls && !flies;
}

/** In place of a polygon, what has taken a body off the mesh. A loose body jumps, falls, or stands on the rim of a ledge. */
const CARRIERS = { arc: -2, rail: -3, loose: -4 } as const;

const here = createPlace();
const there = createPlace();
const below = createPlace();
const hit = createWallHit();
const ray: Ray = { x: 0, y: 0, z: 0, byX: 0, byY: 0, byZ: 0, radius: 0 };

/** Where bodies can go and how they get there: the level's navmesh, its doors, and each agent's polygon and way. */
export class Navigation {
  /** `polygon` is none for a body that does not walk. That one nears the height `toZ` by `slope` for each metre. */
  private readonly footing: Columns<"polygon" | "toZ" | "slope">;
  terrain!: Terrain;
  private layout!: Layout;
  private readonly ways: Ways;
  /** By door: whether play has opened or closed it, and whether it is closed now. */
  private doors: readonly (boolean | undefined)[] = [];
  private closed: readonly boolean[] = [];
  private now = 0;
  /** The latest goal and its place, since a crowd asks for the same one in a row. */
  private readonly asked = createPoint(Number.NaN);
  private readonly answer = createPlace();

  constructor(private readonly entities: Entities) {
    this.footing = entities.columns.declare({ polygon: NO_ID, toZ: 0, slope: 0 });
    this.ways = new Ways(entities);
  }

  get mesh(): NavMesh {
    return this.terrain.mesh;
  }

  startTick(now: number): void {
    this.now = now;
    this.ways.searches.startTick(now);
  }

  /** Whether a body is bound to the mesh. */
  walks(slot: Slot): boolean {
    return this.footing.polygon[slot] >= 0;
  }

  isOn(slot: Slot, carrier: keyof typeof CARRIERS): boolean {
    // Spelled out, since a look-up by name costs a crowd more than the rest of the test.
    return (
      this.footing.polygon[slot] ===
      (carrier === "arc" ? CARRIERS.arc : carrier === "rail" ? CARRIERS.rail : CARRIERS.loose)
    );
  }

  /** Takes a body off the mesh, until it is put down. */
  lift(slot: Slot, carrier: keyof typeof CARRIERS): void {
    this.footing.polygon[slot] = CARRIERS[carrier];
  }

  private placeOf(slot: Slot): Place {
    const { x, y, z } = this.entities.body;
    setPoint(here, x[slot], y[slot], z[slot]);
    here.polygon = this.footing.polygon[slot] as Id;
    return here;
  }

  private islandOf(slot: Slot): number {
    return this.layout.island[this.footing.polygon[slot] as Id];
  }

  /** Moves a point to the nearest place where an actor fits. */
  fit(actor: Actor, place: Place): void {
    if (isWalker(actor) && locate(this.layout, place, place)) return;
    this.raise(place);
    const { left, top, right, bottom } = this.terrain.bounds;
    place.x = within(place.x, left, right, actor.radius);
    place.y = within(place.y, top, bottom, actor.radius);
    place.polygon = NO_ID;
  }

  /** A point that was given no height has 0, which may be inside a floor or far below it. This puts it on that floor. */
  raise(point: Point): void {
    const isOverFloor =
      point.z === 0 && locate(this.layout, point, below) && vectorLength(below.x - point.x, below.y - point.y) === 0;
    if (isOverFloor) point.z = below.z;
  }

  /** Sets a body down at a place, without a walk. */
  settle(slot: Slot, place: Readonly<Place>): void {
    const { x, y, z, lastX, lastY, lastZ } = this.entities.body;
    this.footing.polygon[slot] = place.polygon;
    this.ways.forget(slot);
    if (place.x === x[slot] && place.y === y[slot] && place.z === z[slot]) return;
    x[slot] = lastX[slot] = place.x;
    y[slot] = lastY[slot] = place.y;
    z[slot] = lastZ[slot] = place.z;
    this.entities.moved();
  }

  /** Puts a body at the nearest place to a point, or to where it is, at which it fits. */
  put(slot: Slot, point: Readonly<Point> = this.placeOf(slot)): void {
    setPoint(there, point.x, point.y, point.z);
    this.fit(this.entities.actorAt(slot), there);
    this.settle(slot, there);
  }

  /** Moves a body by an offset, sliding along whatever is in its way, and says whether anything was. */
  move(slot: Slot, byX: number, byY: number): boolean {
    stride.x = byX;
    stride.y = byY;
    return !moveWithin(this.mesh, this.footing.polygon[slot] as Id, this.entities.body, slot) && this.moveAcross(slot);
  }

  private moveAcross(slot: Slot): boolean {
    const { x: byX, y: byY } = stride;
    const { x, y, z } = this.entities.body;
    const place = this.placeOf(slot);
    if (!Number.isFinite(byX + byY) || this.isOn(slot, "arc") || this.isOn(slot, "rail")) return false;
    const bumped = place.polygon >= 0 ? slide(this.layout, place) : this.fly(slot, place, byX, byY);
    x[slot] = place.x;
    y[slot] = place.y;
    z[slot] = place.z;
    this.footing.polygon[slot] = place.polygon;
    if (bumped) this.ways.bump(slot);
    return bumped;
  }

  /** Has a body that does not walk come to a height over its next few metres. */
  glide(slot: Slot, z: number, metres: number): void {
    if (this.walks(slot)) return;
    this.footing.toZ[slot] = z;
    this.footing.slope[slot] = Math.abs(z - this.entities.body.z[slot]) / Math.max(metres, 1e-6);
  }

  private fly(slot: Slot, place: Place, wishX: number, wishY: number): boolean {
    const actor = this.entities.actorAt(slot);
    if (this.isOn(slot, "loose")) return this.drift(place, wishX, wishY);
    if (isWalker(actor)) return true;
    const climb = this.footing.slope[slot] * vectorLength(wishX, wishY);
    place.z += clamp(this.footing.toZ[slot] - place.z, -climb, climb);
    return slideInAir(this.terrain, actor.blockedByWalls ? this.closed : undefined, place, wishX, wishY, actor.radius);
  }

  /** A loose body keeps the level's clearance from walls, and stops at the sides of floors. */
  private drift(place: Place, byX: number, byY: number): boolean {
    const { terrain, mesh } = this;
    const { x, y } = place;
    const bumped = slideInAir(terrain, this.closed, place, byX, byY, terrain.clearance);
    if (!isInFloor(mesh, place)) return bumped;
    const { x: toX, y: toY, z } = place;
    if (isInFloor(mesh, setPoint(place, toX, y, z)) && isInFloor(mesh, setPoint(place, x, toY, z))) place.y = y;
    return true;
  }

  /** Says whether there is any. Given a body that walks, only what it can reach counts. */
  nearestWalkable(point: Readonly<Point>, out: Point, slot?: Slot): boolean {
    const found = locate(
      this.layout,
      point,
      there,
      slot !== undefined && this.walks(slot) ? this.islandOf(slot) : ANY_ISLAND,
    );
    if (found) setPoint(out, there.x, there.y, there.z);
    return found;
  }

  /** Whether a point lies on the mesh, as nearly as its seams allow. */
  isWalkable(point: Readonly<Point>): boolean {
    const near =
      locate(this.layout, point, there) && vectorLength(there.x - point.x, there.y - point.y) <= 2 * this.mesh.seam;
    return near && Math.abs(there.z - point.z) <= this.mesh.step;
  }

  /** The share of a straight walk, from 0 to 1, that stays on the mesh, or in the level for a body that does not walk. */
  reach(slot: Slot, byX: number, byY: number): number {
    const { x, y } = this.entities.body;
    if (this.walks(slot)) return trace(this.layout, this.footing.polygon[slot] as Id, x[slot], y[slot], byX, byY);
    const { left, top, right, bottom } = this.terrain.bounds;
    const { radius } = this.entities.actorAt(slot);
    return Math.min(shareWithin(x[slot], byX, left, right, radius), shareWithin(y[slot], byY, top, bottom, radius));
  }

  /** As `reach`, for a body that flies: walls stop it too, if they block its actor. */
  clearance(slot: Slot, byX: number, byY: number): number {
    const { x, y, z } = this.entities.body;
    const { blockedByWalls, radius } = this.entities.actorAt(slot);
    const met = blockedByWalls && this.cast(x[slot], y[slot], z[slot], byX, byY, 0, radius, hit);
    return Math.min(this.reach(slot, byX, byY), met ? hit.distance / vectorLength(byX, byY) || 0 : 1);
  }

  /** As `reach`, from the walkable point nearest to any point. `out` takes the point where the walk ends. */
  walk(from: Readonly<Point>, byX: number, byY: number, out: Point): number {
    if (!locate(this.layout, from, there)) {
      setPoint(out, from.x, from.y, from.z);
      return 0;
    }
    const share = trace(this.layout, there.polygon, there.x, there.y, byX, byY);
    setPoint(out, there.x + byX * share, there.y + byY * share, 0);
    out.z = heightAt(this.mesh, traced.polygon, out.x, out.y);
    return share;
  }

  private cast(
    x: number,
    y: number,
    z: number,
    byX: number,
    byY: number,
    byZ: number,
    radius: number,
    out: WallHit,
  ): boolean {
    setPoint(ray, x, y, z);
    ray.byX = byX;
    ray.byY = byY;
    ray.byZ = byZ;
    ray.radius = radius;
    return this.terrain.barriers.cast(ray, this.closed, out);
  }

  /** Says whether a level ray, or a ball along it, meets a wall or a closed door, and puts the first such hit in `out`. */
  castAtWalls(x: number, y: number, z: number, byX: number, byY: number, out: WallHit, radius = 0): boolean {
    return this.cast(x, y, z, byX, byY, 0, radius, out);
  }

  /** Whether a straight line meets a wall or a closed door. */
  isWalled(from: Readonly<Point>, to: Readonly<Point>): boolean {
    return this.cast(from.x, from.y, from.z, to.x - from.x, to.y - from.y, to.z - from.z, 0, hit);
  }

  canSee(from: Readonly<Point>, to: Readonly<Point>): boolean {
    return !this.isWalled(from, to) && this.isClearOfFloors(from, to);
  }

  private isClearOfFloors(from: Readonly<Point>, to: Readonly<Point>): boolean {
    if (onOneFloor(from.z, to.z)) return true;
    // A point that was given no height may lie below the floor that it means.
    const z = locate(this.layout, to, there, EVEN_IN_DOORS) ? Math.max(to.z, there.z) : to.z;
    return !isFloorBetween(this.mesh, from, setPoint(there, to.x, to.y, z));
  }

  /** As `canSee`, for a thing that may stand on furniture or in a closed door. One in a wall shows on its nearer side. */
  isExposed(thing: Readonly<Point>, to: Readonly<Point>): boolean {
    const { x, y, z } = thing;
    const line = { x, y, z, byX: to.x - x, byY: to.y - y, byZ: to.z - z, radius: 0 };
    return !this.terrain.barriers.cast(line, this.closed, hit, true) && this.isClearOfFloors(to, thing);
  }

  /** Where a walker must go for a goal, unless that cannot be reached. A closed door is reached from either side. */
  private endOfWalk(slot: Slot, goal: Readonly<Point>): Place | undefined {
    const { asked, answer, layout } = this;
    if (goal.x !== asked.x || goal.y !== asked.y || goal.z !== asked.z)
      locate(layout, setPoint(asked, goal.x, goal.y, goal.z), answer, EVEN_IN_DOORS);
    if (answer.polygon < 0) return undefined;
    const island = layout.island[answer.polygon];
    if (island >= 0) return island === this.islandOf(slot) ? answer : undefined;
    return leaveDoor(layout, Object.assign(there, answer), this.islandOf(slot)) ? there : undefined;
  }

  /** It needs no search, so the answer comes at once. */
  canReach(slot: Slot, goal: Readonly<Point>): boolean {
    return !this.walks(slot) || this.endOfWalk(slot, goal) !== undefined;
  }

  private straightWay(slot: Slot, { x, y, z }: Readonly<Point>, out: Way): WayStatus {
    setPoint(out, x, y, z);
    out.last = true;
    out.left = vectorLength(x - this.entities.body.x[slot], y - this.entities.body.y[slot]);
    out.offBy = 0;
    return "found";
  }

  /** Where an agent should head now, for a goal that may move. Ask on every tick: an agent keeps one way at a time. */
  wayTo(slot: Slot, goal: Readonly<Point>, out: Way): WayStatus {
    if (!this.walks(slot)) return this.straightWay(slot, goal, out);
    const end = this.endOfWalk(slot, goal);
    if (!end) return "unreachable";
    out.offBy = vectorLength(goal.x - end.x, goal.y - end.y);
    return this.ways.follow(this.layout, slot, this.placeOf(slot), end, this.now, out);
  }

  /** The whole path, outside the budget. It changes no state, so it serves between ticks. */
  pathTo(slot: Slot, goal: Readonly<Point>): Path {
    const from = { ...this.placeOf(slot) };
    const end = this.walks(slot) && this.endOfWalk(slot, goal);
    if (end === false)
      return { complete: true, length: vectorLength(goal.x - from.x, goal.y - from.y), points: [from, { ...goal }] };
    return end ? pathBetween(this.layout, from, end) : { complete: false, length: 0, points: [from] };
  }

  /** As `wayTo`, from `pathTo`. */
  peekWay(slot: Slot, goal: Readonly<Point>, out: Way): WayStatus {
    const { complete, length, points } = this.pathTo(slot, goal);
    if (!complete) return "unreachable";
    const end = points.at(-1) as Point;
    this.straightWay(slot, points[1] as Point, out);
    Object.assign(out, {
      last: points.length === 2,
      left: length,
      offBy: vectorLength(goal.x - end.x, goal.y - end.y),
    });
    return "found";
  }

  /** A region that is no door is never closed. */
  isOpen(name: string): boolean {
    return !this.closed[this.mesh.doorNames.indexOf(name)];
  }

  /** Says whether there is such a door. Whoever stands in one that closes steps out on the nearer side. */
  setOpen(name: string, open: boolean): boolean {
    const door = this.mesh.doorNames.indexOf(name);
    if (door < 0) return false;
    const changes = this.closed[door] === open;
    this.doors = this.doors.with(door, open);
    if (changes) this.replan();
    return true;
  }

  private layOut(): void {
    this.closed = this.terrain.doors.map(({ open }, door) => !(this.doors[door] ?? open));
    this.layout = layoutOf(this.mesh, this.closed);
    this.asked.x = Number.NaN;
  }

  private replan(): void {
    this.layOut();
    this.ways.searches.clear();
    for (const slot of this.entities.slots) {
      const place = this.placeOf(slot);
      this.ways.doubt(slot);
      if (this.footing.polygon[slot] < NO_ID) continue;
      if (this.walks(slot) && this.islandOf(slot) < 0 && leaveDoor(this.layout, place, ANY_ISLAND))
        this.settle(slot, place);
      else if (this.walks(slot) ? this.islandOf(slot) < 0 : isWalker(this.entities.actorAt(slot))) this.put(slot);
    }
  }

  /** Takes up a level, or an edit of it. A door keeps what play has done to it, by its name or else its position. */
  enter(terrain: Terrain): void {
    const [old, { closed }] = [this.terrain as Terrain | undefined, this];
    const [oldNames, names] = [old?.mesh.doorNames ?? [], terrain.mesh.doorNames];
    const wasRenamed = (door: number): boolean =>
      names.length === oldNames.length && !names.includes(oldNames[door] ?? "");
    this.doors = names.map(
      (name, door) => this.doors[oldNames.includes(name) || !wasRenamed(door) ? oldNames.indexOf(name) : door],
    );
    this.terrain = terrain;
    this.layOut();
    if (old?.mesh.shape !== terrain.mesh.shape) {
      this.ways.searches.clear();
      for (const slot of this.entities.slots) this.put(slot);
    } else if (this.closed.some((flag, door) => flag !== closed[door])) this.replan();
  }

  snapshot(): NavigationSnapshot {
    return { doors: this.doors, searches: this.ways.searches.snapshot() };
  }

  restore({ doors, searches }: NavigationSnapshot, terrain: Terrain): void {
    this.doors = doors;
    this.terrain = terrain;
    this.ways.searches.restore(searches);
    this.layOut();
  }

  hash(hasher: Hasher): void {
    for (const open of this.doors) hasher.number(Number(open ?? -1));
    this.ways.searches.hash(hasher);
  }
}
