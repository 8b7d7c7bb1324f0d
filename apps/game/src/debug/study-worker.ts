// Plays tapes again away from the page, so that neither the game nor the editor waits for it.

import { type Job, Student } from "./jobs.ts";

const student = new Student();
addEventListener("message", async ({ data }: MessageEvent<Job>) => postMessage(await student.work(data)));
