import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { benchmarkCommands } from "./commands/compare.ts";
import { benchmarkCrowd } from "./crowd/compare.ts";
import { benchmarkEditor } from "./editor/compare.ts";
import { benchmarkPaths } from "./paths/compare.ts";
import { benchmarkRecording } from "./recording/compare.ts";
import { meetsTarget, type Result } from "./results.ts";
import { benchmarkSteering } from "./steering/compare.ts";
import { benchmarkTrees } from "./trees/compare.ts";

const SUBJECTS = {
  trees: benchmarkTrees,
  steering: benchmarkSteering,
  paths: benchmarkPaths,
  crowd: benchmarkCrowd,
  recording: benchmarkRecording,
  editor: benchmarkEditor,
  commands: benchmarkCommands,
};

function readOptions(): { json: boolean; quick: boolean; only?: string } {
  const flag = { type: "boolean", default: false } as const;
  try {
    const { values } = parseArgs({ options: { json: flag, quick: flag, only: { type: "string" } } });
    if (values.only !== undefined && !Object.hasOwn(SUBJECTS, values.only))
      throw new Error(`There is no benchmark "${values.only}".`);
    return values;
  } catch (error) {
    console.error(
      `${(error as Error).message}\nUsage: npm run bench -- [--json] [--quick] [--only ${Object.keys(SUBJECTS).join("|")}]`,
    );
    process.exit(2);
  }
}

function describe(result: Result): string {
  const { name, value, unit, target, details } = result;
  const bound = "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
  const verdict = meetsTarget(result) ? "met" : "MISSED";
  return [`${name}: ${value} ${unit} (${bound}: ${verdict})`, ...details.map((line) => `  ${line}`)].join("\n");
}

const { json, quick, only } = readOptions();
const say = json ? console.error : console.log;
say(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
const results: Result[] = [];
for (const [subject, run] of Object.entries(SUBJECTS))
  if ((only ?? subject) === subject) results.push(...(await run(quick)));
for (const result of results) say(describe(result));
if (json) console.log(JSON.stringify({ results: results.map(({ name, value }) => ({ name, value })) }));
