import { build } from "./steps/build.js";
import { install } from "./steps/install.js";
import { COMMAND, runNode } from "./steps/processes.js";

// npm passes a signal only to the shell between us. Where that shell just dies, the server would keep the port.
if (process.env.npm_lifecycle_event) {
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.kill(process.pid), 250).unref();
}

await install();
await build();
process.exitCode = await runNode([COMMAND, "dev", "examples", ...process.argv.slice(2)]);
