import type { DocumentKey, Point, Project } from "@rehearse/bt-core";
import { bordersOf, closedAtStart, findPath, navMeshOf, polygonsOf, readLevel } from "@rehearse/gameplay";

/** The polygons of one island at about one elevation, as an SVG path in metres. */
interface Patch {
  /** From 0, the largest first. */
  readonly island: number;
  readonly z: number;
  readonly path: string;
}

export interface Chart {
  readonly area: number;
  readonly islands: number;
  /** Doors part no islands, whether they are open or not. */
  readonly closedDoors: number;
  /** From the bottom up. */
  readonly patches: readonly Patch[];
  /** Where the mesh ends, as an SVG path. */
  readonly border: string;
}

export interface Way {
  readonly complete: boolean;
  readonly length: number;
  readonly points: readonly Point[];
}

function signedArea(points: readonly Point[]): number {
  return points.reduce((sum, { x, y }, index) => {
    const next = points[(index + 1) % points.length] as Point;
    return sum + (x * next.y - next.x * y) / 2;
  }, 0);
}

function lineThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}`;
}

export function chartOf(project: Project, level: DocumentKey | undefined): Chart {
  const mesh = navMeshOf(project, level);
  const areas = new Map<number, number>();
  const patches = new Map<string, Patch>();
  for (const { points, island } of polygonsOf(mesh)) {
    areas.set(island, (areas.get(island) ?? 0) + Math.abs(signedArea(points)));
    const z = Math.round(Math.max(...points.map((point) => point.z)));
    const outline = `${lineThrough(points)}z`;
    patches.set(`${island} ${z}`, { island, z, path: (patches.get(`${island} ${z}`)?.path ?? "") + outline });
  }
  // By size, so that the main island keeps its colour through an edit.
  const ranks = new Map([...areas].sort((a, b) => b[1] - a[1]).map(([island], rank) => [island, rank]));
  return {
    area: mesh.area,
    islands: mesh.islands,
    closedDoors: closedAtStart(readLevel(project, level)).length,
    border: bordersOf(mesh).map(lineThrough).join(""),
    patches: [...patches.values()]
      .map((patch) => ({ ...patch, island: ranks.get(patch.island) ?? 0 }))
      .sort((a, b) => a.z - b.z),
  };
}

/** With the doors as they are at the start. */
export function wayBetween(project: Project, level: DocumentKey | undefined, from: Point, to: Point): Way {
  return findPath(navMeshOf(project, level), from, to, closedAtStart(readLevel(project, level)));
}
