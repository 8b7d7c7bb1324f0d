import { toTicks, withCommas } from "@rehearse/bt-core";
import { type Child, median, startChild } from "../measure.ts";
import { type Result, toTenths } from "../results.ts";
import { startTunedYuka } from "../steering/compare.ts";
import type { Question, Request, State } from "./process.ts";

/** The bundle puts this entry beside the one that runs this code. */
const PROCESS = new URL("./crowd-process.js", import.meta.url);
const SIZES = [10_000, 1000] as const;
/** Time for the furthest to walk to the player. */
const GATHERING_TICKS = toTicks(30);
/** Twelve samples are one lap of the player's. */
const SAMPLE_TICKS = 60;
/** Spread over their meadow, 10,000 have five others within a metre, and 1,000 have none. */
const BUNCHED = 10;

function ask<Answer = number>(child: Child, question: Question): Promise<Answer> {
  return child.ask<Answer>(question);
}

async function describeCrowd(child: Child, size: number, times: readonly number[]): Promise<string> {
  const { agents, spread, neighbours } = await ask<State>(child, { measure: "state" });
  if (agents !== size || neighbours < BUNCHED)
    throw new Error(`Of ${size} agents, ${agents} are there, and they have ${neighbours} others within a metre.`);
  const where = `half are within ${spread.toFixed(1)} m of the player, with ${neighbours} others within a metre`;
  return `${withCommas(size)} agents: ${median(times).toPrecision(3)} ms a step; ${where}`;
}

export async function benchmarkCrowd(quick: boolean): Promise<Result[]> {
  console.error("Crowd");
  const runs = SIZES.map((size) => ({ size, child: startChild(PROCESS), times: [] as number[] }));
  const [large, small] = runs as [(typeof runs)[0], (typeof runs)[0]];
  const yuka = await startTunedYuka();
  try {
    const ofYuka: number[] = [];
    for (const { child, size } of runs) {
      await child.ask({ agents: size } satisfies Request);
      await ask(child, { measure: "steps", ticks: GATHERING_TICKS });
    }
    for (let sample = 0; sample < (quick ? 4 : 12); sample++) {
      for (const { child, times } of runs) times.push(await ask(child, { measure: "steps", ticks: SAMPLE_TICKS }));
      ofYuka.push(await yuka.time());
    }
    const details = await Promise.all(runs.map(({ child, size, times }) => describeCrowd(child, size, times)));
    const garbage = await ask(large.child, { measure: "garbage", ticks: SAMPLE_TICKS });
    return [
      {
        name: "crowd",
        value: toTenths(median(ofYuka) / median(large.times)),
        unit: "times the speed of Yuka's steering alone",
        target: { atLeast: 8 },
        details: [
          details[0] as string,
          `${withCommas(garbage)} bytes allocated a step`,
          `yuka: ${median(ofYuka).toPrecision(3)} ms a step, at ${yuka.cells} cells a side`,
        ],
      },
      {
        name: "crowd-growth",
        value: toTenths(median(large.times) / median(small.times)),
        unit: "times the step of a tenth as many",
        target: { atMost: 20 },
        details: [details[1] as string],
      },
    ];
  } finally {
    for (const { child } of [...runs, yuka]) child.stop();
  }
}
