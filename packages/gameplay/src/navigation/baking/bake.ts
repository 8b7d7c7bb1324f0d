import { type DocumentKey, Hasher, type Project } from "@rehearse/bt-core";
import { doorsOf, type Level, type Plot, readLevel, STEP_HEIGHT } from "../../level/index.ts";
import { readMesh, type Triangles } from "../../meshes/index.ts";
import { findIslands, type NavMesh, type Polygons } from "../mesh.ts";
import { Recent } from "../recent.ts";
import { type Cut, carve, cutOfPlot, cutsOfLedges } from "./carve.ts";
import { bakeFloors, type Ground } from "./floors.ts";
import { joinOutlines, type Tolerance } from "./join.ts";
import { areaOf, BakeRefusal, type Outline } from "./outline.ts";
import { mendTriangles } from "./weld.ts";

const BAKED: Tolerance = { seam: 1e-5, step: STEP_HEIGHT };
const FROM_FILES: Tolerance = { seam: 1e-3, step: 0.5 };

/** What there is to walk on before anything is cut out. */
interface Footing {
  readonly key: string;
  readonly outlines: readonly Outline[];
  readonly floors: Polygons;
  readonly tolerance: Tolerance;
}

const footings = new Recent<Footing | BakeRefusal>(16);
const meshes = new Recent<NavMesh | BakeRefusal>(32);
const digests = new WeakMap<Triangles, string>();

/** Refusals are kept too, since finding one can take as long as a bake. */
function cached<Value>(cache: Recent<Value | BakeRefusal>, key: string, make: () => Value): Value {
  const value = cache.get(key, () => {
    try {
      return make();
    } catch (error) {
      if (error instanceof BakeRefusal) return error;
      throw error;
    }
  });
  if (value instanceof BakeRefusal) throw value;
  return value;
}

function footingOf(key: string, tolerance: Tolerance, make: () => Outline[]): Footing {
  return cached(footings, key, () => {
    const outlines = make();
    return { key, outlines, tolerance, floors: joinOutlines(outlines, tolerance) };
  });
}

function fileFooting(triangles: Triangles): Footing {
  let digest = digests.get(triangles);
  if (digest === undefined) {
    const hasher = new Hasher();
    for (const values of [triangles.vertices, triangles.triangles]) for (const value of values) hasher.number(value);
    digest = hasher.digest();
    digests.set(triangles, digest);
  }
  return footingOf(digest, FROM_FILES, () => mendTriangles(triangles, FROM_FILES.seam));
}

/** Leaves out all that is only drawn, so that no edit to it bakes again. */
function shapeOf({ x, y, width, height, angle, z, towards, toZ }: Plot): Plot {
  return { x, y, width, height, angle, z, towards, toZ };
}

function bakedFooting({ width, height, ground, floors, ramps }: Level): Footing {
  const whole = ground ? [{ x: 0, y: 0, width, height, angle: 0, z: 0 }] : [];
  const plots = [...whole, ...floors.filter(({ z }) => !ground || z !== 0), ...ramps].map(shapeOf);
  const drawn: Ground = { width, height, plots };
  return footingOf(JSON.stringify(drawn), BAKED, () => bakeFloors(drawn));
}

function finish(
  { outlines, floors, tolerance }: Footing,
  cuts: readonly Cut[],
  doorNames: string[],
  shape: string,
): NavMesh {
  const pieces = carve(outlines, cuts);
  const polygons = pieces === outlines ? floors : joinOutlines(pieces, tolerance);
  const area = pieces.reduce((sum, { points }) => sum + areaOf(points), 0);
  return { ...polygons, area, islands: findIslands(polygons, () => false).count, floors, doorNames, shape };
}

/** A file's triangles as a navmesh: welded, turned one way, and joined along seams and T-junctions. */
export function navMeshFromTriangles(triangles: Triangles): NavMesh {
  const footing = fileFooting(triangles);
  return cached(meshes, footing.key, () => finish(footing, [], [], footing.key));
}

/**
 * The navmesh of a level, or of an empty room. It is baked once for each geometry. A level that is too much to bake
 * throws an error that names the limit.
 */
export function navMeshOf(project: Project, key: DocumentKey | undefined): NavMesh {
  return navMeshOfLevel(project, readLevel(project, key));
}

export function navMeshOfLevel(project: Project, level: Level): NavMesh {
  const file = project.resolve("mesh", level.mesh);
  const footing = file === undefined ? bakedFooting(level) : fileFooting(readMesh(project, file));
  const { clearance } = level;
  const [walls, doors] = [level.walls.map(shapeOf), doorsOf(level).map(shapeOf)];
  const shape = footing.key + JSON.stringify([clearance, walls, doors]);
  const doorNames = doorsOf(level).map(({ name }) => name);
  return cached(meshes, shape + JSON.stringify(doorNames), () => {
    const cuts = [
      ...cutsOfLedges(footing.floors, file === undefined ? clearance : 0),
      ...walls.map((wall) => cutOfPlot(wall, clearance)),
      ...doors.map((door, index) => cutOfPlot(door, clearance, index)),
    ];
    return finish(footing, cuts, doorNames, shape);
  });
}
