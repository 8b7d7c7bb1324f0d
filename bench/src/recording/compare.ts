import { timeAt, toTicks } from "@rehearse/bt-core";
import { RECORDING_BYTES } from "@rehearse/gameplay";
import { type Child, median, startChild } from "../measure.ts";
import { type Result, toTenths } from "../results.ts";
import type { Question, Request, State } from "./process.ts";

/** The bundle puts this entry beside the one that runs this code. */
const PROCESS = new URL("./recording-process.js", import.meta.url);
const MEGABYTE = 1024 * 1024;
const SAMPLE_TICKS = 120;
const SEEKS = 100;

function ask<Answer = number>(child: Child, question: Question): Promise<Answer> {
  return child.ask<Answer>(question);
}

async function withCrowds<T>(requests: readonly Request[], work: (children: Child[]) => Promise<T>): Promise<T> {
  const children = requests.map(() => startChild(PROCESS));
  try {
    for (const [index, child] of children.entries()) await child.ask(requests[index] as Request);
    return await work(children);
  } finally {
    for (const child of children) child.stop();
  }
}

async function compareSteps(children: Child[], quick: boolean): Promise<Result> {
  const [plain, recorded] = children as [Child, Child];
  const times: [number, number][] = [];
  const steps = { measure: "steps", ticks: SAMPLE_TICKS } as const;
  for (let sample = -5; sample < (quick ? 15 : 60); sample++) {
    const pair: [number, number] = [await ask(plain, steps), await ask(recorded, steps)];
    if (sample >= 0) times.push(pair);
  }
  const [without, within] = [
    await ask<State>(plain, { measure: "state" }),
    await ask<State>(recorded, { measure: "state" }),
  ];
  if (without.hash !== within.hash) throw new Error("The recorded run differs from the plain one.");
  return {
    name: "recording",
    value: Number(median(times.map(([a, b]) => b / a)).toFixed(2)),
    unit: "times the step without it",
    target: { atMost: 1.15 },
    details: ["without", "with"].map(
      (word, at) => `${word}: ${median(times.map((pair) => pair[at] as number)).toPrecision(3)} ms a step`,
    ),
  };
}

async function measureLongRun([child]: Child[], quick: boolean): Promise<Result[]> {
  const ticks = toTicks(quick ? 60 : 600);
  await ask(child as Child, { measure: "steps", ticks });
  const { bytes, window, hash } = await ask<State>(child as Child, { measure: "state" });
  const seeks: number[] = [];
  // A prime stride, so that the seeks fall on every phase between two keyframes.
  for (let seek = 1; seek <= SEEKS; seek++)
    seeks.push(await ask(child as Child, { measure: "seek", tick: ticks - ((seek * 7919) % window) }));
  await ask(child as Child, { measure: "seek", tick: ticks });
  if ((await ask<State>(child as Child, { measure: "state" })).hash !== hash)
    throw new Error("Seeking has changed the run.");
  return [
    {
      name: "recording-seek",
      value: toTenths(Math.max(...seeks)),
      unit: `ms, the slowest of ${SEEKS}`,
      target: { atMost: 100 },
      details: [`median: ${median(seeks).toPrecision(3)} ms`],
    },
    {
      name: "recording-memory",
      value: Math.round(bytes / MEGABYTE),
      unit: "MB",
      target: { atMost: RECORDING_BYTES / MEGABYTE },
      details: [`${timeAt(window)} kept of ${timeAt(ticks)}`],
    },
  ];
}

export async function benchmarkRecording(quick: boolean): Promise<Result[]> {
  console.error("Recording");
  const pair = [false, true].map((records) => ({ agents: 1000, records }));
  const cost = await withCrowds(pair, (children) => compareSteps(children, quick));
  return [cost, ...(await withCrowds([{ agents: 200, records: true }], (children) => measureLongRun(children, quick)))];
}
