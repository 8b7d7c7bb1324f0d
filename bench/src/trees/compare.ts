import { isDeepStrictEqual } from "node:util";
import { median, runProcess } from "../measure.ts";
import { type Result, toTenths } from "../results.ts";
import type { Measurement, Request } from "./process.ts";

/** The bundle puts this entry beside the one that runs this code. */
const PROCESS = new URL("./tree-process.js", import.meta.url);

const ENGINES: readonly Request["engine"][] = ["rehearse", "behavior3js", "mistreevous"];

/** An engine's medians over its processes. Ours comes first. */
interface Standing {
  readonly engine: string;
  readonly milliseconds: number;
  readonly bytes: number;
}

function compare(workload: Request["workload"], agents: number, quick: boolean): Standing[] {
  const runs = ENGINES.map((engine) => ({ engine, measurements: [] as Measurement[] }));
  let agreed: Measurement["tally"] | undefined;
  for (let round = 0; round < (quick ? 1 : 5); round++) {
    for (const { engine, measurements } of runs) {
      console.error(`${workload}, round ${round + 1}: ${engine}`);
      const request: Request = { engine, workload, agents, warmUpTicks: 24, samples: 5, sampleMilliseconds: 250 };
      const measurement = runProcess<Measurement>(PROCESS, request);
      agreed ??= measurement.tally;
      if (!isDeepStrictEqual(measurement.tally, agreed)) {
        throw new Error(
          `${engine} did other work: ${JSON.stringify(measurement.tally)}, not ${JSON.stringify(agreed)}.`,
        );
      }
      measurements.push(measurement);
    }
  }
  return runs.map(({ engine, measurements }) => ({
    engine,
    milliseconds: median(measurements.map(({ millisecondsPerTick }) => millisecondsPerTick)),
    bytes: median(measurements.map(({ bytesPerAgent }) => bytesPerAgent)),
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

export function benchmarkTrees(quick: boolean): Result[] {
  const guard = compare("guard", 10_000, quick);
  const wide = compare("wide", 1_000, quick);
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
