// How each face of a level is painted.

import type { Point } from "@rehearse/bt-core";
import { between, distance, type Spot } from "@rehearse/bt-core";
import type { Box, Floor, Region } from "@rehearse/gameplay";
import { BACKDROP, blend, DARK, LIGHT } from "../art/color.ts";
import type { Picture } from "../art/picture.ts";
import { type Brush, drawPicture, LONGEST_SIDE, paintCanvas, pathOf } from "../art/raster.ts";
import { DROP_METRES, type Face, facesViewer, type Layer } from "../terrain/faces.ts";
import { edgesOf, type Polygon } from "../terrain/polygon.ts";
import type { Sight } from "./sight.ts";
import { paintTileLayers } from "./tiles.ts";
import { paintTrack } from "./track.ts";

interface Easel extends Pick<Sight, "gallery" | "scale" | "density"> {
  readonly brush: Brush;
  /** The part of the level that the brush can reach. */
  readonly box: Box;
  isOpen(door: Region): boolean;
}

type Quad = readonly [Point, Point, Point, Point];
type Edge = readonly [Point, Point];

const WALL_FRONT_METRES = 0.45;
const SLAT_METRES = 0.5;
const PLANK_METRES = 0.3;
const POST_METRES = 0.2;

/** Corners go to whole pixels, so that edges are sharp and neighbours meet without a seam. */
function pixelAt({ scale }: Easel, { x, y, z }: Point): Spot {
  return { x: Math.round(x * scale), y: Math.round((y - z) * scale) };
}

function outlineOf(easel: Easel, ...polygons: readonly Polygon[]): Path2D {
  return pathOf(...polygons.map((corners) => corners.map((corner) => pixelAt(easel, corner))));
}

function fill(easel: Easel, corners: Polygon, style: string | CanvasGradient): void {
  easel.brush.fillStyle = style;
  easel.brush.fill(outlineOf(easel, corners));
}

function stroke(easel: Easel, polygons: readonly Polygon[], color: string, lineWidth: number): void {
  Object.assign(easel.brush, { strokeStyle: color, lineWidth, lineJoin: "round" });
  easel.brush.stroke(outlineOf(easel, ...polygons));
}

/** Fills a band that hangs from an edge, `metres` down the screen, with one colour at the edge and another at its end. */
function band(easel: Easel, [from, to]: Edge, metres: number, near: string, far = near): void {
  const { brush, scale } = easel;
  const [a, b] = [pixelAt(easel, from), pixelAt(easel, to)];
  brush.save();
  brush.transform(b.x - a.x, b.y - a.y, 0, Math.round(metres * scale), a.x, a.y);
  const fade = brush.createLinearGradient(0, 0, 0, 1);
  fade.addColorStop(0, near);
  fade.addColorStop(1, far);
  brush.fillStyle = fade;
  brush.fillRect(0, 0, 1, 1);
  brush.restore();
}

function patternOf(brush: Brush, picture: Picture, tile: number): CanvasPattern {
  const tileHeight = (tile * picture.height) / picture.width;
  const whole = (side: number): number => Math.min(Math.ceil(side), LONGEST_SIDE / 2);
  const size = { x: 0, y: 0, width: whole(tile), height: whole(tileHeight) };
  const canvas = paintCanvas(size.width, size.height, (tileBrush) => drawPicture(tileBrush, picture, size));
  const pattern = brush.createPattern(canvas, "repeat") as CanvasPattern;
  pattern.setTransform({ a: tile / size.width, d: tileHeight / size.height });
  return pattern;
}

/** Says whether it has a picture. While that loads nothing is painted, so that no plain colour flashes up first. */
function paintTop(easel: Easel, plot: Floor, corners: Polygon): boolean {
  const { brush, gallery, scale } = easel;
  const picture = plot.image ? gallery.picture(plot.image) : undefined;
  if (!picture) fill(easel, corners, plot.color);
  if (typeof picture !== "object") return picture === "loading";
  const [a, b, , d] = corners.map((corner) => pixelAt(easel, corner)) as [Spot, Spot, Spot, Spot];
  const [width, height] = [plot.width * scale, plot.height * scale];
  brush.save();
  brush.transform((b.x - a.x) / width, (b.y - a.y) / width, (d.x - a.x) / height, (d.y - a.y) / height, a.x, a.y);
  if (plot.tile === 0) {
    drawPicture(brush, picture, { x: 0, y: 0, width, height });
  } else {
    brush.fillStyle = patternOf(brush, picture, plot.tile * scale);
    brush.fillRect(0, 0, width, height);
  }
  brush.restore();
  return true;
}

/** The part of a rectangle between two shares of the way along its first edge. */
function stretchOf([a, b, c, d]: Quad, from: number, to: number): Quad {
  return [between(a, b, from), between(a, b, to), between(d, c, to), between(d, c, from)];
}

/** The same rectangle, beginning with the edge that scores highest. */
function turnedTo(corners: Polygon, score: (edge: Edge) => number): Quad {
  const scores = edgesOf(corners).map(score);
  const first = scores.indexOf(Math.max(...scores));
  return [...corners.slice(first), ...corners.slice(0, first)] as unknown as Quad;
}

function lengthOf([from, to]: Edge | Quad): number {
  return distance(from, to);
}

