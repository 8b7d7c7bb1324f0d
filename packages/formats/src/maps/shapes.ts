// The outlines of Tiled's objects.
import { cos, isList, type JsonObject, objectsIn, RADIANS_PER_DEGREE, type Spot, sin } from "@rehearse/bt-core";
import type { Reading } from "./reading.ts";

/** A rectangle's points are its corners, clockwise from the top left, and an ellipse's are those of the rectangle round it. */
export interface Shape {
  readonly kind: "rectangle" | "ellipse" | "polygon" | "polyline" | "point";
  readonly points: readonly Spot[];
}

export function cornersAt(x: number, y: number, width: number, height: number): Spot[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function moved({ kind, points }: Shape, move: (point: Spot) => Spot): Shape {
  return { kind, points: points.map(move) };
}

/** The spot that lies these shares of the way across and down a rectangle. */
export function within(corners: readonly Spot[], across: number, down: number): Spot {
  const [a, b, , d] = corners as [Spot, Spot, Spot, Spot];
  return { x: a.x + (b.x - a.x) * across + (d.x - a.x) * down, y: a.y + (b.y - a.y) * across + (d.y - a.y) * down };
}

function unturned(reading: Reading, object: JsonObject, anchor: Spot): Shape {
  for (const kind of ["polygon", "polyline"] as const) {
    if (!isList(object[kind])) continue;
    const points = objectsIn(object[kind]).map((at) => ({ x: reading.number(at, "x"), y: reading.number(at, "y") }));
    if (points.length > 1) return { kind: points.length === 2 ? "polyline" : kind, points };
  }
  const [width, height] = [reading.number(object, "width"), reading.number(object, "height")];
  if (object.point || (width === 0 && height === 0)) return { kind: "point", points: [{ x: 0, y: 0 }] };
  const points = cornersAt(-anchor.x * width, -anchor.y * height, width, height);
  return { kind: object.ellipse || object.capsule ? "ellipse" : "rectangle", points };
}

/** In pixels. An object turns about its position, which is the `anchor` of its rectangle, in shares from the top left. */
export function shapeOf(reading: Reading, object: JsonObject, anchor: Spot = { x: 0, y: 0 }): Shape {
  const [x, y] = [reading.number(object, "x"), reading.number(object, "y")];
  const turn = reading.number(object, "rotation") * RADIANS_PER_DEGREE;
  const [cosine, sine] = [cos(turn), sin(turn)];
  return moved(unturned(reading, object, anchor), (at) => ({
    x: x + at.x * cosine - at.y * sine,
    y: y + at.x * sine + at.y * cosine,
  }));
}
