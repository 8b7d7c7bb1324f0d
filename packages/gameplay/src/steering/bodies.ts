import { type Entity, numbering, type Point, vectorLength, withRoom } from "@rehearse/bt-core";
import type { Bodies, BodyColumns, Corner, NeighbourGrid, WallHit } from "@rehearse/steering";
import { type Actor, isProp } from "../actors/index.ts";
import { type Slot, slotFor } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import { type MovementHost, NO_CLAIM } from "../movement/index.ts";
import { createWay } from "../navigation/index.ts";

const way = createWay();

const ACTOR_VALUES = ["radius", "topSpeed", "sort", "team", "tangible"] as const;

/** The world's bodies, as steering sees them. */
export class WorldBodies implements Bodies {
  private readonly ofActors: Record<(typeof ACTOR_VALUES)[number], Float64Array> = {
    radius: new Float64Array(),
    topSpeed: new Float64Array(),
    sort: new Float64Array(),
    team: new Float64Array(),
    tangible: new Float64Array(),
  };
  private filledFor: readonly Slot[] | undefined;
  private speedsAsOf = -1;

  constructor(private readonly host: MovementHost) {}

  /** The list of the living is made anew whenever anyone comes or goes, and by every reload and restore. */
  private fill(slots: readonly Slot[]): void {
    const { ofActors } = this;
    const { entities } = this.host;
    const [sortOf, teamOf] = [numbering<Actor>(), numbering<string>()];
    for (const name of ACTOR_VALUES) ofActors[name] = withRoom(ofActors[name], (slots.at(-1) ?? 0) + 1);
    for (const slot of slots) {
      const actor = entities.actorAt(slot);
      const team = entities.teamAt(slot);
      ofActors.radius[slot] = actor.radius;
      ofActors.sort[slot] = sortOf(actor);
      ofActors.team[slot] = team === "" ? 0 : teamOf(team);
      ofActors.tangible[slot] = Number(actor.solid || actor.hittable || isProp(actor));
    }
    this.filledFor = slots;
    this.speedsAsOf = -1;
  }

  columns(): BodyColumns {
    const { entities, motion, effects } = this.host;
    const { slots } = entities;
    if (slots !== this.filledFor) this.fill(slots);
    if (this.speedsAsOf !== effects.revision)
      for (const slot of slots) this.ofActors.topSpeed[slot] = effects.topSpeed(slot);
    this.speedsAsOf = effects.revision;
    const { x, y, z, heading } = entities.body;
    const { madeX: velocityX, madeY: velocityY, madeTurn: turnRate } = motion.drive;
    const moving = { x, y, z, heading, velocityX, velocityY, turnRate } as Record<string, unknown>;
    return { slots, ...this.ofActors, ...moving } as unknown as BodyColumns;
  }

  grid(): NeighbourGrid {
    const { entities } = this.host;
    if (!entities.grid.isSorted) entities.moved();
    return entities.grid;
  }

  /** Solid bodies that cannot move, and walls that are small enough to go round. */
  findCover(entity: Entity, range: number, take: (x: number, y: number, radius: number) => void): void {
    const { entities, level } = this.host;
    const { body } = entities;
    const slot = slotFor(entity);
    const offer = (x: number, y: number, z: number, radius: number): void => {
      const near = vectorLength(x - body.x[slot], y - body.y[slot]) <= range + radius;
      if (near && onOneFloor(z, body.z[slot])) take(x, y, radius);
    };
    entities.near(slot, range, (other) => {
      const { solid, speed, radius } = entities.actorAt(other);
      if (other !== slot && solid && speed === 0) offer(body.x[other], body.y[other], body.z[other], radius);
    });
    for (const { x, y, z, width, height } of level.walls) {
      const radius = vectorLength(width, height) / 2;
      if (radius <= range / 2) offer(x + width / 2, y + height / 2, z, radius);
    }
  }

  castAtWalls(entity: Entity, byX: number, byY: number, hit: WallHit): boolean {
    const { x, y, z } = this.host.entities.body;
    const slot = slotFor(entity);
    return this.host.navigation.castAtWalls(x[slot], y[slot], z[slot], byX, byY, hit);
  }

  reach(entity: Entity, byX: number, byY: number): number {
    return this.host.navigation.reach(slotFor(entity), byX, byY);
  }

  wayTo(entity: Entity, goal: Readonly<Point>, corner: Corner, trial: boolean): boolean {
    const { navigation } = this.host;
    const slot = slotFor(entity);
    if ((trial ? navigation.peekWay(slot, goal, way) : navigation.wayTo(slot, goal, way)) !== "found") return false;
    corner.x = way.x;
    corner.y = way.y;
    corner.left = way.left;
    return true;
  }

  claim(entity: Entity, claim: number): number {
    const { motion } = this.host;
    const slot = slotFor(entity);
    if (claim === NO_CLAIM) return motion.claim(slot);
    return motion.holds(slot, claim) ? claim : NO_CLAIM;
  }

  move(entity: Entity, velocityX: number, velocityY: number, turnRate: number, claim: number): void {
    const { motion, now } = this.host;
    const slot = slotFor(entity);
    // A node that was ticked later may have taken over.
    if (!motion.holds(slot, claim)) return;
    motion.steer(slot, velocityX, velocityY);
    motion.drive.turn[slot] = turnRate;
    motion.drive.facedAt[slot] = now;
  }

  stop(entity: Entity, claim: number): void {
    this.host.motion.release(slotFor(entity), claim);
  }
}
