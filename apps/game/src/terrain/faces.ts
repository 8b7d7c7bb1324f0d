// Takes a level apart into flat faces, in the order in which to paint them.
import { between, clamp, distance, meanOf, type Point } from "@rehearse/bt-core";
import {
  type Box,
  boxOf,
  cornersOf,
  type Floor,
  HEADROOM,
  type Level,
  type Rail,
  type Ramp,
  type Region,
  type TileLayer,
  type Tileset,
  trackOf,
  type Wall,
} from "@rehearse/gameplay";
import { blend, DARK, LIGHT } from "../art/color.ts";
import { clipped, contains, edgesOf, grown, meet, overlap, type Polygon, slopeOf } from "./polygon.ts";

/** A navmesh that is all there is to see of its level. Its borders run clockwise round it on the screen. */
export interface Surface {
  readonly polygons: readonly Polygon[];
  readonly borders: readonly (readonly [Point, Point])[];
}

export type Face = { readonly corners: Polygon } & (
  | { readonly part: "ground" | "rim" | "patch" | "edge"; readonly color: string }
  /** One that is hidden is only stood on. */
  | { readonly part: "floor" | "ramp"; readonly plot: Floor; readonly hidden: boolean }
  /** Those that are overhead are painted apart, after the actors. */
  | {
      readonly part: "tiles" | "overhead";
      readonly layers: readonly TileLayer[];
      readonly tilesets: readonly Tileset[];
    }
  | { readonly part: "wall" | "wallShadow"; readonly plot: Wall }
  | { readonly part: "door"; readonly plot: Region }
  /** Its corners are only the box round it. */
  | { readonly part: "track"; readonly rail: Rail }
  /** Upright, with its foot last. Over a drop it fades into the dark. */
  | { readonly part: "side"; readonly color: string; readonly fades: boolean }
  /** What stands higher darkens these floors, which have one elevation. */
  | { readonly part: "shadow"; readonly floors: readonly Polygon[]; readonly casts: readonly Polygon[] }
);

/** A face that passes the elevation of a floor is painted in turns, each a `slice`, before and after that floor. */
export interface Layer {
  readonly face: Face;
  readonly slice?: Polygon;
}

const DECK_METRES = 0.3;
const PILLAR_METRES = 0.3;
export const DROP_METRES = 1.2;
const SKIRT_METRES = 0.6;

/** Slices reach this far into the one below, so that no seam shows. */
const SLICE_OVERLAP = 0.06;

/** The order of the parts of one elevation. */
const TURNS: readonly Face["part"][] = [
  "side",
  "rim",
  "ground",
  "patch",
  "edge",
  "tiles",
  "floor",
  "track",
  "shadow",
  "wallShadow",
  "door",
  "wall",
];

interface Slab {
  readonly corners: Polygon;
  readonly box: Box;
  readonly low: number;
  readonly high: number;
}

function slabOf(corners: Polygon): Slab {
  const heights = corners.map(({ z }) => z);
  return { corners, box: boxOf(corners), low: Math.min(...heights), high: Math.max(...heights) };
}

/** Of clockwise corners, the edges that face down the screen. */
export function facesViewer([from, to]: readonly [Point, Point]): boolean {
  return from.x - to.x > 1e-6;
}

function sideOf(from: Point, to: Point, foot: (top: Point) => number, color: string, fades = false): Face {
  return { part: "side", corners: [from, to, { ...to, z: foot(to) }, { ...from, z: foot(from) }], color, fades };
}

function pillarsOf({ corners }: Slab, below: readonly Slab[], color: string): Face[] {
  const middle = meanOf(corners);
  return corners.flatMap((corner) => {
    const top = between(corner, middle, Math.min(0.5, 0.35 / distance(middle, corner)));
    const foot = Math.max(...below.filter((slab) => contains(slab.corners, top)).map(({ low }) => low));
    const at = (across: number): Point => ({ ...top, x: top.x + across * PILLAR_METRES, z: top.z - DECK_METRES });
    return Number.isFinite(foot) ? [sideOf(at(0.5), at(-0.5), () => foot, color)] : [];
  });
}

