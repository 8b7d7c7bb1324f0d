import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Document } from "@rehearse/bt-core";
import type { LoadedProject } from "../project/load.ts";
import { runTrial, type Trial, type Tried } from "./trials.ts";

/** The build puts this entry beside the command. */
const WORKER_FILE = "./test-worker.js";

export interface WorkerData {
  readonly documents: readonly Document[];
  readonly code: string;
}

export interface Pool {
  /** Trials start in the order in which they are given. */
  run(trial: Trial): Promise<Tried>;
  close(): Promise<unknown>;
}

/** Runs one trial at a time in this thread, or with `allCores` one on each core. */
export function createPool({ project, code }: LoadedProject, allCores: boolean): Pool {
  const workerData: WorkerData = { documents: [...project.documents.values()], code: code.text };
  const workers = Array.from(
    { length: allCores ? availableParallelism() : 0 },
    () => new Worker(new URL(WORKER_FILE, import.meta.url), { workerData }),
  );
  const inWorker =
    (worker: Worker) =>
    async (trial: Trial): Promise<Tried> => {
      worker.postMessage(trial);
      return (await once(worker, "message"))[0];
    };
  const idle = allCores ? workers.map(inWorker) : [(trial: Trial) => runTrial(project, code.registry, trial)];
  const waiting: (() => void)[] = [];
  let next = 0;
  return {
    run: (trial) =>
      new Promise((resolve, reject) => {
        const start = (): void => {
          const hand = idle.pop() as (typeof idle)[number];
          hand(trial).then((tried) => {
            resolve(tried);
            // The result is told before the next trial takes up this thread.
            setImmediate(() => {
              idle.push(hand);
              if (next < waiting.length) waiting[next++]?.();
            });
          }, reject);
        };
        if (idle.length > 0) start();
        else waiting.push(start);
      }),
    close: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}
