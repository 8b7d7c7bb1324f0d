import { type Entity, vectorLength } from "@rehearse/bt-core";
import type { Bodies, Body, Neighbours, Whom } from "@rehearse/steering";
import { type Entities, isOnSide, type Slot, slotFor } from "../entities/index.ts";
import { type MovementHost, NO_CLAIM } from "../movement/index.ts";

/** Bodies further apart in height than this are on different floors. */
const FLOOR_METRES = 1.5;

function counts(entities: Entities, slot: Slot, other: Slot, whom: Whom): boolean {
  if (whom === "kin") return entities.actorAt(other) === entities.actorAt(slot);
  if (whom !== "anyone") return isOnSide(entities, slot, other, whom);
  const { solid, hittable } = entities.actorAt(other);
  return solid || hittable;
}

/** The world's bodies, as steering sees them. */
export class WorldBodies implements Bodies {
  constructor(private readonly host: MovementHost) {}

  read(entity: Entity, out: Body): void {
    const { entities, motion } = this.host;
    const slot = slotFor(entity);
    const { radius, speed } = entities.actorAt(slot);
    out.x = entities.body.x[slot];
    out.y = entities.body.y[slot];
    out.velocityX = motion.drive.madeX[slot];
    out.velocityY = motion.drive.madeY[slot];
    out.heading = entities.body.heading[slot];
    out.turnRate = motion.drive.madeTurn[slot];
    out.radius = radius;
    out.topSpeed = speed;
  }

  /** The hottest loop of a flock, so it reads the grid's own arrays and calls no visitor. */
  findNeighbours(entity: Entity, range: number, whom: Whom, out: Neighbours): void {
    const { entities, motion } = this.host;
    const { madeX, madeY } = motion.drive;
    const { body, grid } = entities;
    const { slots, x, y, runs } = grid;
    const slot = slotFor(entity);
    const ownX = body.x[slot];
    const ownY = body.y[slot];
    const reach = range + entities.widest;
    for (let run = 0, end = grid.search(ownX, ownY, reach); run < end; run += 2) {
      for (let at = runs[run] as number, last = runs[run + 1] as number; at < last; at++) {
        const toX = (x[at] as number) - ownX;
        const toY = (y[at] as number) - ownY;
        const squared = toX * toX + toY * toY;
        if (squared > reach * reach) continue;
        const other = slots[at] as Slot;
        const { radius } = entities.actorAt(other);
        if (other === slot || squared > (range + radius) * (range + radius)) continue;
        if (Math.abs(body.z[other] - body.z[slot]) > FLOOR_METRES || !counts(entities, slot, other, whom)) continue;
        out.add(body.entity[other], x[at] as number, y[at] as number, madeX[other], madeY[other], radius);
      }
    }
  }

  /** Solid bodies that cannot move, and walls that are small enough to go round. */
  findCover(entity: Entity, range: number, out: Neighbours): void {
    const { entities, level } = this.host;
    const { body } = entities;
    const slot = slotFor(entity);
    const offer = (x: number, y: number, z: number, radius: number): void => {
      const near = vectorLength(x - body.x[slot], y - body.y[slot]) <= range + radius;
      if (near && Math.abs(z - body.z[slot]) <= FLOOR_METRES) out.add(-1, x, y, 0, 0, radius);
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

  claim(entity: Entity, claim: number): number {
    const { motion } = this.host;
    const slot = slotFor(entity);
    if (claim === NO_CLAIM) return motion.claim(slot);
    return motion.holds(slot, claim) ? claim : NO_CLAIM;
  }

  move(entity: Entity, velocityX: number, velocityY: number, turnRate: number): void {
    const { motion, now } = this.host;
    const slot = slotFor(entity);
    motion.steer(slot, velocityX, velocityY);
    motion.drive.turn[slot] = turnRate;
    motion.drive.facedAt[slot] = now;
  }

  stop(entity: Entity, claim: number): void {
    this.host.motion.release(slotFor(entity), claim);
  }
}
