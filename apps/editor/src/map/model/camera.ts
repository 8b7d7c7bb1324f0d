import type { Size, Spot } from "@rehearse/bt-core";
import type { Box } from "@rehearse/gameplay";
import { type Camera, fitted, type Lens, toGround, zoomed } from "../../ui/plane-camera.ts";

/** The margin leaves room for the bars above and below. */
const LENS: Lens = { least: 0.002, mostWhenFitting: 80, most: 600, margin: { x: 26, y: 56 } };

export function areaSeen(camera: Camera, { width, height }: Size): Box {
  const [from, to] = [toGround(camera, { x: 0, y: 0 }), toGround(camera, { x: width, y: height })];
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

export function cameraOn(box: Box, pane: Size, mostWhenFitting: number = LENS.mostWhenFitting): Camera {
  return fitted({ ...LENS, mostWhenFitting }, box, pane);
}

/** Stays where it is if the box is in view, and never comes closer. */
export function cameraShowing(box: Box, camera: Camera, pane: Size): Camera {
  const seen = areaSeen(camera, pane);
  const isInView = box.left >= seen.left && box.right <= seen.right && box.top >= seen.top && box.bottom <= seen.bottom;
  return isInView ? camera : cameraOn(box, pane, camera.zoom);
}

export function zoomedAt(camera: Camera, pixel: Spot, factor: number): Camera {
  return zoomed(LENS, camera, pixel, factor);
}
