import type { Spot } from "@rehearse/bt-core";
import { SILHOUETTE_CELLS, silhouetteOf } from "../art/silhouette.ts";
import { centreOf } from "./figure.ts";
import type { Shown } from "./viewport.ts";

/** Metres from a point to what is drawn of an entity: 0 on it, and anything above `slack` for what is further. */
function gapTo({ view, figure }: Shown, spot: Spot, slack: number): number {
  const { picture, look, width, height, rotation, mirrored } = figure;
  const centre = centreOf(figure);
  const [right, below] = [spot.x - centre.x, spot.y - centre.y];
  const across = (right * Math.cos(rotation) + below * Math.sin(rotation)) * (mirrored ? -1 : 1);
  const down = below * Math.cos(rotation) - right * Math.sin(rotation);
  const outside = (x: number, y: number, share: number): number =>
    Math.hypot(Math.max(0, Math.abs(x) - (width * share) / 2), Math.max(0, Math.abs(y) - (height * share) / 2));
  const toFrame = outside(across, down, 1);
  if (toFrame > slack) return toFrame;
  if (typeof picture !== "object") return Math.max(0, Math.hypot(across, down) - width / 2);
  const gaps = silhouetteOf(picture, look.sheet, view.frame).map(({ x, y }) =>
    outside(across - (x - 0.5) * width, down - (y - 0.5) * height, 1 / SILHOUETTE_CELLS),
  );
  return Math.min(...gaps);
}

/** Those whose pictures lie under a point, the foremost first, and then those within `slack` metres, the nearest first. */
export function touching(among: readonly Shown[], spot: Spot, slack: number): Shown[] {
  return among
    .map((shown) => ({ shown, gap: gapTo(shown, spot, slack), ...shown.figure.place, flat: shown.view.actor.flat }))
    .filter(({ gap }) => gap <= slack)
    .sort((a, b) => a.gap - b.gap || Number(a.flat) - Number(b.flat) || b.y - a.y || b.z - a.z)
    .map(({ shown }) => shown);
}
