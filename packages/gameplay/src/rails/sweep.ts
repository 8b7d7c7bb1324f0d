import { type Entity, NONE, type Point, vectorLength } from "@rehearse/bt-core";
import { isProp } from "../actors/index.ts";
import type { Slot } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import { createWallHit } from "../navigation/index.ts";
import { castBallAt, isLevelWith } from "../props/index.ts";
import { Fate } from "../spawning/index.ts";
import { CLEAR, type RailsHost } from "./rails.ts";
import { onTrack, pointOnTrack, stretchAt, type Track } from "./track.ts";

/** The points that a move along a track passes, from its start to its end. It may go round a closed one. */
function pathOf(track: Track, from: number, by: number): Point[] {
  const { corners, distances, length } = track;
  const [low, high] = by > 0 ? [from, from + by] : [from + by, from];
  const between = (start: number, end: number): Point[] =>
    corners.slice(stretchAt(distances, start) + 1, stretchAt(distances, end) + 1);
  const inner =
    low < 0 || high > length
      ? [...between(onTrack(track, low), length), ...corners.slice(0, 1), ...between(0, onTrack(track, high))]
      : between(low, high);
  const path = [pointOnTrack(track, low), ...inner, pointOnTrack(track, high)];
  return by > 0 ? path : path.reverse();
}

/** The metres after which a ball meets another. Two that overlap already meet only if they would come closer, so they can part. */
function meeting(from: Point, byX: number, byY: number, x: number, y: number, apart: number): number | undefined {
  const [toX, toY, far] = [x - from.x, y - from.y, vectorLength(byX, byY)];
  const ahead = (toX * byX + toY * byY) / far;
  const room = apart * apart - (toX * toX + toY * toY - ahead * ahead);
  if (!(ahead > 0 && room > 0)) return undefined;
  const metres = Math.max(0, ahead - Math.sqrt(room));
  return metres < far ? metres : undefined;
}

const wall = createWallHit();

/**
 * What a rider would hit first on a move: an entity, NONE for a wall, or CLEAR. `slack` is how far anyone may have moved
 * since the grid was built.
 */
export function sweep(host: RailsHost, slot: Slot, by: number, slack: number): Entity {
  const { entities, navigation, rails, props, population } = host;
  const { entity, x, y, z } = entities.body;
  const actor = entities.actorAt(slot);
  const isHard = actor.solid || isProp(actor);
  const solids: Slot[] = [];
  if (isHard)
    entities.near(slot, actor.radius + Math.abs(by) + slack, (other) => {
      if (other !== slot && entities.actorAt(other).solid && population.life.fate[other] === Fate.Stays)
        solids.push(other);
    });
  solids.sort((a, b) => a - b);
  const path = pathOf(rails.network.track(rails.riders.rail[slot]), rails.riders.distance[slot], by);
  for (const [index, to] of path.slice(1).entries()) {
    const from = path[index] as Point;
    const step = { x: to.x - from.x, y: to.y - from.y };
    const isWalled =
      actor.blockedByWalls && navigation.castAtWalls(from.x, from.y, from.z, step.x, step.y, wall, actor.radius);
    let [first, least] = isWalled ? [NONE, wall.distance] : [CLEAR, Infinity];
    const offer = (other: Slot, metres = Infinity): void => {
      if (metres < least) [first, least] = [entity[other], metres];
    };
    for (const other of solids)
      if (onOneFloor(from.z, z[other]))
        offer(other, meeting(from, step.x, step.y, x[other], y[other], actor.radius + entities.actorAt(other).radius));
    for (const prop of isHard ? props.slots : [])
      if (prop !== slot && isLevelWith(entities, prop, from.z))
        offer(prop, castBallAt(entities, prop, from, step, actor.radius)?.metres);
    if (first !== CLEAR) return first;
  }
  return CLEAR;
}
