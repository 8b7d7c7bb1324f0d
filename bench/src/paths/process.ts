// Measures one engine on the maze.
import { Project } from "@rehearse/bt-core";
import { findPath, gameManifest, navMeshOf } from "@rehearse/gameplay";
import { cpuMilliseconds, nextQuestion } from "../measure.ts";
import { createMaze, type Maze, type Spot } from "./maze.ts";

export interface Request {
  readonly engine: "rehearse" | "recast-navigation";
}

export interface WarmedUp {
  readonly paths: readonly (readonly Spot[])[];
  /** For all the queries, with nothing cached and no code compiled. */
  readonly firstMilliseconds: number;
}

function loadRehearse({ vertices, triangles }: Maze): (from: Spot, to: Spot) => readonly Spot[] {
  const lines: string[] = [];
  for (let at = 0; at < vertices.length; at += 2) lines.push(`v ${vertices[at]} 0 ${vertices[at + 1]}`);
  for (let at = 0; at < triangles.length; at += 3)
    lines.push(
      `f ${triangles
        .slice(at, at + 3)
        .map((vertex) => vertex + 1)
        .join(" ")}`,
    );
  const documents = [
    { format: 1, kind: "mesh", id: "maze", source: lines.join("\n") },
    { format: 1, kind: "level", id: "maze", mesh: "maze" },
  ];
  const mesh = navMeshOf(new Project(documents, gameManifest), "level:maze");
  return (from, to) => findPath(mesh, from, to).points;
}

const { engine } = await nextQuestion<Request>();
const maze = createMaze();
const find = engine === "rehearse" ? loadRehearse(maze) : await (await import("./recast.ts")).loadRecast(maze);
let paths: WarmedUp["paths"] = [];
const runAll = (): void => {
  paths = maze.queries.map(([from, to]) => find(from, to));
};
const firstMilliseconds = cpuMilliseconds(runAll);
for (let round = 0; round < 3; round++) runAll();
process.send?.({ paths, firstMilliseconds } satisfies WarmedUp);
for (;;) {
  await nextQuestion();
  process.send?.(cpuMilliseconds(runAll));
}
