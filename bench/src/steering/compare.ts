import { type Child, median, startChild } from "../measure.ts";
import { type Result, toTenths } from "../results.ts";
import type { Question, Request } from "./process.ts";

/** The bundle puts this entry beside the one that runs this code. */
const PROCESS = new URL("./steering-process.js", import.meta.url);

const AGENTS = 10_000;
/** Cells a side of Yuka's index. */
const CELLS_TO_TRY = [10, 14, 18, 24, 32];
const SWEEPS = 2;
const WARM_UPS = 10;

/** Found once for a run. */
let tunedCells: number | undefined;

function ask(child: Child, measure: Question["measure"], cells: number): Promise<number> {
  return child.ask<number>({ measure, cells } satisfies Question);
}

/** The first run is thrown away. */
async function bestCells(yuka: Child): Promise<number> {
  await ask(yuka, "time", CELLS_TO_TRY[0] as number);
  const times = CELLS_TO_TRY.map(() => Number.POSITIVE_INFINITY);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [index, cells] of CELLS_TO_TRY.entries())
      times[index] = Math.min(times[index] as number, await ask(yuka, "time", cells));
  }
  return CELLS_TO_TRY[times.indexOf(Math.min(...times))] as number;
}

/** Yuka on this workload, warm and at its best number of cells. `time` gives the milliseconds of a step. */
export async function startTunedYuka(): Promise<{ child: Child; cells: number; time(): Promise<number> }> {
  const child = startChild(PROCESS);
  await child.ask({ engine: "yuka", agents: AGENTS } satisfies Request);
  tunedCells ??= await bestCells(child);
  const cells = tunedCells;
  await ask(child, "time", cells);
  return { child, cells, time: () => ask(child, "time", cells) };
}

export async function benchmarkSteering(quick: boolean): Promise<Result[]> {
  console.error("Steering");
  const { child: ofYuka, cells } = await startTunedYuka();
  const runOf = (engine: Request["engine"], child = startChild(PROCESS)) => ({ engine, child, times: [] as number[] });
  const [ours, onObjects, yuka] = [
    runOf("rehearse"),
    runOf("rehearse, on a game's own objects"),
    runOf("yuka", ofYuka),
  ];
  const runs = [ours, onObjects, yuka];
  try {
    for (const { engine, child } of [ours, onObjects]) {
      await child.ask({ engine, agents: AGENTS } satisfies Request);
      for (let run = 0; run < WARM_UPS; run++) await ask(child, "time", cells);
    }
    for (let sample = 0; sample < (quick ? 5 : 15); sample++) {
      for (const { child, times } of runs) times.push(await ask(child, "time", cells));
    }
    for (const { engine, child } of runs) {
      const wrong = await ask(child, "wrong", cells);
      if (wrong > 0) throw new Error(`In ${engine}, ${wrong} agents heeded other neighbours than they should.`);
    }
    return [
      {
        name: "steering",
        value: toTenths(median(yuka.times) / median(ours.times)),
        unit: "times Yuka's speed",
        target: { atLeast: 25 },
        details: [
          ...runs.map(({ engine, times }) => `${engine}: ${median(times).toPrecision(3)} ms a step`),
          `Yuka's index at ${cells} cells a side`,
        ],
      },
    ];
  } finally {
    for (const { child } of runs) child.stop();
  }
}
