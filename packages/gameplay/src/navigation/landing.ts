// Where a body that leaves the ground can come down. It crosses gaps and heights, but no wall, closed door or floor.
import { clamp, createPoint, distance, type Point } from "@rehearse/bt-core";
import type { Navigation } from "./navigation.ts";

/** The spacing of the spots that are tried along a line, and the most that are. */
const TRY_METRES = 0.1;
const MOST_TRIES = 200;
const ROUNDING_METRES = 1e-9;

export function pointBetween(from: Readonly<Point>, to: Readonly<Point>, share: number): Point {
  return createPoint(
    from.x + (to.x - from.x) * share,
    from.y + (to.y - from.y) * share,
    from.z + (to.z - from.z) * share,
  );
}

function triesAlong(from: Readonly<Point>, to: Readonly<Point>): number {
  return clamp(Math.ceil(distance(from, to) / TRY_METRES), 1, MOST_TRIES);
}

function floorNear(navigation: Navigation, point: Readonly<Point>): Point | undefined {
  const spot = createPoint();
  return navigation.nearestWalkable(point, spot) ? spot : undefined;
}

const WALLED = "a wall or a closed door is in the way";

function obstacle(navigation: Navigation, from: Readonly<Point>, to: Readonly<Point>): string | undefined {
  const [low, high] = from.z < to.z ? [from, to] : [to, from];
  // The curve rises above the higher end, so that end's walls bar it wherever they stand.
  if (navigation.isWalled(from, to) || navigation.isWalled({ ...from, z: high.z }, { ...to, z: high.z })) return WALLED;
  return navigation.canSee(low, { ...low, z: high.z }) ? undefined : "a floor is in the way";
}

export interface Jump {
  readonly from: Readonly<Point>;
  readonly to: Readonly<Point>;
  /** Metres along the ground. */
  readonly range: number;
  /** A target this near to the mesh counts as on it, since the mesh keeps clear of walls and edges. */
  readonly slack: number;
}

function faultOfSpot(navigation: Navigation, { from, range }: Jump, spot: Point): string | undefined {
  const isTooFar = distance(from, spot) > range + ROUNDING_METRES;
  return isTooFar ? "the target is too far away" : obstacle(navigation, from, spot);
}

/** The point of the mesh at the target, or the reason why there is none to be reached. */
export function exactLanding(navigation: Navigation, jump: Jump): Point | string {
  const spot = floorNear(navigation, jump.to);
  if (spot && distance(spot, jump.to) <= jump.slack) return faultOfSpot(navigation, jump, spot) ?? spot;
  return navigation.isWalled(jump.from, jump.to) ? WALLED : "the target is off the navmesh";
}

/** The floor nearest to the furthest point on the way to the target whose nearest floor can be reached. */
export function clampedLanding(navigation: Navigation, jump: Jump): Point | string {
  const { from, to, range } = jump;
  const far = distance(from, to);
  const end = far > range ? { ...pointBetween(from, to, range / far), z: to.z } : to;
  const tries = triesAlong(from, end);
  for (let step = 0; step <= tries; step++) {
    const spot = floorNear(navigation, pointBetween(end, from, step / tries));
    if (spot && !faultOfSpot(navigation, jump, spot)) return spot;
  }
  return "there is no floor within range";
}

/** Where one comes down who is stopped a share of the way: on the nearest floor along the line that nothing bars. */
export function forcedLanding(navigation: Navigation, from: Point, to: Point, share: number): Point {
  const here = pointBetween(from, to, share);
  const tries = triesAlong(from, to);
  for (let step = 0; step <= tries; step++) {
    for (const tried of [share - step / tries, share + step / tries]) {
      const point = pointBetween(from, to, clamp(tried, 0, 1));
      const spot = floorNear(navigation, point);
      if (spot && distance(spot, point) <= ROUNDING_METRES && !navigation.isWalled(here, spot)) return spot;
    }
  }
  return here;
}
