// The slot view has the anchor at its origin, and ahead is up the screen.
import type { Size, Spot } from "@rehearse/bt-core";
import type { Offset } from "@rehearse/steering";
import { type Camera, fitted, type Lens, toGround, toScreen, zoomed } from "../ui/plane-camera.ts";

/** A small pattern is not blown up, which leaves room to drag its slots outwards. */
const LENS: Lens = { least: 0.2, mostWhenFitting: 40, most: 200, margin: { x: 40, y: 40 } };

export function toPixel(camera: Camera, { ahead, right }: Offset): Spot {
  return toScreen(camera, { x: right, y: -ahead });
}

export function toOffset(camera: Camera, pixel: Spot): Offset {
  const { x, y } = toGround(camera, pixel);
  return { ahead: 0 - y, right: x };
}

/** Shows the slots and the anchor. */
export function fitSlots(slots: readonly Offset[], size: Size): Camera {
  const xs = [0, ...slots.map(({ right }) => right)];
  const ys = [0, ...slots.map(({ ahead }) => 0 - ahead)];
  const box = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  return fitted(LENS, box, size);
}

export function showsAll(camera: Camera, slots: readonly Offset[], { width, height }: Size): boolean {
  return slots
    .map((slot) => toPixel(camera, slot))
    .every(({ x, y }) => x > 8 && y > 8 && x < width - 8 && y < height - 8);
}

export function zoomAbout(camera: Camera, about: Spot, factor: number): Camera {
  return zoomed(LENS, camera, about, factor);
}
