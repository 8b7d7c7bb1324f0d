// A rail's shape: a centripetal Catmull-Rom spline, which neither loops nor overshoots between uneven points. It is cut
// into short straight pieces once, and those are the track, so a distance along it is a true length.
import { clamp, cos, createPoint, distanceInSpace, type Point, RADIANS_PER_DEGREE, sin } from "@rehearse/bt-core";
import { headingOf } from "../entities/index.ts";
import type { Decoration, Rail } from "../level/index.ts";
import { pointBetween } from "../navigation/index.ts";

export interface Track {
  readonly corners: readonly Point[];
  /** Of each corner, from the start. */
  readonly distances: readonly number[];
  /** The distance of each of the rail's own points. A closed rail has its first once more at the end. */
  readonly knots: readonly number[];
  readonly length: number;
  readonly closed: boolean;
}

export interface TrackPoint extends Point {
  /** Forwards, in degrees. */
  readonly heading: number;
}

type Shape = Pick<Rail, "points" | "closed" | "smooth">;

const PIECE_METRES = 0.1;
const LEAST_PIECES = 16;
const MOST_PIECES = 256;
/** Points this close together are one. */
const SAME_METRES = 1e-6;

/** The corners after `b`, up to `c`, by Barry and Goldman's pyramid. Height runs straight, so a level stretch stays level. */
function curveBetween(a: Point, b: Point, c: Point, d: Point): Point[] {
  const [before, span, after] = [distanceInSpace(a, b), distanceInSpace(b, c), distanceInSpace(c, d)].map(
    Math.sqrt,
  ) as [number, number, number];
  const pieces = clamp(Math.ceil(distanceInSpace(b, c) / PIECE_METRES), LEAST_PIECES, MOST_PIECES);
  const inner = Array.from({ length: pieces - 1 }, (_, piece) => {
    const share = (piece + 1) / pieces;
    const time = span * share;
    const middle = pointBetween(b, c, share);
    const early = pointBetween(pointBetween(a, b, 1 + time / before), middle, (before + time) / (before + span));
    const late = pointBetween(middle, pointBetween(c, d, (time - span) / after), time / (span + after));
    return { ...pointBetween(early, late, share), z: middle.z };
  });
  return [...inner, c];
}

function layTrack({ points, closed, smooth }: Shape): Track {
  const [first = createPoint()] = points;
  const stops = closed ? [...points, first] : points;
  const distinct = [first];
  const places = stops.map((point) => {
    if (distanceInSpace(distinct.at(-1) as Point, point) > SAME_METRES) distinct.push(point);
    return distinct.length - 1;
  });
  const last = distinct.length - 1;
  const at = (index: number): Point => {
    if (closed) return distinct[(index + last) % last] as Point;
    if (index < 0) return pointBetween(at(1), at(0), 2);
    return index > last ? pointBetween(at(last - 1), at(last), 2) : (distinct[index] as Point);
  };
  const [corners, distances, reached] = [[first], [0], [0]];
  let length = 0;
  for (let index = 0; index < last; index++) {
    for (const corner of smooth
      ? curveBetween(at(index - 1), at(index), at(index + 1), at(index + 2))
      : [at(index + 1)]) {
      length += distanceInSpace(corners.at(-1) as Point, corner);
      corners.push(corner);
      distances.push(length);
    }
    reached.push(length);
  }
  return { corners, distances, knots: places.map((place) => reached[place] as number), length, closed };
}

const laid = new WeakMap<Shape, Track>();

export function trackOf(rail: Shape): Track {
  const track = laid.get(rail) ?? layTrack(rail);
  laid.set(rail, track);
  return track;
}

/** The last index whose value is at most this one, short of the very last. */
export function stretchAt(rising: readonly number[], value: number): number {
  let [low, high] = [0, rising.length - 2];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((rising[middle] as number) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A distance beyond an end goes round a closed track, and stops at the end of an open one. */
export function onTrack({ length, closed }: Track, distance: number): number {
  if (distance >= 0 && distance <= length) return distance;
  return (closed ? ((distance % length) + length) % length : clamp(distance, 0, length)) || 0;
}

export function pointOnTrack(track: Track, distance: number): TrackPoint {
  const { corners, distances, length } = track;
  const metres = onTrack(track, distance);
  const piece = stretchAt(distances, metres);
  const [from, to = from] = [corners[piece] as Point, corners[piece + 1]];
  const [start, end = start] = [distances[piece] as number, distances[piece + 1]];
  const point = metres === length ? to : pointBetween(from, to, (metres - start) / (end - start) || 0);
  return { x: point.x, y: point.y, z: point.z, heading: headingOf(to.x - from.x, to.y - from.y) };
}

/** The distance of the spot that is nearest to a point. Of two that are equally near, the first. */
export function closestSpot({ corners, distances }: Track, { x, y, z }: Readonly<Point>): number {
  let [best, least] = [0, Number.POSITIVE_INFINITY];
  for (let piece = 0; piece + 1 < corners.length; piece++) {
    const from = corners[piece] as Point;
    const to = corners[piece + 1] as Point;
    const [start, end] = [distances[piece] as number, distances[piece + 1] as number];
    const ahead = (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y) + (z - from.z) * (to.z - from.z);
    const share = clamp(ahead / ((end - start) * (end - start)), 0, 1);
    const offX = from.x + (to.x - from.x) * share - x;
    const offY = from.y + (to.y - from.y) * share - y;
    const offZ = from.z + (to.z - from.z) * share - z;
    const squared = offX * offX + offY * offY + offZ * offZ;
    if (squared < least) [best, least] = [share === 1 ? end : start + (end - start) * share, squared];
  }
  return best;
}

export function besideTrack(track: Track, distance: number, aside: number): TrackPoint {
  const { x, y, z, heading } = pointOnTrack(track, distance);
  const radians = heading * RADIANS_PER_DEGREE;
  return { x: x - sin(radians) * aside, y: y + cos(radians) * aside, z, heading };
}

/** The two lines of a rail's track. They are cut short of each sharp bend, so that they keep their gauge. */
export function linesOf(rail: Rail): Point[][] {
  const track = trackOf(rail);
  const half = rail.gauge / 2;
  const stops = rail.smooth
    ? track.distances
    : track.distances.flatMap((distance) => [distance - half, distance + half]);
  const line = track.closed ? [...stops, stops[0] ?? 0] : stops;
  return [-half, half].map((aside) => line.map((distance) => besideTrack(track, distance, aside)));
}

const gathered = new WeakMap<object, readonly Decoration[]>();

/** A level's own decorations, and those along its rails. */
export function decorationsOf(level: {
  readonly decorations: readonly Decoration[];
  readonly rails: readonly Rail[];
}): readonly Decoration[] {
  const along = (rail: Rail): Decoration[] =>
    rail.decorations.map(({ distance, aside, flat, look }) => {
      const { heading, ...position } = besideTrack(trackOf(rail), distance, aside);
      return { name: "", text: "", position, heading, flat, look };
    });
  const all = gathered.get(level) ?? [...level.decorations, ...level.rails.flatMap(along)];
  gathered.set(level, all);
  return all;
}
