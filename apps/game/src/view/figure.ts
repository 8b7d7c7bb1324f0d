import { type Point, RADIANS_PER_DEGREE, type Spot, TICKS_PER_SECOND } from "@rehearse/bt-core";
import type { EntityView, Look } from "@rehearse/gameplay";
import type { Gallery } from "../art/gallery.ts";
import type { Picture } from "../art/picture.ts";
import { drawnAt } from "../terrain/polygon.ts";

/** A look placed in the world, in metres. */
export interface Figure {
  readonly look: Look;
  /** Undefined if a plain shape stands in. */
  readonly picture: Picture | "loading" | undefined;
  /** Where it stands in the world. Its y is its depth. */
  readonly place: Point;
  /** Where its feet are drawn. */
  readonly ground: Spot;
  /** Where its pivot is drawn. */
  readonly anchor: Spot;
  readonly pivot: Spot;
  readonly width: number;
  readonly height: number;
  /** Radians. */
  readonly rotation: number;
  readonly mirrored: boolean;
}

export interface Pose extends Point {
  readonly heading: number;
  /** Ticks since it appeared. */
  readonly age: number;
}

/** The plain shape has feet, so it stands on its shadow whatever the pivot of the image that it replaces. */
const STAND_IN_PIVOT: Spot = { x: 0.5, y: 0.85 };

/** A heading this close to straight up or down does not turn a figure round, so that it does not flicker. */
const SIDEWAYS_ENOUGH = 0.1;

/** Where an entity is drawn, `fraction` of the way from the tick before the latest to the latest. */
export function poseOf(view: EntityView, tick: number, fraction: number): Pose {
  return {
    x: view.previousX + (view.x - view.previousX) * fraction,
    y: view.previousY + (view.y - view.previousY) * fraction,
    z: view.previousZ + (view.z - view.previousZ) * fraction,
    heading: view.heading,
    age: Math.max(0, tick - 1 + fraction - view.bornAt),
  };
}

export function figureOf(look: Look, pose: Pose, gallery: Pick<Gallery, "picture">, wasMirrored = false): Figure {
  const picture = look.image ? gallery.picture(look.image) : undefined;
  const { columns, rows } = look.sheet;
  const tallness = typeof picture === "object" ? picture.height / rows / (picture.width / columns) : 1;
  const turn = (look.facing === "rotate" ? pose.heading : 0) + (look.spin * pose.age) / TICKS_PER_SECOND;
  const rightwards = Math.cos(pose.heading * RADIANS_PER_DEGREE);
  const stands = picture === undefined && look.facing !== "rotate" && look.spin === 0;
  return {
    look,
    picture,
    place: pose,
    ground: drawnAt(pose),
    anchor: { x: pose.x, y: pose.y - pose.z - look.hover },
    pivot: stands ? STAND_IN_PIVOT : look.pivot,
    width: look.scale,
    height: look.height || look.scale * tallness,
    rotation: turn * RADIANS_PER_DEGREE,
    mirrored: look.facing === "flip" && (Math.abs(rightwards) < SIDEWAYS_ENOUGH ? wasMirrored : rightwards < 0),
  };
}

/** The middle of the drawn frame. */
export function centreOf({ anchor, pivot, width, height, rotation, mirrored }: Figure): Spot {
  const across = (0.5 - pivot.x) * width * (mirrored ? -1 : 1);
  const down = (0.5 - pivot.y) * height;
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  return { x: anchor.x + across * cos - down * sin, y: anchor.y + across * sin + down * cos };
}

/** The item whose figure's middle is nearest to a point, among those that cover it or are within `reach` of it. */
export function pick<Item extends { readonly figure: Figure }>(
  items: readonly Item[],
  spot: Spot,
  reach: number,
): Item | undefined {
  let best: Item | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const { width, height } = item.figure;
    const centre = centreOf(item.figure);
    const across = spot.x - centre.x;
    const down = spot.y - centre.y;
    const distance = Math.hypot(across, down);
    const covers = Math.hypot(across / width, down / height) <= 0.55 || distance <= reach;
    if (!covers || distance > least) continue;
    best = item;
    least = distance;
  }
  return best;
}
