// Runs trials on another core.
import { parentPort, workerData } from "node:worker_threads";
import { Project } from "@rehearse/bt-core";
import { evaluate } from "./project/code/load.ts";
import type { WorkerData } from "./testing/pool.ts";
import { runTrial, type Trial } from "./testing/trials.ts";

const { documents, code }: WorkerData = workerData;
const registry = evaluate(code);
const project = new Project(documents, registry.manifest);

parentPort?.on("message", async (trial: Trial) => parentPort?.postMessage(await runTrial(project, registry, trial)));
