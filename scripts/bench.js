import { install } from "./steps/install.js";
import { runNode } from "./steps/processes.js";

await install();
process.exitCode = await runNode(["bench/run.js", ...process.argv.slice(2)]);
