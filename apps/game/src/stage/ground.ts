import type { Box, Region } from "@rehearse/gameplay";
import type { Brush } from "../art/raster.ts";
import { grown, meet } from "../terrain/polygon.ts";
import type { PlacedLayer, Terrain } from "../terrain/terrain.ts";
import { drawChunks } from "./chunks.ts";
import type { Sight } from "./sight.ts";
import { paintLayer } from "./surfaces.ts";
import { paintTileLayers } from "./tiles.ts";

/** No face paints further than this beyond its corners. */
const SPILL_METRES = 0.6;

/** Draws a level's ground, tiles, floors, ramps, walls and doors. */
export class Ground {
  private terrain: Terrain | undefined;
  private doors: readonly PlacedLayer[] = [];
  private images: readonly string[] = [];
  private pictures = "";
  private edition = 0;

  draw(sight: Sight, isOpen: (door: Region) => boolean): void {
    this.read(sight);
    const { layers, bounds } = sight.terrain;
    const near = (among: readonly PlacedLayer[], box: Box): PlacedLayer[] => {
      const reach = grown(box, SPILL_METRES);
      return among.filter((layer) => meet(layer.box, reach));
    };
    const doorStates = (box: Box): boolean[] =>
      near(this.doors, box).map(({ face }) => face.part === "door" && isOpen(face.plot));
    drawChunks(
      sight,
      bounds,
      (box) => `ground ${this.edition} ${doorStates(box)}`,
      (brush, box) => {
        for (const layer of near(layers, box)) paintLayer({ ...sight, brush, box, isOpen }, layer);
      },
    );
  }

  /** The tiles that lie over the actors. It follows `draw`. */
  drawOverhead(sight: Sight): void {
    const face = sight.terrain.overhead;
    if (!face) return;
    const paint = (brush: Brush, box: Box): void => paintTileLayers({ ...sight, brush }, face, box);
    drawChunks(sight, sight.terrain.bounds, () => `overhead ${this.edition}`, paint);
  }

  /** The baked ground is kept until its shape or one of its pictures changes. */
  private read({ terrain, gallery }: Sight): void {
    if (terrain !== this.terrain) {
      this.terrain = terrain;
      this.doors = terrain.layers.filter(({ face }) => face.part === "door");
      const images = terrain.layers.flatMap(({ face }) => {
        if ("tilesets" in face) return face.tilesets.map(({ image }) => image);
        return "plot" in face && "image" in face.plot ? face.plot.image : "";
      });
      this.images = [...new Set(images)].filter((image): image is string => Boolean(image));
      this.edition++;
    }
    const pictures = JSON.stringify(this.images.map((image) => gallery.picture(image)));
    if (pictures !== this.pictures) this.edition++;
    this.pictures = pictures;
  }
}
