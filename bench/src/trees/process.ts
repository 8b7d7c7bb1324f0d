// Measures one engine on one workload, in a process that holds no other engine.
import { cpuMilliseconds, liveBytes, nextQuestion } from "../measure.ts";
import { createGuards, GUARD_REFERENCE } from "./guard.ts";
import { createWatchers, WIDE_REFERENCE } from "./wide.ts";
import type { CreateWorkload, Engine, Workload } from "./workload.ts";

const ENGINES = {
  rehearse: () => import("./rehearse.ts"),
  behavior3js: () => import("./behavior3.ts"),
  mistreevous: () => import("./mistreevous.ts"),
};

const WORKLOADS = { guard: createGuards, wide: createWatchers };

export interface Request {
  readonly engine: keyof typeof ENGINES;
  readonly workload: keyof typeof WORKLOADS;
  readonly agents: number;
  readonly warmUpTicks: number;
}

export interface WarmedUp {
  /** What the engine holds for each agent. The game's own objects are the same for all, and do not count. */
  readonly bytesPerAgent: number;
  /** The work done by the end of the warm-up. */
  readonly tally: Readonly<Record<string, number>>;
}

const request = await nextQuestion<Request>();
const engine = (await ENGINES[request.engine]()).engine as Engine<unknown>;

function create(name: Request["workload"], agents: number): Workload<unknown, unknown> {
  return (WORKLOADS[name] as CreateWorkload<unknown>)(agents, engine.statuses);
}

/** Gives what runs a number of ticks. */
function start(workload: Workload<unknown, unknown>): (ticks: number) => void {
  const tickAll = engine.start(workload);
  return (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      tickAll();
      workload.endTick();
    }
  };
}

function check(name: Request["workload"]): void {
  const { agents, ticks, calls } = name === "guard" ? GUARD_REFERENCE : WIDE_REFERENCE;
  const workload = create(name, agents);
  start(workload)(ticks);
  for (const [leaf, expected] of Object.entries(calls)) {
    const made = workload.tally()[leaf];
    if (made !== expected) throw new Error(`${request.engine} called ${leaf} ${made} times, not ${expected}.`);
  }
}

// The other workload runs first, so that the JIT has seen two trees, as it would in a game.
check(request.workload === "guard" ? "wide" : "guard");
check(request.workload);

const workload = create(request.workload, request.agents);
const bytesBefore = liveBytes();
const run = start(workload);
run(request.warmUpTicks);
const tally = workload.tally();
const bytesPerAgent = (liveBytes() - bytesBefore) / request.agents;

/** Milliseconds a tick. Every engine's sample takes about as long, since the system counts processor time in coarse steps. */
function sample(sampleMilliseconds: number): number {
  let ticks = 0;
  const endsAt = performance.now() + sampleMilliseconds;
  const milliseconds = cpuMilliseconds(() => {
    // The guard's senses change every eight ticks, so a sample holds whole periods.
    for (; performance.now() < endsAt; ticks += 8) run(8);
  });
  return milliseconds / ticks;
}

process.on("message", ({ milliseconds }: { milliseconds: number }) => process.send?.(sample(milliseconds)));
process.send?.({ bytesPerAgent, tally } satisfies WarmedUp);
