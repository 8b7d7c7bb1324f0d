import { distance, type Spot } from "@rehearse/bt-core";
import { bearing, fromLocal, isUpright, type Pose, shortNumber, spotOf, toLocal, wrapped } from "./geometry.ts";
import { type Guides, type Magnet, NO_MAGNET, onGrid, snapSpot } from "./snapping.ts";
import type { Thing } from "./things.ts";

export interface Reshaped {
  readonly pose: Pose;
  readonly guides?: Guides;
  /** The size or the angle, in words. */
  readonly readout: string;
}

export interface Handle {
  readonly name: string;
  readonly shape: "square" | "round" | "edge";
  readonly at: Spot;
  /** An edge's ends. */
  readonly ends?: readonly [Spot, Spot];
  /** The direction in which it pulls, in degrees. */
  readonly way?: number;
  readonly drag: (to: Spot, magnet: Magnet) => Reshaped;
}

const LEAST_SIDE = 0.05;
const TURN_STEP = 15;

/** In pixels: how far the handle for turning stands off, and the side below which corners would crowd each other. */
const STALK = 20;
const CROWDED = 22;

export function sizeInWords({ width, height }: Pose): string {
  return `${shortNumber(width)} × ${shortNumber(height)} m`;
}

/** Drags the side or the corner that `across` and `down` point to, and leaves the opposite one where it is. */
export function resized(pose: Pose, across: number, down: number, to: Spot, magnet: Magnet): Reshaped {
  const snapped = isUpright(pose) ? snapSpot(magnet, to) : undefined;
  const local = toLocal(pose, snapped ?? to);
  const stretch = (sign: number, size: number, reached: number): [number, number] => {
    if (sign === 0) return [0, size];
    const wanted = sign * reached + size / 2;
    const next = Math.max(snapped ? wanted : onGrid(wanted, magnet), Math.min(size, magnet.grid || size), LEAST_SIDE);
    const kept = wanted >= LEAST_SIDE && snapped ? wanted : next;
    return [(sign * (kept - size)) / 2, kept];
  };
  const [x, width] = stretch(across, pose.width, local.x);
  const [y, height] = stretch(down, pose.height, local.y);
  const next = { ...pose, ...fromLocal(pose, { x, y }), width, height };
  const way = fromLocal({ x: 0, y: 0, angle: pose.angle }, { x: across, y: down });
  const guides = {
    x: Math.abs(way.x) > 0.5 ? snapped?.guides.x : undefined,
    y: Math.abs(way.y) > 0.5 ? snapped?.guides.y : undefined,
  };
  return { pose: next, guides, readout: sizeInWords(next) };
}

const GRIPS = [
  ["top", 0, -1],
  ["right", 1, 0],
  ["bottom", 0, 1],
  ["left", -1, 0],
  ["top left", -1, -1],
  ["top right", 1, -1],
  ["bottom right", 1, 1],
  ["bottom left", -1, 1],
] as const;

export function resizeHandles(pose: Pose, zoom: number): Handle[] {
  const isThin = Math.min(pose.width, pose.height) * zoom < CROWDED;
  return GRIPS.flatMap(([name, across, down]): Handle[] => {
    const handle = {
      name,
      at: spotOf(pose, across, down),
      way: pose.angle + bearing({ x: 0, y: 0 }, { x: across, y: down }),
      drag: (to: Spot, magnet: Magnet) => resized(pose, across, down, to, magnet),
    };
    if (across !== 0 && down !== 0) return isThin ? [] : [{ ...handle, shape: "square" }];
    const isEnd = (across !== 0) === pose.width >= pose.height;
    if (isThin && isEnd) return [{ ...handle, shape: "square" }];
    const ends = [spotOf(pose, across || -1, down || -1), spotOf(pose, across || 1, down || 1)] as const;
    return [{ ...handle, shape: "edge", ends }];
  });
}

/** `offset` is the angle between the pose's own direction and the handle. */
function turnHandle(pose: Pose, reach: number, offset: number): Handle {
  return {
    name: "turn",
    shape: "round",
    at: fromLocal({ ...pose, angle: pose.angle + offset }, { x: reach, y: 0 }),
    drag(to, magnet) {
      const step = magnet === NO_MAGNET ? 1 : TURN_STEP;
      const angle = wrapped(Math.round((bearing(pose, to) - offset) / step) * step);
      return { pose: { ...pose, angle }, readout: `${angle}°` };
    },
  };
}

function scaleHandle({ pose, body }: Thing): Handle {
  const corners = GRIPS.slice(4).map(([, across, down]) => spotOf(body, across, down));
  const at = corners.reduce((far, other) => (distance(pose, other) > distance(pose, far) + 1e-6 ? other : far));
  return {
    name: "scale",
    shape: "square",
    at,
    way: bearing(pose, at),
    drag(to) {
      const wanted = (pose.width * distance(pose, to)) / distance(pose, at);
      const width = Math.max(1, Math.round(wanted / LEAST_SIDE)) * LEAST_SIDE;
      return { pose: { ...pose, width, height: width }, readout: `${shortNumber(width)} m` };
    },
  };
}

/** Later ones lie on top. `zoom` is in pixels a metre. */
export function handlesOf(thing: Thing, zoom: number): Handle[] {
  const { kind, pose, body } = thing;
  if (kind.shape === "plot") {
    const turn = kind.turns ? [turnHandle(pose, pose.height / 2 + STALK / zoom, -90)] : [];
    return [...resizeHandles(pose, zoom), ...turn];
  }
  return [
    ...(kind.scales ? [scaleHandle(thing)] : []),
    ...(kind.turns ? [turnHandle(pose, body.width / 2 + STALK / zoom, 0)] : []),
  ];
}
