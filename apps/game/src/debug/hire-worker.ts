import type { Helper } from "./consultant.ts";
import type { Outcome } from "./jobs.ts";

export function hireWorker(): Helper {
  const worker = new Worker(new URL("./study-worker.ts", import.meta.url), { type: "module" });
  return (job) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Outcome>) => resolve(data);
      worker.onerror = () => resolve({ error: "Its worker cannot be loaded. Check that the server is running." });
      worker.postMessage(job);
    });
}
