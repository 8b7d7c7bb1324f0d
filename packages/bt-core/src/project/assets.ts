export const ASSET_EXTENSIONS: readonly string[] = ["png", "svg", "jpg", "jpeg", "webp"];

export function isAssetPath(path: string): boolean {
  return ASSET_EXTENSIONS.includes(path.slice(path.lastIndexOf(".") + 1).toLowerCase());
}

/**
 * The assets that a name could mean; exactly one is right. A name is the end of a path, so a game's folder works the
 * same whether it is the project or lies inside one.
 */
export function matchAssets(name: string, paths: readonly string[]): string[] {
  return paths.includes(name) ? [name] : paths.filter((path) => path.endsWith(`/${name}`));
}

/** The shortest name that means this asset alone. */
export function assetName(path: string, paths: readonly string[]): string {
  const parts = path.split("/");
  const names = parts.map((_, index) => parts.slice(-1 - index).join("/"));
  return names.find((name) => matchAssets(name, paths).join() === path) ?? path;
}
