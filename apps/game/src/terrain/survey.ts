import { bordersOf, type Level, type NavMesh, polygonsOf, type World } from "@rehearse/gameplay";
import { Terrain } from "./terrain.ts";

/** Every reload makes a new level object, so the terrain is kept unless it would come out differently. */
export class Survey {
  private level: Level | undefined;
  private known: { readonly shape: string; readonly mesh?: NavMesh; readonly terrain: Terrain } | undefined;

  of({ level, navMesh }: Pick<World, "level" | "navMesh">): Terrain {
    const { known } = this;
    if (known && level === this.level) return known.terrain;
    this.level = level;
    const mesh = level.mesh ? navMesh : undefined;
    const shape = JSON.stringify({ ...level, decorations: 0, markers: 0, source: 0 });
    if (known?.shape === shape && known.mesh === mesh) return known.terrain;
    const surface = mesh && { polygons: polygonsOf(mesh).map(({ points }) => points), borders: bordersOf(mesh) };
    this.known = { shape, mesh, terrain: new Terrain(level, surface) };
    return this.known.terrain;
  }
}
