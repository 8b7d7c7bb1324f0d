// Getting on and off rails, and staying on them through an edit.
import { quote, sameJson, wrapDegrees } from "@rehearse/bt-core";
import { placeAt, type Slot } from "../entities/index.ts";
import type { Rail, Ride } from "../level/index.ts";
import { Network, type RailSpot } from "./network.ts";
import { CLEAR, NO_RAIL, type RailsHost } from "./rails.ts";
import { closestSpot, pointOnTrack, stretchAt, type Track } from "./track.ts";

export function noSuchRail(name: string): string {
  return `the level has no rail ${quote(name)}`;
}

/** Puts a rider's body where its distance says. After a `jump` it is not drawn on its way there. */
export function seat({ entities, rails, motion, now }: RailsHost, slot: Slot, jump: boolean): void {
  const { x, y, z, lastX, lastY, lastZ, heading } = entities.body;
  const { rail, distance, direction, moving } = rails.riders;
  const track = rails.network.track(rail[slot]);
  const point = pointOnTrack(track, distance[slot]);
  [x[slot], y[slot], z[slot]] = [point.x, point.y, point.z];
  if (jump) [lastX[slot], lastY[slot], lastZ[slot]] = [point.x, point.y, point.z];
  const { rotation } = rails.network.rail(rail[slot]);
  const isFree = motion.drive.facedAt[slot] !== now && motion.drive.madeTurn[slot] === 0;
  const turns = rotation === "the rail's" || (rotation === "upright, facing its way" && moving[slot] === 1 && isFree);
  if (turns && track.length > 0) heading[slot] = wrapDegrees(point.heading + (direction[slot] > 0 ? 0 : 180));
}

/** Ends any journey. It keeps the direction and the moving flag. */
export function board(host: RailsHost, slot: Slot, { rail, distance }: RailSpot): void {
  const { riders } = host.rails;
  [riders.rail[slot], riders.distance[slot]] = [rail, distance];
  [riders.goalRail[slot], riders.finished[slot], riders.blocker[slot]] = [NO_RAIL, 0, CLEAR];
  host.navigation.lift(slot, "rail");
  seat(host, slot, true);
  host.entities.moved();
}

/** Gets on at the closest spot, and says whether there is such a rail. */
export function boardNearby(host: RailsHost, slot: Slot, ride: Ride): boolean {
  const { network, riders } = host.rails;
  const rail = network.indexOf(ride.rail);
  if (rail === undefined) return false;
  riders.direction[slot] = ride.direction === "forwards" ? 1 : -1;
  riders.moving[slot] = Number(ride.moving);
  board(host, slot, { rail, distance: closestSpot(network.track(rail), placeAt(host.entities, slot)) });
  return true;
}

export function alight({ rails: { riders }, navigation }: RailsHost, slot: Slot): void {
  riders.rail[slot] = riders.goalRail[slot] = NO_RAIL;
  riders.moving[slot] = riders.finished[slot] = riders.distance[slot] = 0;
  if (navigation.isOn(slot, "rail")) navigation.put(slot);
}

/** With as many points as before, the same share of the way between the same two. Otherwise the closest spot. */
function carriedDistance(old: Track, track: Track, distance: number): number {
  if (sameJson(old.knots, track.knots)) return distance;
  if (old.knots.length !== track.knots.length) return closestSpot(track, pointOnTrack(old, distance));
  if (distance === old.length) return track.length;
  const stretch = stretchAt(old.knots, distance);
  const [from = 0, to = 0] = old.knots.slice(stretch);
  const [start = 0, end = 0] = track.knots.slice(stretch);
  return start + (end - start) * ((distance - from) / (to - from) || 0);
}

/** Takes up a level's rails, or an edit of them. A rail is known again by its name, or else by its position. */
export function enterRails(host: RailsHost, next: readonly Rail[], riding: readonly Slot[]): void {
  const { rails, navigation } = host;
  const { rail, distance, goalRail, goalDistance } = rails.riders;
  const [old, network] = [rails.network, new Network(next)];
  const indexes = old.rails.map(({ name }, index) => {
    const wasRenamed = next.length === old.rails.length && old.indexOf(network.rail(index).name) === undefined;
    return network.indexOf(name) ?? (wasRenamed ? index : NO_RAIL);
  });
  const carried = (spot: RailSpot | undefined): [number, number] => {
    const index = indexes[spot?.rail ?? NO_RAIL] ?? NO_RAIL;
    if (!spot || index === NO_RAIL) return [NO_RAIL, 0];
    return [index, carriedDistance(old.track(spot.rail), network.track(index), spot.distance)];
  };
  rails.rules = next.map((_, index) => rails.rules[indexes.indexOf(index)]);
  rails.network = network;
  for (const slot of riding) {
    [rail[slot], distance[slot]] = carried(rails.spotOf(slot));
    if (goalRail[slot] !== NO_RAIL) [goalRail[slot], goalDistance[slot]] = carried(rails.goalOf(slot));
    if (rail[slot] === NO_RAIL) {
      alight(host, slot);
      continue;
    }
    navigation.lift(slot, "rail");
    const [was, is] = [placeAt(host.entities, slot), pointOnTrack(network.track(rail[slot]), distance[slot])];
    if (was.x !== is.x || was.y !== is.y || was.z !== is.z) seat(host, slot, true);
  }
  host.entities.moved();
}
