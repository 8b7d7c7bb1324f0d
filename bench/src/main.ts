import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { meetsTarget, type Result } from "./results.ts";
import { benchmarkTrees } from "./trees/compare.ts";

function readOptions(): { json: boolean; quick: boolean } {
  const flag = { type: "boolean", default: false } as const;
  try {
    return parseArgs({ options: { json: flag, quick: flag } }).values;
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: npm run bench -- [--json] [--quick]`);
    process.exit(2);
  }
}

function describe(result: Result): string {
  const { name, value, unit, target, details } = result;
  const bound = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  const verdict = meetsTarget(result) ? "met" : "MISSED";
  return [`${name}: ${value} ${unit} (${bound}: ${verdict})`, ...details.map((line) => `  ${line}`)].join("\n");
}

const { json, quick } = readOptions();
const say = json ? console.error : console.log;
say(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
const results = await benchmarkTrees(quick);
for (const result of results) say(describe(result));
if (json) console.log(JSON.stringify({ results: results.map(({ name, value }) => ({ name, value })) }));
