import type { Size, Spot } from "@rehearse/bt-core";

export interface Box extends Spot, Size {}

export type Boxes = ReadonlyMap<string, Box>;

export function middleOf({ y, height }: Box): number {
  return y + height / 2;
}

export function bottomOf({ y, height }: Box): number {
  return y + height;
}

export function rightOf({ x, width }: Box): number {
  return x + width;
}

export function shifted(box: Box, by: Spot): Box {
  return { ...box, x: box.x + by.x, y: box.y + by.y };
}

/** The smallest box around all the others, which is empty if there are none. */
export function boundsOf(boxes: Iterable<Box | undefined>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const box of boxes) {
    if (!box) continue;
    left = Math.min(left, box.x);
    top = Math.min(top, box.y);
    right = Math.max(right, rightOf(box));
    bottom = Math.max(bottom, bottomOf(box));
  }
  if (left === Infinity) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Whether two boxes come closer than the margin. */
export function overlap(a: Box, b: Box, margin = 0): boolean {
  return (
    a.x < rightOf(b) + margin && b.x < rightOf(a) + margin && a.y < bottomOf(b) + margin && b.y < bottomOf(a) + margin
  );
}

export function nodeAt(boxes: Boxes, spot: Spot, margin = 0): string | undefined {
  const point = { ...spot, width: 0, height: 0 };
  const within = (reach: number): string | undefined =>
    [...boxes].findLast(([, box]) => overlap(box, point, reach))?.[0];
  return within(0) ?? within(margin);
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function centreOf(box: Box): Spot {
  return { x: box.x + box.width / 2, y: middleOf(box) };
}

export function holds(box: Box, spot: Spot, margin = 0): boolean {
  return overlap(box, { ...spot, width: 0, height: 0 }, margin);
}
