import { type Box, paintTiles, type TileLayer, type Tileset } from "@rehearse/gameplay";
import type { Brush } from "../art/raster.ts";
import type { Sight } from "./sight.ts";

/** Paints the part of some tile layers that lies in a box. */
export function paintTileLayers(
  { brush, gallery, scale }: Pick<Sight, "gallery" | "scale"> & { readonly brush: Brush },
  { layers, tilesets }: { readonly layers: readonly TileLayer[]; readonly tilesets: readonly Tileset[] },
  box: Box,
): void {
  const pictureOf = (name: string) => gallery.picture(name);
  for (const layer of layers) paintTiles<CanvasImageSource>({ brush, scale, tilesets, pictureOf }, layer, box);
}
