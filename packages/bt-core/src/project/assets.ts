import type { AssetKind } from "../fields/field.ts";
import { endingOf } from "./file-names.ts";

export const EXTENSIONS_OF: Readonly<Record<AssetKind, readonly string[]>> = {
  image: ["png", "svg", "jpg", "jpeg", "webp"],
  sound: ["wav", "mp3", "ogg"],
};

export const ASSET_EXTENSIONS: readonly string[] = Object.values(EXTENSIONS_OF).flat();

/** By the ending of its name. Undefined for a file that is no asset. */
export function assetKindOf(path: string): AssetKind | undefined {
  const extension = endingOf(path);
  return (["image", "sound"] as const).find((kind) => EXTENSIONS_OF[kind].includes(extension));
}

export function isAssetPath(path: string): boolean {
  return assetKindOf(path) !== undefined;
}

/**
 * The assets that a name could mean; exactly one is right. A name is the end of a path, so a game's folder works the
 * same whether it is the project or lies inside one.
 */
export function matchAssets(name: string, paths: readonly string[]): string[] {
  return paths.includes(name) ? [name] : paths.filter((path) => path.endsWith(`/${name}`));
}

/** The one asset that a name means. Undefined if it is missing or ambiguous. */
export function resolveAsset(name: string, paths: readonly string[]): string | undefined {
  const [path, another] = matchAssets(name, paths);
  return another === undefined ? path : undefined;
}

/** The shortest name that means this asset alone. */
export function assetName(path: string, paths: readonly string[]): string {
  const parts = path.split("/");
  const names = parts.map((_, index) => parts.slice(-1 - index).join("/"));
  return names.find((name) => matchAssets(name, paths).join() === path) ?? path;
}
