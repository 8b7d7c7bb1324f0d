// Runs every stage, also after one has failed, so that one run shows all that is wrong.
import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "./steps/build.js";
import { provideChromium } from "./steps/chromium.js";
import { install } from "./steps/install.js";
import { COMMAND, runNode, toolScript } from "./steps/processes.js";
import { filesBelow } from "./steps/stamps.js";
import { describeTallies, tallyOfCheck, tallyOfRunner } from "./steps/tally.js";

const reports = mkdtempSync(join(tmpdir(), "rehearse-reports-"));
process.on("exit", () => rmSync(reports, { recursive: true, force: true }));

/** @param {string[][]} commands */
async function check(...commands) {
  let status = 0;
  for (const args of commands) status |= await runNode(args);
  return tallyOfCheck(status);
}

function checkTypes() {
  const files = ["packages", "apps", "bench", "scripts"].flatMap(filesBelow);
  const projects = files.filter((file) => file.endsWith("/tsconfig.json"));
  return check(...projects.map((project) => [toolScript("typescript", "tsc"), "-p", project]));
}

async function testUnits() {
  const report = join(reports, "vitest.json");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  return tallyOfRunner("vitest", await runNode([toolScript("vitest", "vitest"), "run", ...reporters]), report);
}

async function testExamples() {
  const report = join(reports, "examples.json");
  const output = openSync(report, "w");
  const status = await runNode([COMMAND, "test", "examples", "--json"], { stdio: ["ignore", output, "inherit"] });
  closeSync(output);
  return tallyOfRunner("rehearse", status, report);
}

async function testInBrowser() {
  if (!(await provideChromium())) {
    console.error("No Chromium or Chrome was found, and none could be installed. Set REHEARSE_CHROMIUM to one.");
    return tallyOfCheck(1);
  }
  const report = join(reports, "playwright.json");
  const args = [toolScript("@playwright/test", "playwright"), "test", "--forbid-only", "--reporter=list,json"];
  const status = await runNode(args, { env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report } });
  return tallyOfRunner("playwright", status, report);
}

const PROJECTS = ["examples", "apps/cli/public/starter", "apps/editor/templates", "samples/arcade/ai"];

const STAGES = {
  Lint: () => check([toolScript("@biomejs/biome", "biome"), "check", "--error-on-warnings"]),
  "Unused code": () => check([toolScript("knip", "knip"), "--no-progress"]),
  Types: checkTypes,
  "Unit tests": testUnits,
  "Generated files": () => check(["scripts/generate.js", "--check"]),
  "Example documents": () =>
    check(
      ...PROJECTS.flatMap((project) => [
        [COMMAND, "fmt", project, "--check"],
        [COMMAND, "check", project, "--strict"],
      ]),
    ),
  "Example tests": testExamples,
  "Browser tests": testInBrowser,
};

await install();
await build();
const tallies = [];
const failedStages = [];
for (const [name, stage] of Object.entries(STAGES)) {
  console.log(`\n== ${name}`);
  const tally = await stage();
  tallies.push(tally);
  if (tally.failed > 0) failedStages.push(name);
}
console.log(failedStages.length > 0 ? `\nFailed: ${failedStages.join(", ")}` : "\nEvery stage passed.");
console.log(describeTallies(tallies));
process.exitCode = Number(failedStages.length > 0);
