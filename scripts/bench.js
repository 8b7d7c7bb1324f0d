import { build } from "./steps/build.js";
import { install } from "./steps/install.js";
import { runNode } from "./steps/processes.js";

await install();
await build(["cli", "game", "editor"]);
process.exitCode = await runNode(["bench/run.js", ...process.argv.slice(2)]);
