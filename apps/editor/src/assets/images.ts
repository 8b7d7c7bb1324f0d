import { type AssetEntry, resolveAsset, type Size } from "@rehearse/bt-core";
import { useEffect, useState } from "react";
import { useProject } from "../state/project-store.ts";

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

export function assetNamed(name: string, assets: readonly AssetEntry[]): AssetEntry | undefined {
  const found = resolveAsset(
    name,
    assets.map(({ path }) => path),
  );
  return assets.find(({ path }) => path === found);
}

export function useAsset(name: string): AssetEntry | undefined {
  return assetNamed(
    name,
    useProject((state) => state.assets),
  );
}
