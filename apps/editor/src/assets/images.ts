import { type AssetEntry, matchAssets } from "@rehearse/bt-core";
import { useEffect, useState } from "react";
import { useProject } from "../state/project-store.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Rejects if it is no image. */
export async function measure(url: string): Promise<Size> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return { width: image.naturalWidth || 1, height: image.naturalHeight || 1 };
}

/** The size last measured, so that nothing jumps while a new version loads. */
export function useImageSize(url: string | undefined): Size | undefined {
  const [size, setSize] = useState<Size>();
  useEffect(() => {
    let wanted = true;
    const take = (measured?: Size): void => {
      if (wanted) setSize(measured);
    };
    if (url) measure(url).then(take, () => take());
    return () => {
      wanted = false;
    };
  }, [url]);
  return url ? size : undefined;
}

/** The one asset that a name means. */
export function useAsset(name: string): AssetEntry | undefined {
  const assets = useProject((state) => state.assets);
  const paths = assets.map(({ path }) => path);
  const matches = matchAssets(name, paths);
  return matches.length === 1 ? assets.find(({ path }) => path === matches[0]) : undefined;
}
