import { median, startChild } from "../measure.ts";
import { type Result, toTenths } from "../results.ts";
import { createMaze, type Maze, type Spot } from "./maze.ts";
import type { Request, WarmedUp } from "./process.ts";
import { apart, isClear, shortestLengths } from "./shortest.ts";

/** The bundle puts this entry beside the one that runs this code. */
const PROCESS = new URL("./path-process.js", import.meta.url);

const ENGINES: readonly Request["engine"][] = ["rehearse", "recast-navigation"];
const SAMPLES = 9;
const ROUNDING_METRES = 1e-3;

interface Standing {
  readonly engine: Request["engine"];
  readonly milliseconds: number[];
  readonly firstMilliseconds: number[];
  excess: number;
}

/** The mean of how much longer each path is than the shortest, in per cent. Throws if any path is no path. */
function excessOf(engine: string, maze: Maze, paths: WarmedUp["paths"], shortest: readonly number[]): number {
  const excesses = maze.queries.map(([from, to], query) => {
    const points = paths[query] ?? [];
    const legs = points.slice(1).map((point, index) => [points[index] as Spot, point] as const);
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last || apart(first, from) + apart(last, to) > ROUNDING_METRES)
      throw new Error(`${engine} fell short on query ${query}.`);
    if (!legs.every((leg) => isClear(maze, ...leg))) throw new Error(`${engine} crossed a wall on query ${query}.`);
    const length = legs.reduce((sum, leg) => sum + apart(...leg), 0);
    const least = shortest[query] as number;
    if (length < least - 10 * ROUNDING_METRES) throw new Error(`The reference is not the shortest on query ${query}.`);
    return (length / least - 1) * 100;
  });
  return Math.max(0, excesses.reduce((sum, each) => sum + each) / excesses.length);
}

/** The engines take turns sample by sample, so that a busy spell of the machine slows them both alike. */
async function runRound(all: readonly Standing[], maze: Maze, shortest: readonly number[]): Promise<void> {
  const runs = all.map((standing) => ({ standing, child: startChild(PROCESS) }));
  try {
    for (const { standing, child } of runs) {
      const { paths, firstMilliseconds } = await child.ask<WarmedUp>({ engine: standing.engine });
      standing.firstMilliseconds.push(firstMilliseconds);
      standing.excess = excessOf(standing.engine, maze, paths, shortest);
    }
    for (let sample = 0; sample < SAMPLES; sample++)
      for (const { standing, child } of runs) standing.milliseconds.push(await child.ask<number>({}));
  } finally {
    for (const { child } of runs) child.stop();
  }
}

export async function benchmarkPaths(quick: boolean): Promise<Result[]> {
  const maze = createMaze();
  const shortest = shortestLengths(maze);
  const all = ENGINES.map((engine): Standing => ({ engine, milliseconds: [], firstMilliseconds: [], excess: 0 }));
  const rounds = quick ? 1 : 3;
  for (let round = 1; round <= rounds; round++) {
    console.error(`Paths: ${maze.triangles.length / 3} triangles, round ${round} of ${rounds}`);
    await runRound(all, maze, shortest);
  }
  const [ours, peer] = all as [Standing, Standing];
  const perQuery = (samples: readonly number[]): string => (median(samples) / maze.queries.length).toPrecision(3);
  return [
    {
      name: "paths",
      value: toTenths(median(peer.milliseconds) / median(ours.milliseconds)),
      unit: "times recast-navigation's speed",
      target: { atLeast: 1 },
      details: all.map(
        ({ engine, milliseconds, firstMilliseconds }) =>
          `${engine}: ${perQuery(milliseconds)} ms a path, and ${perQuery(firstMilliseconds)} before it has warmed up`,
      ),
    },
    {
      name: "paths-excess",
      value: Number(ours.excess.toFixed(3)),
      unit: "per cent longer than the shortest",
      target: { atMost: 1 },
      details: all.map(({ engine, excess }) => `${engine}: ${excess.toFixed(3)} per cent`),
    },
  ];
}
