// Runs one crowd, with or without a recording, in a process that holds no other.

import { Recording } from "@rehearse/gameplay";
import { cpuMilliseconds, liveBytes, nextQuestion } from "../measure.ts";
import { createCrowd, inputsAt } from "./workload.ts";

export interface Request {
  readonly agents: number;
  readonly records: boolean;
}

export type Question =
  /** Answered with the milliseconds of a step. */
  | { readonly measure: "steps"; readonly ticks: number }
  /** Answered with the milliseconds of the seek. */
  | { readonly measure: "seek"; readonly tick: number }
  | { readonly measure: "state" };

export interface State {
  readonly hash: string;
  /** What the process has grown by since the world was made. */
  readonly bytes: number;
  /** How far back it can go, in ticks. */
  readonly window: number;
}

const { agents, records } = await nextQuestion<Request>();
const world = createCrowd(agents);
const emptyBytes = liveBytes();
const recording = records ? new Recording(world) : undefined;

function step(): void {
  if (recording) recording.step(() => inputsAt(world.tick));
  else world.step(inputsAt(world.tick));
}

function answer(question: Question): number | State {
  if (question.measure === "seek") return cpuMilliseconds(() => recording?.seek(question.tick));
  if (question.measure === "steps") {
    const { ticks } = question;
    const run = (): void => {
      for (let tick = 0; tick < ticks; tick++) step();
    };
    return cpuMilliseconds(run) / ticks;
  }
  const { from = 0, to = 0 } = recording?.state ?? {};
  return { hash: world.hash(), bytes: liveBytes() - emptyBytes, window: to - from };
}

process.on("message", (question: Question) => process.send?.(answer(question)));
process.send?.("ready");
