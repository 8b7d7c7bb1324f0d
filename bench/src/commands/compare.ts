import { spawnSync } from "node:child_process";
import { COMMAND } from "../../../scripts/steps/processes.js";
import { median } from "../measure.ts";
import { type Result, toTenths } from "../results.ts";
import { type Output, WORKLOADS, type Workload } from "./workloads.ts";

/** Has a process write its processor time, that of its workers included, to descriptor 3 as it ends. */
const STOPWATCH = `
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.cpuUsage())));`;

function commandMilliseconds({ command, prepare }: Workload, scale: number): number {
  const { project, args, isDone } = prepare(scale);
  try {
    const { status, stdout, stderr, output } = spawnSync(
      process.execPath,
      ["--import", `data:text/javascript,${encodeURIComponent(STOPWATCH)}`, COMMAND, command, ...args, "--json"],
      { cwd: project.folder, encoding: "utf8", stdio: ["ignore", "pipe", "pipe", "pipe"], maxBuffer: 2 ** 28 },
    );
    if (status !== 0 || !isDone(JSON.parse(stdout) as Output))
      throw new Error(`rehearse ${command} has not done its work.\n${stdout.slice(0, 1000)}\n${stderr.slice(-1000)}`);
    const { user, system } = JSON.parse(output[3] ?? "") as NodeJS.CpuUsage;
    return (user + system) / 1000;
  } finally {
    project.dispose();
  }
}

/** Starting the command is left out, since that would hide a steep growth. */
function measureGrowth(workload: Workload, rounds: number): Result {
  const samples = Array.from({ length: rounds }, () => [0, 1, 10].map((scale) => commandMilliseconds(workload, scale)));
  const timeAt = (index: number): number => Math.round(median(samples.map((times) => times[index] as number)));
  const [least, usual, tenfold] = [timeAt(0), timeAt(1), timeAt(2)];
  return {
    name: `${workload.command}-growth`,
    value: toTenths((tenfold - least) / Math.max(1, usual - least)),
    unit: "times the work for ten times the input",
    target: { atMost: 10 },
    details: [`${usual} ms at the usual size, ${tenfold} ms at ten times that, ${least} ms for next to nothing`],
  };
}

export function benchmarkCommands(quick: boolean): Result[] {
  console.error("Commands");
  return WORKLOADS.map((workload) => measureGrowth(workload, quick ? 1 : 5));
}
