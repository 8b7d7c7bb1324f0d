// What is under a bridge or behind a ledge shows faintly through it, so that nobody is lost from sight.
import type { Spot } from "@rehearse/bt-core";
import { boxOf } from "@rehearse/gameplay";
import { pathOf } from "../art/raster.ts";
import { contains } from "../terrain/polygon.ts";
import type { Baked, Painter, Stamp } from "./painter.ts";

/** Each that is partly hidden costs a texture's upload. Beyond these, it is hidden whole or not at all. */
const MOST_CUT_A_DRAWING = 16;
const LONGEST_CUT = 1024;

/** Stamps an image with only `showing` of its strength inside the covers, which are in pixels. */
export function stampBehind(
  painter: Painter,
  baked: Baked,
  stamp: Stamp & Required<Pick<Stamp, "width" | "height" | "pivot" | "rotation">>,
  covers: readonly (readonly Spot[])[],
  showing: number,
): void {
  const { width, height, pivot, rotation, alpha = 1 } = stamp;
  const placing = new DOMMatrix()
    .translate(stamp.x, stamp.y)
    .rotate((rotation * 180) / Math.PI)
    .scale(stamp.mirrored ? -width : width, height)
    .translate(-pivot.x, -pivot.y);
  const corners = [0, 1].flatMap((x) => [0, 1].map((y) => placing.transformPoint({ x, y })));
  const box = boxOf(corners);
  const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
  const side = 32 * Math.ceil(Math.max(box.right - left, box.bottom - top) / 32);
  const hidesAll = (spots: readonly Spot[]): boolean =>
    covers.some((cover) => spots.every((spot) => contains(cover, spot)));
  if (hidesAll(corners) || side > LONGEST_CUT || painter.scraps >= MOST_CUT_A_DRAWING) {
    const isHidden = hidesAll([placing.transformPoint({ x: 0.5, y: 0.5 })]);
    painter.stamp(baked, { ...stamp, alpha: isHidden ? alpha * showing : alpha });
    return;
  }
  const frame = baked.texture.get(Math.min(stamp.frame ?? 0, baked.frames.length - 1));
  const cut = painter.scrap(side, (brush) => {
    brush.translate(-left, -top);
    brush.save();
    brush.transform(placing.a, placing.b, placing.c, placing.d, placing.e, placing.f);
    brush.drawImage(baked.canvas, frame.cutX, frame.cutY, frame.width, frame.height, 0, 0, 1, 1);
    brush.restore();
    Object.assign(brush, { globalCompositeOperation: "destination-out", globalAlpha: 1 - showing });
    brush.fill(pathOf(...covers));
  });
  painter.stamp(cut, {
    x: left,
    y: top,
    pivot: { x: 0, y: 0 },
    alpha,
    tint: stamp.tint,
    flash: stamp.flash,
    fill: stamp.fill,
  });
}
