import { existsSync } from "node:fs";
import { join } from "node:path";
import { counted, documentKey, type Point, Project, splitKey } from "@rehearse/bt-core";
import {
  closedAtStart,
  findPath,
  gameManifest,
  isObjPath,
  type NavMesh,
  navMeshFromTriangles,
  navMeshOf,
  polygonsOf,
  readLevel,
  readMesh,
} from "@rehearse/gameplay";
import { loadDocument } from "../project/find-document.ts";
import { readMeshFile } from "../project/stored-file.ts";
import type { Place } from "../terminal/options.ts";
import { Refusal } from "../terminal/refusal.ts";
import { alignColumns, type Report, rounded } from "../terminal/report.ts";
import { floorsAt } from "./floors-at.ts";

interface Options {
  readonly project: string;
  readonly from?: Place;
  readonly to?: Place;
}

interface Ground {
  readonly name: string;
  readonly mesh: NavMesh;
  readonly closedDoors: readonly string[];
}

type Path = ReturnType<typeof findPath>;

const MOST_POINTS_SHOWN = 40;

function groundOfFile(wanted: string, directory: string): Ground {
  const file = !existsSync(wanted) && existsSync(join(directory, wanted)) ? join(directory, wanted) : wanted;
  const { document, refusal } = readMeshFile(file, file);
  if (!document) throw new Refusal(undefined, { diagnostics: refusal && [refusal] });
  const triangles = readMesh(new Project([document], gameManifest), documentKey(document));
  return { name: file, mesh: navMeshFromTriangles(triangles), closedDoors: [] };
}

async function groundOfLevel(wanted: string, directory: string): Promise<Ground> {
  const { project, key } = await loadDocument("level", wanted, directory, "has no navmesh");
  return { name: splitKey(key).id, mesh: navMeshOf(project, key), closedDoors: closedAtStart(readLevel(project, key)) };
}

/** A place without a height may mean any floor there. The lowest two that a path joins are taken. */
function pathBetween({ mesh, closedDoors }: Ground, from: Place, to: Place): Path {
  const polygons = polygonsOf(mesh).map(({ points }) => points);
  const meanings = ({ x, y, z }: Place): Point[] =>
    (z === undefined ? floorsAt(polygons, x, y) : [z]).map((height) => ({ x, y, z: height }));
  const goals = meanings(to);
  let first: Path | undefined;
  for (const start of meanings(from)) {
    for (const goal of goals) {
      const path = findPath(mesh, start, goal, closedDoors);
      if (path.complete) return path;
      first ??= path;
    }
  }
  return first ?? { complete: false, length: 0, points: [] };
}

function describePath({ complete, length, points }: Path, to: Place): string[] {
  const end = points.at(-1);
  if (!end) return ["There is no path, since there is nothing to walk on."];
  const gap = Math.hypot(end.x - to.x, end.y - to.y, end.z - (to.z ?? end.z)).toFixed(2);
  const extent = `${length.toFixed(2)} m through ${counted(points.length, "point")}`;
  const offMesh = Number(gap) > 0 ? ` It ends at the nearest walkable point, ${gap} m from the goal.` : "";
  const rows = points.slice(0, MOST_POINTS_SHOWN).map(({ x, y, z }) => [x, y, z].map((metres) => rounded(metres, 2)));
  return [
    complete ? `Path: ${extent}.${offMesh}` : `The goal cannot be reached. A path of ${extent} ends ${gap} m from it.`,
    "",
    ...alignColumns([["x", "y", "z"], ...rows], 0),
    ...(points.length > rows.length ? [`and ${points.length - rows.length} more, which --json lists`] : []),
  ];
}

export async function nav(wanted: string, { project: directory, from, to }: Options): Promise<Report> {
  const ground = isObjPath(wanted) ? groundOfFile(wanted, directory) : await groundOfLevel(wanted, directory);
  const { area, islands, polygonCount: polygons } = ground.mesh;
  const path = from && to && pathBetween(ground, from, to);
  return {
    failed: false,
    json: { area, islands, polygons, path },
    lines: [
      `${ground.name}: ${area.toFixed(2)} m² in ${counted(islands, "island")}, ${counted(polygons, "polygon")}`,
      ...(path ? describePath(path, to) : []),
    ],
  };
}
