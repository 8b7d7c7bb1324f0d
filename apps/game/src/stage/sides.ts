// A prop's picture shows its top. Its sides are that silhouette, stacked from the floor up in the picture's mean colour.
import { OUTLINE } from "@rehearse/gameplay";
import { type Brush, paintCanvas } from "../art/raster.ts";
import type { Baked, Stamp } from "./painter.ts";
import type { Sight } from "./sight.ts";

const LAYERS = { apartPixels: 3, most: 10 };
const SHADE = 0.8;
const EDGE_METRES = 0.04;
const SAMPLES = 8;

const colors = new WeakMap<Baked, number>();

function sideColorOf(baked: Baked): number {
  const known = colors.get(baked);
  if (known !== undefined) return known;
  const small = paintCanvas(SAMPLES, SAMPLES, (brush) => brush.drawImage(baked.canvas, 0, 0, SAMPLES, SAMPLES));
  const { data } = (small.getContext("2d") as Brush).getImageData(0, 0, SAMPLES, SAMPLES);
  const weighed = (read: (at: number) => number): number =>
    Array.from({ length: SAMPLES * SAMPLES }, (_, pixel) => read(4 * pixel) * (data[4 * pixel + 3] ?? 0)).reduce(
      (sum, each) => sum + each,
    );
  const mean = (channel: number): number =>
    Math.round((SHADE * weighed((at) => data[at + channel] ?? 0)) / (weighed(() => 1) || 1));
  const color = (mean(0) << 16) | (mean(1) << 8) | mean(2);
  colors.set(baked, color);
  return color;
}

/** `top` is the stamp of its top, which lies `metres` above its foot. */
export function drawSides(
  { painter, scale }: Sight,
  baked: Baked,
  top: Stamp & { width: number; height: number },
  metres: number,
): void {
  const count = Math.min(LAYERS.most, Math.ceil((metres * scale) / LAYERS.apartPixels));
  const edge = 2 * EDGE_METRES * scale;
  const passes = [
    { ...top, fill: Number.parseInt(OUTLINE.color.slice(1), 16) },
    { ...top, fill: sideColorOf(baked), width: Math.max(1, top.width - edge), height: Math.max(1, top.height - edge) },
  ];
  for (const pass of passes)
    for (let layer = count; layer > 0; layer--)
      painter.stamp(baked, { ...pass, y: top.y + (metres * scale * layer) / count });
}
