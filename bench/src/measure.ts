import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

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

/** Runs one of the bundle's entries in a process of its own. It takes JSON as its argument, and prints JSON. */
export function runProcess<Answer>(entry: URL, request: unknown): Answer {
  const args = ["--expose-gc", "--max-old-space-size=4096", fileURLToPath(entry), JSON.stringify(request)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
}
