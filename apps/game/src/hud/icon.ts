import { own } from "@rehearse/bt-core";
import { type Actor, standInFor } from "@rehearse/gameplay";
import type { Gallery } from "../art/gallery.ts";
import { drawPicture, paintCanvas } from "../art/raster.ts";
import { rasteriseShape } from "../art/shapes.ts";
import { frameArea } from "../art/silhouette.ts";
import { element } from "./element.ts";

const ICON_PIXELS = 128;

function paintIcon(actor: Actor, gallery: Gallery): HTMLCanvasElement | undefined {
  const { image, color, sheet, clips } = actor.look;
  const picture = image ? gallery.picture(image) : undefined;
  const standIn = standInFor(actor);
  if (picture === "loading") return undefined;
  if (!picture) return rasteriseShape(standIn.shape, color || standIn.color, ICON_PIXELS).canvas;
  const from = frameArea(picture, sheet, own(clips, "idle")?.from ?? 0);
  const zoom = ICON_PIXELS / Math.max(from.width, from.height);
  const to = { x: 0, y: 0, width: from.width * zoom, height: from.height * zoom };
  return paintCanvas(to.width, to.height, (brush) => {
    drawPicture(brush, picture, to, from);
    if (!color) return;
    Object.assign(brush, { globalCompositeOperation: "multiply", fillStyle: color });
    brush.fillRect(0, 0, to.width, to.height);
    brush.globalCompositeOperation = "destination-in";
    drawPicture(brush, picture, to, from);
  });
}

/** An actor's look in the page. It is painted again only when the look or a picture has changed. */
export class Icon {
  readonly box = element("span", "icon");
  private look: Actor["look"] | undefined;
  private revision = -1;

  constructor(private readonly gallery: Gallery) {}

  show(actor: Actor | undefined): void {
    if (actor?.look === this.look && this.revision === this.gallery.revision) return;
    [this.look, this.revision] = [actor?.look, this.gallery.revision];
    const canvas = actor && paintIcon(actor, this.gallery);
    this.box.replaceChildren(...(canvas ? [canvas] : []));
    this.box.hidden = !actor;
  }
}
