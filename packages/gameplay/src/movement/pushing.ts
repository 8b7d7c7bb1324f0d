import { cos, sin, vectorLength, withRoom } from "@rehearse/bt-core";
import type { NeighbourGrid } from "@rehearse/steering";
import type { Actor } from "../actors/index.ts";
import type { Entities, Slot } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import type { MovementHost } from "./motion.ts";

/** The share of an overlap that one tick takes away. Taking all of it makes a crowd shiver. */
const PUSH_SHARE = 0.3;
/**
 * Between these shares of the distance at which two touch, an overlap goes from giving way to holding up whoever walks
 * into it. Pushing alone is weaker than walking, so a crowd that pressed into a corner would end on one point.
 */
const SOFT_SHARE = 0.2;
const HARD_SHARE = 0.5;
/** Metres a tick, however many bodies push. */
const FASTEST_PUSH = 0.25;
/** A body heeds no more overlaps than this, so that a heap costs time in proportion to its size. */
const MOST_OVERLAPS = 24;
/** In radians. Its multiples spread evenly round the circle. */
const GOLDEN_ANGLE = 2.399963229728653;

/** The numbers that `solids` has for each body: x, y, z, the radius, and the share of an overlap that the other takes away. */
const STRIDE = 5;
/** In place of the radius of a body that pushes nobody. It is out of any reach. */
const NOT_SOLID = Number.NaN;

/** Scratch, by place in the grid, so that bodies which stand together lie together in memory. */
let solids: Float64Array = new Float64Array();
let pushes: Float64Array = new Float64Array();

function isSolid({ solid }: Actor): boolean {
  return solid;
}

function yields({ entities, combat, navigation, now }: MovementHost, slot: Slot): boolean {
  return entities.actorAt(slot).speed > 0 && !combat.isStunned(slot, now) && !navigation.isOn(slot, "rail");
}

/** Gives the greatest radius of those that push. */
function copySolids(host: MovementHost, { slots, count }: NeighbourGrid): number {
  const { entities, navigation } = host;
  const { x, y, z } = entities.body;
  let widest = 0;
  for (let place = 0, at = 0; place < count; place++, at += STRIDE) {
    const slot = slots[place] as Slot;
    const { solid, radius } = entities.actorAt(slot);
    solids[at] = x[slot];
    solids[at + 1] = y[slot];
    solids[at + 2] = z[slot];
    solids[at + 3] = solid && !navigation.isOn(slot, "arc") ? radius : NOT_SOLID;
    solids[at + 4] = yields(host, slot) ? PUSH_SHARE / 2 : PUSH_SHARE;
    if (solid && radius > widest) widest = radius;
  }
  return widest;
}

/** Writes how far the body at a place is to move. This is the hottest loop of a crowd, which is why it is dense. */
function findPush({ body }: Entities, grid: NeighbourGrid, place: number, widest: number): void {
  const all = solids;
  const { runs, slots } = grid;
  const slot = slots[place] as Slot;
  const x = all[place * STRIDE] as number;
  const y = all[place * STRIDE + 1] as number;
  const radius = all[place * STRIDE + 3] as number;
  // What is left of the body's own move.
  let moveX = x - body.lastX[slot];
  let moveY = y - body.lastY[slot];
  let pushX = 0;
  let pushY = 0;
  let overlaps = 0;
  let shares = 0;
  for (let run = 0, end = grid.search(x, y, radius + widest); run < end; run += 2) {
    for (let other = runs[run] as number, last = runs[run + 1] as number; other < last; other++) {
      const at = other * STRIDE;
      const awayX = x - (all[at] as number);
      const awayY = y - (all[at + 1] as number);
      const touching = radius + (all[at + 3] as number);
      const squared = awayX * awayX + awayY * awayY;
      if (!(squared < touching * touching) || other === place || !onOneFloor(body.z[slot], all[at + 2] as number))
        continue;
      if (++overlaps > MOST_OVERLAPS) break;
      const apart = Math.sqrt(squared);
      const share = all[at + 4] as number;
      const push = (touching - apart) * share;
      shares += share;
      if (apart === 0) {
        // Two on one point part along a line that only their slots decide.
        const angle = (slot + (slots[other] as number)) * GOLDEN_ANGLE;
        const signed = slot < (slots[other] as number) ? push : -push;
        pushX += signed * cos(angle);
        pushY += signed * sin(angle);
        continue;
      }
      const firmness = Math.min(1, (1 - apart / touching - SOFT_SHARE) / (HARD_SHARE - SOFT_SHARE));
      const into = moveX * awayX + moveY * awayY;
      if (firmness > 0 && into < 0) {
        moveX -= (awayX * into * firmness) / squared;
        moveY -= (awayY * into * firmness) / squared;
      }
      pushX += (push * awayX) / apart;
      pushY += (push * awayY) / apart;
    }
  }
  // Many small pushes must not add up to more than the overlap either.
  const excess = Math.max(1, 2 * shares, vectorLength(pushX, pushY) / FASTEST_PUSH);
  pushes[place * 2] = pushX / excess + (moveX - (x - body.lastX[slot]));
  pushes[place * 2 + 1] = pushY / excess + (moveY - (y - body.lastY[slot]));
}

function findPushes(entities: Entities, grid: NeighbourGrid, widest: number): void {
  for (let place = 0; place < grid.count; place++) {
    const isPushed = (solids[place * STRIDE + 3] as number) > 0 && (solids[place * STRIDE + 4] as number) < PUSH_SHARE;
    if (isPushed) findPush(entities, grid, place, widest);
    else pushes[place * 2] = pushes[place * 2 + 1] = 0;
  }
}

/** Eases solid bodies apart. All pushes are found before any is applied, so no body is favoured by its slot. */
export function runPushing(host: MovementHost): void {
  const { entities, navigation } = host;
  if (entities.having(isSolid).length < 2) return;
  const { grid } = entities;
  solids = withRoom(solids, grid.count * STRIDE);
  pushes = withRoom(pushes, grid.count * 2);
  findPushes(entities, grid, copySolids(host, grid));
  for (let place = 0; place < grid.count; place++) {
    const byX = pushes[place * 2] as number;
    const byY = pushes[place * 2 + 1] as number;
    if (byX !== 0 || byY !== 0) navigation.move(grid.slots[place] as Slot, byX, byY);
  }
  entities.moved();
}
