import type { Brush } from "./raster.ts";

/** Copies a picture onto a canvas of its size, with each colour multiplied by `color`, or replaced if it `fills`. */
export function dye(from: HTMLCanvasElement, onto: HTMLCanvasElement, color: number, fills: boolean): void {
  const brush = onto.getContext("2d") as Brush;
  brush.clearRect(0, 0, onto.width, onto.height);
  brush.drawImage(from, 0, 0);
  const image = brush.getImageData(0, 0, onto.width, onto.height);
  const { data } = image;
  for (const [channel, level] of [color >> 16, (color >> 8) & 255, color & 255].entries()) {
    for (let at = channel; at < data.length; at += 4) data[at] = fills ? level : ((data[at] as number) * level) / 255;
  }
  brush.putImageData(image, 0, 0);
}
