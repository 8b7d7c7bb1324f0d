// The dark round what a camera sees, for the viewfinder and for photos.
import { RADIANS_PER_DEGREE } from "@rehearse/bt-core";
import { cornersOf, type Fan, type Level, type Outlook } from "@rehearse/gameplay";
import { type Brush, pathOf } from "../art/raster.ts";
import { drawnAt, type Polygon } from "../terrain/polygon.ts";
import { pixelOf, type Sight } from "./sight.ts";

const FRAME_COLOR = "#fff4d6";
const VIEWFINDER_DARK = "#07041aa0";

function outlineOf(sight: Sight, ...polygons: readonly Polygon[]): Path2D {
  return pathOf(...polygons.map((corners) => corners.map((corner) => pixelOf(sight, drawnAt(corner)))));
}

/** Covers the whole canvas but for the floor that is seen, and the near sides of the walls round it. */
export function paintDarkRound(
  brush: Brush,
  sight: Sight,
  { outline, fringe }: Fan,
  level: Level,
  color: string,
): void {
  brush.save();
  brush.fillStyle = color;
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
  Object.assign(brush, { globalCompositeOperation: "destination-out", fillStyle: "#000" });
  brush.fill(outlineOf(sight, outline));
  brush.clip(
    outlineOf(
      sight,
      ...[...level.walls.filter(({ visible }) => visible), ...level.regions.filter(({ door }) => door)].map(cornersOf),
    ),
  );
  brush.fill(outlineOf(sight, fringe));
  brush.restore();
}

/** Dims all that a photo would leave out, and rules the middle of the view. */
export function paintViewfinder(brush: Brush, sight: Sight, outlook: Outlook, level: Level): void {
  const { density } = sight;
  paintDarkRound(brush, sight, outlook, level, VIEWFINDER_DARK);
  brush.save();
  Object.assign(brush, { strokeStyle: FRAME_COLOR, lineWidth: 1.5 * density, globalAlpha: 0.85 });
  brush.stroke(outlineOf(sight, outlook.outline));
  const radians = outlook.heading * RADIANS_PER_DEGREE;
  const eye = pixelOf(sight, drawnAt(outlook.from));
  brush.clip(outlineOf(sight, outlook.outline));
  brush.translate(eye.x, eye.y);
  brush.rotate(radians);
  brush.globalAlpha = 0.45;
  const ticks = new Path2D();
  for (let metre = 1; metre * sight.scale < brush.canvas.width + brush.canvas.height; metre++) {
    for (const [x, y] of [
      [1, 0],
      [0, 1],
    ] as const) {
      ticks.moveTo(metre * sight.scale - 4 * density * x, -4 * density * y);
      ticks.lineTo(metre * sight.scale + 4 * density * x, 4 * density * y);
    }
  }
  brush.stroke(ticks);
  brush.restore();
}
