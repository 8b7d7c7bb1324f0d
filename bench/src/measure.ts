import { fork } from "node:child_process";
import { once } from "node:events";

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2;
}

/** The processor time that the work takes, which other programs on the machine disturb less than the wall clock. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** What the heap and all typed arrays hold once the garbage is gone. */
export function liveBytes(): number {
  if (!globalThis.gc) throw new Error("Measuring memory needs node --expose-gc.");
  // The second collection frees the buffers of the arrays that the first one found dead.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** One of the bundle's entries, in a process of its own. It is idle between questions. */
export interface Child {
  ask<Answer>(question: object): Promise<Answer>;
  stop(): void;
}

export function startChild(entry: URL): Child {
  const child = fork(entry, { execArgv: ["--expose-gc", "--max-old-space-size=4096"] });
  return {
    ask: <Answer>(question: object) =>
      new Promise<Answer>((resolve, reject) => {
        const died = (): void => reject(new Error("A measuring process ended without an answer."));
        child.once("exit", died).once("message", (answer) => {
          child.off("exit", died);
          resolve(answer as Answer);
        });
        child.send(question);
      }),
    stop: () => void child.kill(),
  };
}

/** The child's side: takes the next question. */
export async function nextQuestion<Question>(): Promise<Question> {
  const [question] = await once(process, "message");
  return question;
}
