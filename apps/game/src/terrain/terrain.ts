import type { Point, Spot } from "@rehearse/bt-core";
import { type Box, boxOf, HEADROOM, type Level } from "@rehearse/gameplay";
import { type Face, type Layer, layersOf, type Surface } from "./faces.ts";
import { clipped, contains, drawnAt, grown, heightAt, meet } from "./polygon.ts";

/** Something this little above a figure's feet is the floor that it walks on, and does not hide it. */
const STEP_METRES = 0.4;

/** Room for who stands at the edge of a mesh, or of a floor that rises above the level. */
const MARGIN = 1;
const MOST_CELLS_A_SIDE = 128;

const TOPS: readonly Face["part"][] = ["ground", "floor", "ramp", "patch"];

export interface PlacedLayer extends Layer {
  /** Round what is drawn, in metres. */
  readonly box: Box;
}

/** The shape of a level as it is drawn: what to paint, what lies under a point, and what hides it. */
export class Terrain {
  readonly layers: readonly PlacedLayer[];
  /** All that there is to see. */
  readonly bounds: Box;
  /** The tiles that are painted over the actors. */
  readonly overhead: Extract<Face, { tilesets: unknown }> | undefined;
  private readonly isPlain: boolean;
  private readonly highest: number;
  private readonly cell: number;
  private readonly grid = new Map<number, Face[]>();

  constructor(level: Level, mesh?: Surface) {
    this.layers = layersOf(level, mesh).map((layer) => ({
      ...layer,
      box: boxOf((layer.slice ?? layer.face.corners).map(drawnAt)),
    }));
    this.overhead = this.layers.flatMap(({ face }) => (face.part === "overhead" ? face : []))[0];
    const solids = [...new Set(this.layers.map(({ face }) => face))].filter(
      ({ part }) => part === "side" || TOPS.includes(part),
    );
    const corners = solids.flatMap((face) => face.corners);
    const drawn = boxOf(corners.map(drawnAt));
    const raised = boxOf(corners.filter(({ z }) => z !== 0).map(drawnAt));
    this.bounds = mesh?.polygons.length
      ? grown(drawn, MARGIN)
      : {
          left: 0,
          top: Math.min(0, raised.top - MARGIN),
          right: level.width,
          bottom: Math.max(level.height, raised.bottom),
        };
    this.isPlain = !mesh && level.ground && corners.every(({ z }) => z === 0);
    this.highest = corners.reduce((most, { z }) => Math.max(most, z), -Infinity);
    this.cell = Math.max(2, Math.max(drawn.right - drawn.left, drawn.bottom - drawn.top) / MOST_CELLS_A_SIDE);
    for (const face of this.isPlain ? [] : solids) {
      for (const key of this.cellsIn(boxOf([...face.corners, ...face.corners.map(drawnAt)]))) {
        const faces = this.grid.get(key);
        if (faces) faces.push(face);
        else this.grid.set(key, [face]);
      }
    }
  }

  private cellsIn({ left, top, right, bottom }: Box): number[] {
    const keys: number[] = [];
    for (let row = Math.floor(top / this.cell); row <= bottom / this.cell; row++) {
      for (let column = Math.floor(left / this.cell); column <= right / this.cell; column++) {
        keys.push(row * 4096 + column);
      }
    }
    return keys;
  }

  private facesIn(box: Box): Face[] {
    return [...new Set(this.cellsIn(box).flatMap((key) => this.grid.get(key) ?? []))];
  }

  private heightsAt(spot: Spot): number[] {
    if (this.isPlain) return [0];
    return this.facesIn(boxOf([spot]))
      .filter(({ part, corners }) => TOPS.includes(part) && contains(corners, spot))
      .map(({ corners }) => heightAt(corners, spot));
  }

  /** Where the shadow of something at a point falls. Undefined over a drop. */
  floorUnder(point: Point): Point | undefined {
    const z = Math.max(...this.heightsAt(point).filter((height) => height <= point.z + STEP_METRES));
    return z === -Infinity ? undefined : { x: point.x, y: point.y, z: Math.min(z, point.z) };
  }

  /** A point that gives no height stands on the nearest floor that has room above it, as a spawn does. */
  settle(point: Point): Point {
    const heights = point.z === 0 ? this.heightsAt(point) : [];
    const [z = point.z] = heights
      .filter((height) => !heights.some((other) => other > height && other < height + HEADROOM))
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    return { x: point.x, y: point.y, z };
  }

  /** The outlines, as drawn, of what hides any of `box` of something that stands upright at a point, or lies there. */
  coversOf({ y, z }: Point, box: Box, lies = false): Spot[][] {
    if (z + STEP_METRES >= this.highest) return [];
    const { left, top, right, bottom } = this.bounds;
    const inside = {
      left: Math.max(box.left, left),
      top: Math.max(box.top, top),
      right: Math.min(box.right, right),
      bottom: Math.min(box.bottom, bottom),
    };
    return this.facesIn(inside)
      .map(({ corners }) => clipped(corners, (corner) => corner.z - z - STEP_METRES))
      .map((above) => (lies ? above : clipped(above, (corner) => corner.y - y)).map(drawnAt))
      .filter((outline) => outline.length > 2 && meet(boxOf(outline), box));
  }

  /** Whether a point is out of sight, under or behind something higher. */
  hides(point: Point): boolean {
    const spot = drawnAt(point);
    return this.coversOf(point, grown(boxOf([spot]), 0.01), true).some((outline) => contains(outline, spot));
  }
}
