import type { Shelf } from "@rehearse/gameplay";
import { fetchPatiently, served } from "../saving/server.ts";
import { assetRoute, useProject } from "../state/project-store.ts";

/** The project as the editor shows it, saved or not. */
export function currentShelf(): Shelf {
  const { project, paths, assets } = useProject.getState();
  return {
    project,
    pathOf: (key) => paths.get(key),
    assets: assets.map(({ path }) => path),
    read: async (path) => new Uint8Array(await (await served(fetchPatiently(assetRoute(path)))).arrayBuffer()),
  };
}
