// Runs one crowd, in a process that holds no other.
import { getHeapStatistics } from "node:v8";
import { cpuMilliseconds, liveBytes, median, nextQuestion } from "../measure.ts";
import { createCrowd, LAP } from "./workload.ts";

export interface Request {
  readonly agents: number;
}

/** "steps" is answered with the milliseconds of a step, and "garbage" with the bytes that one allocates. */
export type Question =
  { readonly measure: "steps" | "garbage"; readonly ticks: number } | { readonly measure: "state" };

export interface State {
  readonly agents: number;
  /** The median of their metres from the player. */
  readonly spread: number;
  /** How many others the median agent has within a metre. */
  readonly neighbours: number;
}

const world = createCrowd((await nextQuestion<Request>()).agents);

function step(ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) world.step(LAP[world.tick % LAP.length]);
}

/** A collection in the middle of a step would hide what it allocated, so such steps are left out. */
function garbage(ticks: number): number {
  const grownBy = (work: () => void): number => {
    const before = getHeapStatistics().used_heap_size;
    work();
    return getHeapStatistics().used_heap_size - before;
  };
  liveBytes();
  const samples = Array.from({ length: ticks }, () => grownBy(() => step(1)) - grownBy(() => step(0)));
  return median(samples.filter((bytes) => bytes >= 0));
}

function state(): State {
  const all = world.listEntities();
  const player = all.find(({ id }) => id === world.player) as (typeof all)[number];
  const agents = all.filter((each) => each !== player);
  const apart = (a: typeof player, b: typeof player): number => Math.hypot(a.x - b.x, a.y - b.y);
  const sampled = agents.filter((_, index) => index % 20 === 0);
  return {
    agents: agents.length,
    spread: median(agents.map((agent) => apart(agent, player))),
    neighbours: median(sampled.map((agent) => agents.filter((other) => apart(agent, other) <= 1).length - 1)),
  };
}

process.on("message", (question: Question) => {
  if (question.measure === "state") process.send?.(state());
  else if (question.measure === "garbage") process.send?.(garbage(question.ticks));
  else process.send?.(cpuMilliseconds(() => step(question.ticks)) / question.ticks);
});
process.send?.("ready");
