import { build } from "./steps/build.js";
import { install } from "./steps/install.js";
import { COMMAND, runNode } from "./steps/processes.js";

await install();
await build();
process.exitCode = await runNode([COMMAND, "dev", "examples", ...process.argv.slice(2)]);
