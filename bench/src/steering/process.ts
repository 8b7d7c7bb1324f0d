// Measures one engine, in a process that holds no other.
import { cpuMilliseconds, nextQuestion } from "../measure.ts";
import { createFlock, STEPS } from "./workload.ts";

const ENGINES = {
  rehearse: () => import("./rehearse.ts"),
  "rehearse, on a game's own objects": async () => ({ engine: (await import("./rehearse.ts")).onOwnObjects }),
  yuka: () => import("./yuka.ts"),
};

export interface Request {
  readonly engine: keyof typeof ENGINES;
  readonly agents: number;
}

/** Answered with the milliseconds of a step, or with the number of agents that heed the wrong neighbours. */
export interface Question {
  readonly measure: "time" | "wrong";
  readonly cells: number;
}

const request = await nextQuestion<Request>();
const { engine } = await ENGINES[request.engine]();
const flock = createFlock(request.agents);

function time(cells: number): number {
  const step = engine.start(flock, cells);
  const milliseconds = cpuMilliseconds(() => {
    for (let taken = 0; taken < STEPS; taken++) step();
  });
  return milliseconds / STEPS;
}

process.on("message", ({ measure, cells }: Question) =>
  process.send?.(measure === "time" ? time(cells) : engine.countWrong(flock, cells)),
);
process.send?.("ready");
