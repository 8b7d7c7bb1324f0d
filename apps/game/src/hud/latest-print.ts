import { toTicks } from "@rehearse/bt-core";
import type { World } from "@rehearse/gameplay";
import { paintCanvas } from "../art/raster.ts";
import type { Print, Prints } from "../photos/prints.ts";
import { element } from "./element.ts";

const SHOWN_TICKS = toTicks(2);

/** Makes the corner in which a new photo shows for a moment, and gives the function that brings it up to date. */
export function createLatestPrint(parent: HTMLElement, prints: Prints): (world: World | undefined) => void {
  const corner = element("div", "latest-print");
  parent.append(corner);
  let shown: Print | undefined;
  return (world) => {
    const gear = world?.cameraGear;
    const photo = gear?.clipboard ? undefined : gear?.photos.at(-1);
    const print = world && photo && world.tick - photo.tick < SHOWN_TICKS ? prints.of(photo) : undefined;
    if (print === shown) return;
    shown = print;
    const copy =
      print && paintCanvas(print.canvas.width, print.canvas.height, (brush) => brush.drawImage(print.canvas, 0, 0));
    corner.replaceChildren(...(copy ? [copy] : []));
  };
}