/** Lines across a rectangle, as far apart as can still be told apart. */
function rule(easel: Easel, quad: Quad, metres: number, color: string): void {
  const count = Math.min(400, Math.round(lengthOf(quad) / Math.max(metres, (4 * easel.density) / easel.scale)));
  const lines = Array.from({ length: count }, (_, line) => stretchOf(quad, line / count, line / count).slice(1, 3));
  stroke(easel, lines.slice(1), color, Math.max(1, 0.04 * easel.scale));
}

/** It pales as it climbs, and its slats show which way it runs. */
function paintRamp(easel: Easel, plot: Floor, corners: Polygon): void {
  const quad = turnedTo(corners, ([from, to]) => to.z - from.z);
  const hasPicture = paintTop(easel, plot, corners);
  const [foot, head, , side] = quad.map((corner) => pixelAt(easel, corner)) as [Spot, Spot, Spot, Spot];
  const { brush } = easel;
  brush.save();
  brush.transform(head.x - foot.x, head.y - foot.y, side.x - foot.x, side.y - foot.y, foot.x, foot.y);
  const light = brush.createLinearGradient(0, 0, 1, 0);
  light.addColorStop(0, `${DARK}38`);
  light.addColorStop(1, `${LIGHT}18`);
  brush.fillStyle = light;
  brush.fillRect(0, 0, 1, 1);
  brush.restore();
  if (!hasPicture) rule(easel, quad, SLAT_METRES, `${DARK}38`);
  stroke(easel, [quad.slice(0, 2), quad.slice(2)], blend(plot.color, LIGHT, 0.28), Math.max(1, 0.05 * easel.scale));
}

function paintShadowOf(easel: Easel, corners: Polygon): void {
  for (const edge of edgesOf(corners).filter(facesViewer))
    band(easel, edge, WALL_FRONT_METRES, "#05031066", "#05031000");
}

/** A darker front is what makes a wall of plain colour stand up from the floor. */
function paintFrontOf(easel: Easel, corners: Polygon): void {
  const edges = edgesOf(corners);
  const front = Math.min(WALL_FRONT_METRES, ...edges.map((edge) => lengthOf(edge) / 2));
  const isUpright = edges.filter(facesViewer).length === 1;
  const depth = Math.abs((corners[0] as Point).y - (corners[2] as Point).y);
  const metres = isUpright ? Math.min(WALL_FRONT_METRES, depth / 2) : front;
  easel.brush.save();
  easel.brush.clip(outlineOf(easel, corners));
  for (const edge of edges.filter(facesViewer)) band(easel, edge, -metres, "#05031048");
  easel.brush.restore();
}

/** Planks between two posts, or only the posts and a threshold. */
function paintDoor(easel: Easel, door: Region, corners: Polygon): void {
  const quad = turnedTo(corners, lengthOf);
  if (easel.isOpen(door)) {
    fill(easel, quad, `${door.color}38`);
  } else {
    paintShadowOf(easel, quad);
    fill(easel, quad, door.color);
    rule(easel, quad, PLANK_METRES, `${DARK}50`);
    paintFrontOf(easel, quad);
  }
  const post = Math.min(0.2, POST_METRES / lengthOf(quad));
  for (const end of [stretchOf(quad, 0, post), stretchOf(quad, 1 - post, 1)]) {
    fill(easel, end, blend(door.color, DARK, 0.3));
    paintFrontOf(easel, end);
  }
}

function paintFace(easel: Easel, face: Face): void {
  const { brush, scale, density } = easel;
  const { corners } = face;
  switch (face.part) {
    case "ground":
      fill(easel, corners, face.color);
      break;
    case "floor":
      if (!face.hidden) paintTop(easel, face.plot, corners);
      break;
    case "tiles":
      paintTileLayers(easel, face, easel.box);
      break;
    case "ramp":
      paintRamp(easel, face.plot, corners);
      break;
    case "rim":
      stroke(easel, [corners], face.color, 2 * Math.round(Math.max(density, 0.05 * scale)));
      break;
    case "side": {
      const foot = corners.slice(2) as unknown as Edge;
      fill(easel, corners, face.color);
      brush.clip(outlineOf(easel, corners));
      if (face.fades) band(easel, foot, -DROP_METRES, BACKDROP, `${BACKDROP}00`);
      else band(easel, foot, -0.6, `${DARK}50`, `${DARK}00`);
      break;
    }
    case "patch":
      fill(easel, corners, face.color);
      stroke(easel, [corners], face.color, 1);
      break;
    case "edge":
      stroke(easel, [corners], face.color, Math.max(density, 0.05 * scale));
      break;
    case "shadow":
      brush.clip(outlineOf(easel, ...face.floors));
      brush.fillStyle = `${DARK}50`;
      brush.fill(outlineOf(easel, ...face.casts));
      break;
    case "wallShadow":
      paintShadowOf(easel, corners);
      break;
    case "wall":
      if (!paintTop(easel, face.plot, corners)) paintFrontOf(easel, corners);
      break;
    case "track":
      paintTrack(brush, scale, face.rail);
      break;
    case "door":
      paintDoor(easel, face.plot, corners);
  }
}

export function paintLayer(easel: Easel, { face, slice }: Layer): void {
  easel.brush.save();
  if (slice) easel.brush.clip(outlineOf(easel, slice));
  paintFace(easel, face);
  easel.brush.restore();
}
