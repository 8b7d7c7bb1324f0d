// What the canvas, the map and the slot view share: points, sizes and the pointer.
import { clamp, distance, type Spot } from "@rehearse/bt-core";

/** The point at a length from one point, on the way to another. */
export function towards(from: Spot, to: Spot, length: number): Spot {
  const share = Math.min(length / (distance(from, to) || 1), 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An SVG path through corners that are rounded, each by no more than half of a side. */
export function roundedPath(corners: readonly Spot[], widest: number): string {
  const steps = corners.map((at, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${at.x} ${at.y}`;
    const radius = Math.min(widest, distance(before, at) / 2, distance(at, after) / 2);
    const [start, end] = [towards(at, before, radius), towards(at, after, radius)];
    return `L${start.x} ${start.y}Q${at.x} ${at.y} ${end.x} ${end.y}`;
  });
  return steps.join("");
}

/** From the element's top left corner. */
export function pixelOf(surface: Element, { clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Spot {
  const { left, top } = surface.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** A turn of the wheel zooms by a factor while Ctrl is held, and otherwise scrolls by pixels. */
export function readWheel(event: WheelEvent): Spot & { readonly factor: number | undefined } {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
  const [x, y] = [event.deltaX * unit, event.deltaY * unit];
  // A pinch comes as many small steps, and a wheel's notch as one large one.
  return { x, y, factor: event.ctrlKey || event.metaKey ? Math.exp(-clamp(y, -25, 25) / 100) : undefined };
}
