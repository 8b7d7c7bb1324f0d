// Builds everything, or only the parts that are named: `node scripts/build.js editor`.
import { build, PARTS } from "./steps/build.js";
import { install } from "./steps/install.js";
import { fail } from "./steps/processes.js";

const named = process.argv.slice(2);
const unknown = named.find((part) => !PARTS.includes(part));
if (unknown) fail(`There is no part "${unknown}". The parts are: ${PARTS.join(", ")}.`);

await install();
await build(named.length > 0 ? named : PARTS, { force: true });
