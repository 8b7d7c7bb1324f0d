import {
  createNavMeshData,
  init,
  NavMesh,
  NavMeshCreateParams,
  NavMeshQuery,
  Raw,
  UnsignedCharArray,
  UnsignedShortArray,
} from "recast-navigation";
import { type Maze, SIDE, type Spot, SQUARES } from "./maze.ts";

const CELL_METRES = 0.1;
const NO_NEIGHBOUR = 0xffff;
/** With the defaults, it stops short and still reports success. */
const MOST_NODES = 65_535;
const LIMITS = { maxPathPolys: 4096, maxStraightPathPoints: 1024 };

/** As Detour lists them: each triangle's vertices, and then the triangle beyond each of its edges. */
function withNeighbours(triangles: readonly number[]): number[] {
  const edgeAt = (corner: number): number[] =>
    [triangles[corner], triangles[corner + (corner % 3 === 2 ? -2 : 1)]] as number[];
  const owners = new Map(triangles.map((_, corner) => [edgeAt(corner).join(), Math.floor(corner / 3)]));
  return Array.from({ length: triangles.length / 3 }, (_, triangle) => [
    ...triangles.slice(3 * triangle, 3 * triangle + 3),
    ...[0, 1, 2].map(
      (side) =>
        owners.get(
          edgeAt(3 * triangle + side)
            .reverse()
            .join(),
        ) ?? NO_NEIGHBOUR,
    ),
  ]).flat();
}

function pointerTo(array: UnsignedShortArray | UnsignedCharArray, values: number[]): number {
  array.copy(values);
  return array.raw.getDataPointer();
}

export async function loadRecast({ vertices, triangles }: Maze): Promise<(from: Spot, to: Spot) => readonly Spot[]> {
  await init();
  const count = triangles.length / 3;
  const cells = vertices.flatMap((metres, index) => [
    Math.round(metres / CELL_METRES),
    ...(index % 2 === 0 ? [0] : []),
  ]);
  const params = new NavMeshCreateParams();
  // The bindings take polygons only from their own baking, so ours are written into the first fields of the C struct.
  const fields = [
    pointerTo(new UnsignedShortArray(), cells),
    vertices.length / 2,
    pointerTo(new UnsignedShortArray(), withNeighbours(triangles)),
    pointerTo(new UnsignedShortArray(), new Array(count).fill(1)),
    pointerTo(new UnsignedCharArray(), new Array(count).fill(0)),
    count,
  ];
  Raw.Module.HEAPU32.set(fields, Raw.Module.getPointer(params.raw) / 4);
  params.setNvp(3);
  params.setBoundsMin([0, 0, 0]);
  params.setBoundsMax([SQUARES * SIDE, 1, SQUARES * SIDE]);
  params.setCellSize(CELL_METRES);
  params.setCellHeight(CELL_METRES);
  params.setWalkableHeight(2);
  params.setWalkableClimb(0.5);
  params.setBuildBvTree(true);
  const { success, navMeshData } = createNavMeshData(params);
  const mesh = new NavMesh();
  if (!success || !mesh.initSolo(navMeshData)) throw new Error("recast-navigation refused the maze.");
  const query = new NavMeshQuery(mesh, { maxNodes: MOST_NODES });
  return (from, to) =>
    query
      .computePath({ x: from.x, y: 0, z: from.y }, { x: to.x, y: 0, z: to.y }, LIMITS)
      .path.map(({ x, z }) => ({ x, y: z }));
}
