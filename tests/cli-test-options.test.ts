import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND } from "../scripts/steps/processes.js";
import { documentOf, filesOf, projectOf, rehearse, tree } from "./command.fixture.ts";

const choice = tree("choice", {
  top: { type: "selector", children: ["yes", "spare"] },
  yes: { type: "succeed" },
  spare: { type: "succeed", name: "Plan B" },
});
const graphTest = (id: string, status = "success") => documentOf("test", id, { graph: "choice", steps: [{ status }] });
const three = () => projectOf(filesOf(choice, graphTest("alpha"), graphTest("alpha-two"), graphTest("beta")));
const idsOf = (project, ...options: string[]) =>
  rehearse(project, "test", ...options, "--json").json.results.map(({ id }) => id);

test("a filter picks by a part of the name, or by all of it, and finding none is an error", () => {
  const project = three();
  expect([idsOf(project, "--filter", "ALP"), idsOf(project, "--filter", "alpha")]).toEqual([
    ["alpha-two", "alpha"],
    ["alpha"],
  ]);
  expect(rehearse(project, "test", "--filter", "gamma")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No test has "gamma"'),
  });
  expect(rehearse(project, "test").stdout).toContain("ok    beta  (3/3)");
});

test("the shards have each test once", () => {
  const project = three();
  expect(["1/2", "2/2"].map((shard) => idsOf(project, "--shard", shard))).toEqual([["alpha-two", "beta"], ["alpha"]]);
  expect(["0/2", "3/2", "two", "4/4"].map((shard) => rehearse(project, "test", "--shard", shard).status)).toEqual([
    2, 2, 2, 1,
  ]);
});

test("coverage names what no test reached", () => {
  const { stdout } = rehearse(three(), "test", "--coverage");
  expect(stdout).toContain('tree:choice  2/3  not reached: "Plan B"\nReached 2 of 3 nodes (66%).');
});

test("JUnit has each test, and keeps markup and control characters as text", () => {
  const expectations = [{ name: "</failure><b a='1'>&\u001b", that: false }];
  const project = projectOf(
    filesOf(choice, graphTest("fine"), documentOf("scenario", "a&b", { duration: 0.1, expectations })),
  );
  expect(rehearse(project, "test", "--junit", "out/results.xml").status).toBe(1);
  const xml = project.read("out/results.xml");
  expect(xml).toContain('<testsuite name="rehearse" tests="2" failures="1"');
  expect(xml).toContain('<testcase name="a&#38;b"');
  expect(xml.match(/<\/?\w+/g).join("")).toBe(
    "<testsuites<testsuite<testcase<failure</failure</testcase<testcase</testsuite</testsuites",
  );
  expect(xml).not.toContain("\u001b");
});

test("a sweep finds the seeds that fail, and the command that it prints shows each again", () => {
  const dice = tree("dice", {
    top: { type: "sequence", children: ["rest", "done"] },
    rest: { type: "randomWait", params: { min: 0, max: 2 } },
    done: { type: "keepRunning" },
  });
  const luck = documentOf("scenario", "luck", {
    spawns: [{ actor: "gambler" }],
    duration: 1,
    expectations: [{ reaches: "done" }],
  });
  const project = projectOf(filesOf(dice, documentOf("actor", "gambler", { graph: "dice" }), luck));
  const { status, json, stderr } = rehearse(project, "test", "--seeds", "6", "--json");
  const [{ failures }] = json.results;
  const alone = [1, 2, 3, 4, 5, 6].filter((seed) => rehearse(project, "test", "--seed", String(seed)).status === 1);
  expect([status, failures.map(({ seed }) => seed)]).toEqual([1, alone]);
  expect(alone.length).toBeLessThan(6);
  expect(stderr).toContain(failures[0].command);
  expect(rehearse(project, ...failures[0].command.split(" ").slice(1), "--json").json.results[0].message).toBe(
    failures[0].message,
  );
});

test("watching runs the tests again when a file changes", async () => {
  const project = three();
  const child = spawn(process.execPath, [COMMAND, "test", "--watch"], { cwd: project.folder });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  await expect.poll(() => output, { timeout: 60_000 }).toContain("3 passed, 0 failed\nWaiting");
  project.write("beta.test.json", graphTest("beta", "failure"));
  await expect.poll(() => output, { timeout: 60_000 }).toContain("2 passed, 1 failed\nWaiting");
});
