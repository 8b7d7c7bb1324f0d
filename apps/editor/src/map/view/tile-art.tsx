// A level's tile layers, baked into one picture so that panning and dragging cost nothing.

import { type AssetEntry, assetUrl, isList, type Json } from "@rehearse/bt-core";
import { LEVEL_FIELDS, paintTiles } from "@rehearse/gameplay";
import { memo, type ReactNode, useEffect, useState } from "react";
import { assetNamed } from "../../assets/images.ts";
import { useProject } from "../../state/project-store.ts";
import { readItem } from "../model/stored.ts";

const LONGEST_SIDE = 4096;
/** The pixels a metre of tiles that have no image, and the least of any. */
const LEAST_SCALE = 16;

interface TileArtProps {
  /** As the document has them. */
  readonly tilesets: Json | undefined;
  readonly layers: Json | undefined;
  readonly width: number;
  readonly height: number;
}

async function load(name: string, assets: readonly AssetEntry[]) {
  const asset = assetNamed(name, assets);
  if (!asset) return undefined;
  const image = new Image();
  image.src = assetUrl(asset);
  return image.decode().then(
    () => ({ image, width: image.naturalWidth, height: image.naturalHeight }),
    () => undefined,
  );
}

async function bake({ width, height, ...stored }: TileArtProps, assets: readonly AssetEntry[]): Promise<Blob | null> {
  const itemsOf = (list: Json | undefined): readonly Json[] => (isList(list) ? list : []);
  const tilesets = itemsOf(stored.tilesets).map((item) => readItem(LEVEL_FIELDS.tilesets, item));
  const layers = itemsOf(stored.layers)
    .map((item) => readItem(LEVEL_FIELDS.tileLayers, item))
    .filter(({ visible }) => visible)
    .sort((a, b) => Number(a.overhead) - Number(b.overhead));
  if (layers.length === 0) return null;
  const names = [...new Set(tilesets.map(({ image }) => image))];
  const pictures = new Map(await Promise.all(names.map(async (name) => [name, await load(name, assets)] as const)));
  const sharpest = tilesets.reduce((most, { cut, size }) => Math.max(most, cut.x / (size.x || 1)), LEAST_SCALE);
  const scale = Math.min(sharpest, LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const brush = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const easel = { brush, scale, tilesets, pictureOf: (name: string) => pictures.get(name) };
  for (const layer of layers)
    paintTiles<CanvasImageSource>(easel, layer, { left: 0, top: 0, right: width, bottom: height });
  return new Promise((resolve) => canvas.toBlob(resolve));
}

export const TileArt = memo(({ tilesets, layers, width, height }: TileArtProps): ReactNode => {
  const assets = useProject((state) => state.assets);
  const [baked, setBaked] = useState<{ url: string; width: number; height: number }>();
  useEffect(() => {
    let wanted = true;
    // Dragging the level's edge asks for a new picture at every step, and only the last is of use.
    const timer = setTimeout(async () => {
      const blob = await bake({ tilesets, layers, width, height }, assets);
      if (wanted) setBaked(blob ? { url: URL.createObjectURL(blob), width, height } : undefined);
    }, 50);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [tilesets, layers, width, height, assets]);
  useEffect(() => () => baked && URL.revokeObjectURL(baked.url), [baked]);
  if (!baked) return null;
  return (
    <image
      className="map-tiles"
      href={baked.url}
      width={baked.width}
      height={baked.height}
      preserveAspectRatio="none"
    />
  );
});
