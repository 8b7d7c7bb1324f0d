// Runs trials on another core.

import { parentPort, workerData } from "node:worker_threads";
import { type Document, Project } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { runTrial, type Trial } from "./testing/trials.ts";

const project = new Project(workerData as Document[], gameRegistry.manifest);
parentPort?.on("message", async (trial: Trial) => parentPort?.postMessage(await runTrial(project, trial)));
