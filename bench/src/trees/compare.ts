import { isDeepStrictEqual } from "node:util";
import { median, startChild } from "../measure.ts";
import { type Result, toTenths } from "../results.ts";
import type { Request, WarmedUp } from "./process.ts";

/** The bundle puts this entry beside the one that runs this code. */
const PROCESS = new URL("./tree-process.js", import.meta.url);

const ENGINES: readonly Request["engine"][] = ["rehearse", "behavior3js", "mistreevous"];

/** An engine's medians over its processes. Ours comes first. */
interface Standing {
  readonly engine: string;
  readonly milliseconds: number;
  readonly bytes: number;
}

const SAMPLES = 15;
const SAMPLE_MILLISECONDS = 200;

interface Samples {
  readonly engine: Request["engine"];
  readonly milliseconds: number[];
  readonly bytes: number[];
}

/** The engines take turns sample by sample, so that a busy spell of the machine slows them all alike. */
async function runRound(all: readonly Samples[], workload: Request["workload"], agents: number): Promise<void> {
  const runs = all.map((samples) => ({ ...samples, child: startChild(PROCESS) }));
  try {
    let agreed: WarmedUp["tally"] | undefined;
    for (const { engine, bytes, child } of runs) {
      const request: Request = { engine, workload, agents, warmUpTicks: 24 };
      const { bytesPerAgent, tally } = await child.ask<WarmedUp>(request);
      agreed ??= tally;
      if (!isDeepStrictEqual(tally, agreed)) {
        throw new Error(`${engine} did other work: ${JSON.stringify(tally)}, not ${JSON.stringify(agreed)}.`);
      }
      bytes.push(bytesPerAgent);
    }
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const { milliseconds, child } of runs) {
        milliseconds.push(await child.ask<number>({ milliseconds: SAMPLE_MILLISECONDS }));
      }
    }
  } finally {
    for (const { child } of runs) child.stop();
  }
}

async function compare(workload: Request["workload"], agents: number, rounds: number): Promise<Standing[]> {
  const all = ENGINES.map((engine): Samples => ({ engine, milliseconds: [], bytes: [] }));
  for (let round = 1; round <= rounds; round++) {
    console.error(`Trees: ${workload}, round ${round} of ${rounds}`);
    await runRound(all, workload, agents);
  }
  return all.map(({ engine, milliseconds, bytes }) => ({
    engine,
    milliseconds: median(milliseconds),
    bytes: median(bytes),
  }));
}

function speedUp(name: string, atLeast: number, standings: readonly Standing[]): Result {
  const [ours, ...peers] = standings.map(({ milliseconds }) => milliseconds);
  return {
    name,
    value: toTenths(Math.min(...peers) / (ours as number)),
    unit: "times the fastest peer's speed",
    target: { atLeast },
    details: standings.map(({ engine, milliseconds }) => `${engine}: ${milliseconds.toPrecision(3)} ms a tick`),
  };
}

export async function benchmarkTrees(quick: boolean): Promise<Result[]> {
  const rounds = quick ? 1 : 5;
  const guard = await compare("guard", 10_000, rounds);
  const wide = await compare("wide", 1_000, rounds);
  return [
    speedUp("tree-guard", 20, guard),
    speedUp("tree-wide", 12, wide),
    {
      name: "tree-bytes",
      value: toTenths((guard[0] as Standing).bytes),
      unit: "bytes an agent",
      target: { atMost: 200 },
      details: guard.map(({ engine, bytes }) => `${engine}: ${Math.round(bytes)} bytes`),
    },
  ];
}