/** What shows of a floor or ramp below its top: a front down to what it stands on, a deck on pillars, or a cliff. */
function undersideOf(level: Level, plot: Floor, slab: Slab, others: readonly Slab[], lowest: number): Face[] {
  const flats = others.filter(({ low, high }) => low === high);
  const holds = (other: Slab): boolean => slab.corners.every((corner) => contains(other.corners, corner));
  const isFlat = slab.low === slab.high;
  if (isFlat && flats.some((other) => other.low === slab.low && holds(other) && !sameOutline(other, slab))) return [];
  const below = flats.filter(
    (other) => other.low <= slab.low && other.low < slab.high && overlap(other.corners, slab.corners),
  );
  const color = blend(plot.color, DARK, 0.34);
  const sides = (foot: (top: Point) => number, fades = false): Face[] =>
    edgesOf(slab.corners)
      .filter(facesViewer)
      .map(([from, to]) => sideOf(from, to, foot, color, fades));
  const rim: Face[] = isFlat ? [{ part: "rim", corners: slab.corners, color: blend(plot.color, LIGHT, 0.28) }] : [];
  const base = Math.max(...below.map(({ low }) => low));
  if (below.length > 0 && slab.low - base >= HEADROOM) {
    return [...rim, ...sides(({ z }) => z - DECK_METRES), ...pillarsOf(slab, below, color)];
  }
  const bearer = Math.max(...below.filter(holds).map(({ low }) => low));
  if (Number.isFinite(bearer)) return [...rim, ...sides(() => bearer)];
  if (level.ground) return slab.high > 0 ? [...rim, ...sides(({ z }) => Math.min(z, 0))] : [];
  return [...rim, ...sides(() => lowest - DROP_METRES, true)];
}

function sameOutline(a: Slab, b: Slab): boolean {
  return a.corners.every((corner) => contains(b.corners, corner));
}

function shadowOn(z: number, slabs: readonly Slab[]): Face[] {
  const cast = (corner: Point): Point => {
    const length = clamp(corner.z - z, 0, 1.5);
    return { x: corner.x + 0.22 * length, y: corner.y + 0.25 * length, z };
  };
  const casts = slabs
    .filter(({ high }) => high > z)
    .map(({ corners }) => clipped(corners, (corner) => corner.z - z))
    .flatMap((above) => [
      above.map(cast),
      ...edgesOf(above).map(([a, b]) => [{ ...a, z }, { ...b, z }, cast(b), cast(a)]),
    ]);
  const floors = slabs.filter(({ low, high }) => low === z && high === z).map(({ corners }) => corners);
  return casts.length > 0 ? [{ part: "shadow", corners: casts.flat(), floors, casts }] : [];
}

/** It is painted with the highest floor that it reaches, which is its first corner's. */
function trackFace(rail: Rail): Face {
  const { corners } = trackOf(rail);
  const { left, top, right, bottom } = grown(boxOf(corners), rail.gauge);
  const heights = rail.points.map(({ z }) => z);
  return {
    part: "track",
    rail,
    corners: [
      { x: left, y: top, z: Math.max(...heights) },
      { x: right, y: bottom, z: Math.min(...heights) },
    ],
  };
}

interface Ranked extends Layer {
  readonly z: number;
  readonly y: number;
}

/** Higher is paler, and a slope is lit from the top left. */
function meshLayers(level: Level, { polygons, borders }: Surface): Ranked[] {
  const heights = polygons.map((corners) => meanOf(corners).z);
  const low = heights.reduce((least, z) => Math.min(least, z), Infinity);
  const range = heights.reduce((most, z) => Math.max(most, z - low), 2);
  const colorAt = (z: number, lit = 0): string => blend(level.color, LIGHT, 0.14 + (0.36 * (z - low)) / range + lit);
  const layer = (face: Face, lift = 0): Ranked => ({ face, z: meanOf(face.corners).z + lift, y: 0 });
  return [
    ...polygons.map((corners) => {
      const slope = slopeOf(corners);
      const lit = clamp(0.12 * (slope.x + slope.y), -0.08, 0.08);
      return layer({ part: "patch", corners, color: colorAt(meanOf(corners).z, lit) });
    }),
    ...borders.flatMap((corners) => {
      const color = colorAt(meanOf(corners).z);
      const skirt = sideOf(...corners, ({ z }) => z - SKIRT_METRES, blend(color, DARK, 0.5));
      const edge = layer({ part: "edge", corners, color: blend(color, LIGHT, 0.4) }, SKIRT_METRES / 2);
      return facesViewer(corners) ? [layer(skirt), edge] : [edge];
    }),
  ];
}

