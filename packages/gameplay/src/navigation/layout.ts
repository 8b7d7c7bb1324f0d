import { vectorLength } from "@rehearse/bt-core";
import { type Id, type Ids, ids, NO_ID, type Numbers, numbers } from "./flat.ts";
import { findIslands, type NavMesh } from "./mesh.ts";
import { Recent } from "./recent.ts";

/** The points where a border juts into the mesh. A shortest path bends at these and nowhere else. */
interface Corners {
  readonly count: number;
  /** By edge: the corner at its start, if there is one. */
  readonly at: Ids;
  /** By corner: the border edge that starts there, and the one that ends there. */
  readonly after: Ids;
  readonly before: Ids;
  readonly x: Numbers;
  readonly y: Numbers;
  /** By corner: the offset to the point that walkers head for, straight away from what juts out. */
  readonly berthX: Numbers;
  readonly berthY: Numbers;
  /** By corner, once it has been asked for. */
  readonly neighbours: (Neighbours | undefined)[];
}

/** The corners that a shortest path can go on to from one corner, and the work that it takes to find them. */
export interface Neighbours {
  readonly corners: Ids;
  readonly metres: Numbers;
  readonly work: number;
}

/** A mesh with some of its doors closed. All of it follows from those two, so it is a cache and no state. */
export interface Layout {
  readonly mesh: NavMesh;
  /** By edge: the polygon beyond it, unless that is none or is closed. */
  readonly beyond: Ids;
  /** By polygon. One in a closed door has none. */
  readonly island: Ids;
  readonly corners: Corners;
}

/** A border that turns by less than this, in radians, runs straight on. */
const STRAIGHT = 1e-9;

/** Walkers round a corner by this much, in metres, so that rounding never puts it in their way. */
export const BERTH = 0.002;

function berthOf({ normalX, normalY }: NavMesh, before: Id, after: Id): { x: number; y: number } {
  // The sum of the normals fails at a needle, and that of the borders' directions where they run almost straight on.
  const x = normalX[before] + normalX[after] + normalY[before] - normalY[after];
  const y = normalY[before] + normalY[after] - normalX[before] + normalX[after];
  const scale = BERTH / (vectorLength(x, y) || 1);
  return { x: x * scale, y: y * scale };
}

function findCorners(mesh: NavMesh, beyond: Ids, island: Ids): Corners {
  const { next, twin, owner, normalX, normalY } = mesh;
  const at = ids(twin.length).fill(NO_ID);
  const [before, after]: [Id[], Id[]] = [[], []];
  for (let border = 0 as Id; border < twin.length; border++) {
    if (beyond[border] >= 0 || island[owner[border]] < 0) continue;
    // The edges that start where the border ends, going round that point up to the next border.
    const fan = [next[border]];
    let last = next[border];
    while (beyond[last] >= 0) {
      last = next[twin[last]];
      fan.push(last);
    }
    if (!fan.some((edge) => normalX[border] * normalY[edge] - normalY[border] * normalX[edge] < -STRAIGHT)) continue;
    for (const edge of fan) at[edge] = before.length as Id;
    before.push(border);
    after.push(last);
  }
  const [x, y] = [numbers(after.map((edge) => mesh.x[edge])), numbers(after.map((edge) => mesh.y[edge]))];
  const berths = before.map((edge, corner) => berthOf(mesh, edge, after[corner] as Id));
  return {
    count: after.length,
    at,
    before: ids(before),
    after: ids(after),
    x,
    y,
    berthX: numbers(berths.map((berth) => berth.x)),
    berthY: numbers(berths.map((berth) => berth.y)),
    neighbours: after.map(() => undefined),
  };
}

const layouts = new WeakMap<NavMesh, Recent<Layout>>();

/** `closed` has a flag for each of the mesh's doors. */
export function layoutOf(mesh: NavMesh, closed: readonly boolean[]): Layout {
  const known = layouts.get(mesh) ?? new Recent<Layout>(8);
  layouts.set(mesh, known);
  return known.get(closed.map(Number).join(""), () => {
    const { island } = findIslands(mesh, (polygon) => mesh.doorsAt.get(polygon)?.some((door) => closed[door]) ?? false);
    const owners = mesh.twin.map((twin) => (twin < 0 ? NO_ID : mesh.owner[twin as Id]));
    const beyond = owners.map((polygon) => (polygon < 0 || island[polygon as Id] < 0 ? NO_ID : polygon)) as Ids;
    return { mesh, beyond, island, corners: findCorners(mesh, beyond, island) };
  });
}

/** Whether a line through a corner in this direction only grazes it, as a path that bends there does. */
export function grazes({ mesh, corners }: Layout, corner: Id, x: number, y: number): boolean {
  const before = mesh.normalX[corners.before[corner]] * x + mesh.normalY[corners.before[corner]] * y;
  const after = mesh.normalX[corners.after[corner]] * x + mesh.normalY[corners.after[corner]] * y;
  return before * after <= 0 || Math.min(Math.abs(before), Math.abs(after)) <= 4 * mesh.seam;
}
