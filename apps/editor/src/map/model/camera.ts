import { clamp } from "@rehearse/bt-core";
import type { Box } from "@rehearse/gameplay";
import type { Size, Spot } from "../../ui/plane.ts";
import { poseOfBox } from "./geometry.ts";

/** A spot is drawn at `spot * zoom + (x, y)` in the pane, so `zoom` is in pixels a metre. */
export interface Camera extends Spot {
  readonly zoom: number;
}

const ZOOM = { least: 0.002, mostWhenFitting: 80, most: 600 } as const;

/** Leaves room for the bars above and below. */
const MARGIN = { x: 26, y: 56 } as const;

export function toScreen({ x, y, zoom }: Camera, spot: Spot): Spot {
  return { x: spot.x * zoom + x, y: spot.y * zoom + y };
}

export function toGround({ x, y, zoom }: Camera, pixel: Spot): Spot {
  return { x: (pixel.x - x) / zoom, y: (pixel.y - y) / zoom };
}

export function areaSeen(camera: Camera, { width, height }: Size): Box {
  const [from, to] = [toGround(camera, { x: 0, y: 0 }), toGround(camera, { x: width, y: height })];
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

export function cameraOn(box: Box, pane: Size, most: number = ZOOM.mostWhenFitting): Camera {
  const { x, y, width, height } = poseOfBox(box);
  const room = { x: Math.max(40, pane.width - 2 * MARGIN.x), y: Math.max(40, pane.height - 2 * MARGIN.y) };
  const zoom = Math.max(ZOOM.least, Math.min(most, room.x / width, room.y / height));
  return { x: pane.width / 2 - x * zoom, y: pane.height / 2 - y * zoom, zoom };
}

/** Stays where it is if the box is in view, and never comes closer. */
export function cameraShowing(box: Box, camera: Camera, pane: Size): Camera {
  const seen = areaSeen(camera, pane);
  const isInView = box.left >= seen.left && box.right <= seen.right && box.top >= seen.top && box.bottom <= seen.bottom;
  return isInView ? camera : cameraOn(box, pane, camera.zoom);
}

/** What is under the pixel stays there. */
export function zoomedAt(camera: Camera, pixel: Spot, factor: number): Camera {
  const zoom = clamp(camera.zoom * factor, ZOOM.least, ZOOM.most);
  const spot = toGround(camera, pixel);
  return { x: pixel.x - spot.x * zoom, y: pixel.y - spot.y * zoom, zoom };
}