function slicesOf(face: Face, elevations: readonly number[]): Ranked[] {
  const { low, high } = slabOf(face.corners);
  const tops = [...elevations.filter((z) => z > low && z < high), elevations.find((z) => z >= high) ?? high];
  return tops.map((z, index) => {
    const from = (tops[index - 1] ?? -1e9) - SLICE_OVERLAP;
    const above = clipped(face.corners, (point) => point.z - from);
    const slice = tops.length > 1 ? clipped(above, (point) => z - point.z) : undefined;
    return { face, slice, z, y: meanOf(slice ?? face.corners).y };
  });
}

function tileFaces({ tileLayers, tilesets }: Level, corners: Polygon): Face[] {
  return (["tiles", "overhead"] as const).flatMap((part) => {
    const layers = tileLayers.filter(({ visible, overhead }) => visible && overhead === (part === "overhead"));
    return layers.length > 0 ? [{ part, corners, layers, tilesets }] : [];
  });
}

export function layersOf(level: Level, mesh?: Surface): Layer[] {
  const whole = cornersOf({ x: 0, y: 0, width: level.width, height: level.height, angle: 0, z: 0 });
  const ground: Face[] = level.ground && !mesh ? [{ part: "ground", corners: whole, color: level.color }] : [];
  const tops = [...level.floors, ...level.ramps].map((plot: Floor | Ramp) => ({ plot, ...slabOf(cornersOf(plot)) }));
  const slabs = [...ground.map(({ corners }) => slabOf(corners)), ...tops];
  const sorted = (heights: number[]): number[] => [...new Set(heights)].sort((a, b) => a - b);
  const elevations = sorted(slabs.flatMap(({ low, high }) => [low, high]));
  const flatElevations = sorted(slabs.filter(({ low, high }) => low === high).map(({ low }) => low));
  const hidden = new Set<Floor>(level.floors.filter(({ visible }) => !visible));
  const faces: Face[] = [
    ...ground,
    ...tileFaces(level, whole),
    ...tops.flatMap((top): Face[] => [
      ...undersideOf(
        level,
        top.plot,
        top,
        slabs.filter((slab) => slab !== top && meet(slab.box, top.box)),
        elevations[0] ?? 0,
      ).filter(() => !hidden.has(top.plot)),
      {
        part: top.low === top.high ? "floor" : "ramp",
        plot: top.plot,
        corners: top.corners,
        hidden: hidden.has(top.plot),
      },
    ]),
    ...flatElevations.flatMap((z) => shadowOn(z, slabs)),
    ...level.walls
      .filter(({ visible }) => visible)
      .flatMap((plot) => (["wallShadow", "wall"] as const).map((part) => ({ part, plot, corners: cornersOf(plot) }))),
    ...level.rails.filter(({ visible }) => visible).map(trackFace),
    ...level.regions.filter(({ door }) => door).map((plot): Face => ({ part: "door", plot, corners: cornersOf(plot) })),
  ];
  const ranked = [
    ...(mesh ? meshLayers(level, mesh) : []),
    ...faces.flatMap((face): Ranked[] =>
      face.part === "side" || face.part === "ramp"
        ? slicesOf(face, elevations)
        : [{ face, z: face.corners[0]?.z ?? 0, y: 0 }],
    ),
  ];
  const turnOf = ({ face: { part } }: Layer): number => TURNS.indexOf(part === "ramp" ? "side" : part);
  return ranked.sort((a, b) => a.z - b.z || turnOf(a) - turnOf(b) || a.y - b.y);
}
