import { clamp } from "@rehearse/bt-core";
import type { Offset } from "@rehearse/steering";
import type { Size, Spot } from "../ui/plane.ts";

/** Where the anchor is drawn, and pixels a metre. Ahead is up the screen. */
export interface SlotCamera extends Spot {
  readonly scale: number;
}

const MARGIN_PIXELS = 40;
const LEAST_SCALE = 0.2;
/** A small pattern is not blown up, which leaves room to drag its slots outwards. */
const LARGEST_FIT = 40;
const LARGEST_SCALE = 200;

export function toPixel({ x, y, scale }: SlotCamera, { ahead, right }: Offset): Spot {
  return { x: x + right * scale, y: y - ahead * scale };
}

export function toOffset(camera: SlotCamera, { x, y }: Spot): Offset {
  return { ahead: (camera.y - y) / camera.scale, right: (x - camera.x) / camera.scale };
}

/** Shows the slots and the anchor. */
export function fitSlots(slots: readonly Offset[], { width, height }: Size): SlotCamera {
  const aheads = [0, ...slots.map(({ ahead }) => ahead)];
  const rights = [0, ...slots.map(({ right }) => right)];
  const [front, back, left, right] = [
    Math.max(...aheads),
    Math.min(...aheads),
    Math.min(...rights),
    Math.max(...rights),
  ];
  const room = (pixels: number, metres: number): number => Math.max(1, pixels - 2 * MARGIN_PIXELS) / metres;
  const scale = Math.max(LEAST_SCALE, Math.min(LARGEST_FIT, room(width, right - left), room(height, front - back)));
  return { x: width / 2 - ((left + right) / 2) * scale, y: height / 2 + ((front + back) / 2) * scale, scale };
}

export function showsAll(camera: SlotCamera, slots: readonly Offset[], { width, height }: Size): boolean {
  return slots
    .map((slot) => toPixel(camera, slot))
    .every(({ x, y }) => x > 8 && y > 8 && x < width - 8 && y < height - 8);
}

export function zoomAbout(camera: SlotCamera, about: Spot, factor: number): SlotCamera {
  const scale = clamp(camera.scale * factor, LEAST_SCALE, LARGEST_SCALE);
  const { ahead, right } = toOffset(camera, about);
  return { x: about.x - right * scale, y: about.y + ahead * scale, scale };
}
