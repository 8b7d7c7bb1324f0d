import { expect, test } from "vitest";
import { BATTERY, chargeCode, LINES } from "./code.fixture.ts";
import { projectOf, rehearse } from "./command.fixture.ts";

const withCode = (code: string, more = {}) => projectOf({ ...BATTERY, "battery.nodes.ts": code, ...more });

test("a project's nodes and functions serve in checks, runs and tests, on other cores too", () => {
  const project = projectOf(BATTERY);
  expect(rehearse(project, "check", "--json").json.diagnostics).toEqual([]);
  expect(rehearse(project, "run", "shed", "--ticks", "200", "--verify").status).toBe(0);
  expect(rehearse(project, "test", "--seeds", "2", "--json").json.results).toMatchObject([
    { passed: true },
    { passed: true },
  ]);
  project.write("battery.nodes.ts", chargeCode({ step: "2" }));
  expect(rehearse(project, "test", "--json").json.results).toMatchObject([{ passed: false }, { passed: false }]);
});

test("the code may import other files, from outside the project too, and be saved with CRLF and a byte-order mark", () => {
  const code = chargeCode({ top: 'import { STEP } from "../shared/step";', step: "STEP" });
  const project = withCode(`\uFEFF${code.replaceAll("\n", "\r\n")}`, {
    "../shared/step.ts": "export const STEP: number = 1;",
  });
  expect(rehearse(project, "test").status).toBe(0);
});

test.each([
  ["bad syntax", chargeCode({ step: "* 2" }), LINES.step, /Unexpected/],
  ["a missing import", chargeCode({ top: 'import "./gone.ts";' }), LINES.top, /gone\.ts/],
  ["a module of Node", chargeCode({ top: 'import fs from "node:fs"; fs.statSync(".");' }), LINES.top, /node:fs/],
  ["a throw", chargeCode({ top: 'throw new Error("not today");' }), LINES.top, /not today/],
  [
    "a misspelt export",
    chargeCode().replaceAll("defineAction", "defineActon"),
    1,
    /no export "defineActon".*"defineAction"/,
  ],
  ["memory that is no cell", chargeCode({ memory: "{ left: 0 }" }), LINES.definition, /memory "left"/],
])("%s is an error with its line, and hides what follows from it", (_, code, line, message) => {
  const project = withCode(code);
  const diagnostic = { severity: "error", file: "battery.nodes.ts", line, message: expect.stringMatching(message) };
  expect(rehearse(project, "check", "--json").json.diagnostics).toMatchObject([diagnostic]);
  const tested = rehearse(project, "test");
  expect([tested.status, tested.stderr]).toEqual([1, expect.stringContaining(`battery.nodes.ts:${line}`)]);
  expect(tested.stderr).not.toMatch(/\n\s+at /);
});

test("one type in two files is an error that names both", () => {
  const project = projectOf({ ...BATTERY, "spare.nodes.ts": chargeCode() });
  expect(rehearse(project, "check", "--json").json.diagnostics).toMatchObject([
    {
      file: "spare.nodes.ts",
      line: LINES.definition,
      message: expect.stringContaining(`battery.nodes.ts:${LINES.definition}`),
    },
  ]);
});

test("a file that never finishes loading is stopped", () => {
  expect(rehearse(withCode(chargeCode({ top: "while (field) remember.number();" })), "check").stdout).toContain(
    "endless loop",
  );
});

test("a node that throws as it runs is reported once, with its line", () => {
  const { json } = rehearse(
    withCode(chargeCode({ step: "(undefined as any).volts" })),
    "run",
    "shed",
    "--ticks",
    "5",
    "--json",
  );
  expect(json).toMatchObject({
    tick: 5,
    faults: [{ node: "charge", text: expect.stringContaining(`(battery.nodes.ts:${LINES.step})`) }],
  });
});

test("a packed scenario has no code, and runs in a project that has it", () => {
  const project = projectOf(BATTERY);
  rehearse(project, "pack", "shed", "--out", "../shed.json");
  expect(project.read("../shed.json")).not.toContain("defineAction");
  expect(rehearse(project, "run", "../shed.json", "--ticks", "5").status).toBe(0);
  expect(rehearse(project, "unpack", "../shed.json", "--out", ".", "--json").json.missingTypes).toEqual([]);
  project.remove("battery.nodes.ts");
  expect(rehearse(project, "run", "../shed.json").stderr).toContain('Unknown node type "charge"');
});

test("init starts a project that is clean, formatted and passes its tests, and never overwrites", () => {
  const project = projectOf();
  expect(rehearse(project, "init", "my ai").stdout).toContain("rehearse dev 'my ai'");
  for (const args of [["check", "--strict"], ["fmt", "--check"], ["test"]])
    expect(rehearse(project, ...args, "my ai").status).toBe(0);
  const files = project.list();
  expect(rehearse(project, "init", ".")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("nothing was written"),
  });
  expect(project.list()).toEqual(files);
});

test("each of the starter's tests fails once the guard cannot chase", () => {
  const project = projectOf();
  rehearse(project, "init", ".");
  const guard = project.readJson("guard.tree.json");
  Object.values(guard.nodes).find(({ name }) => name === "Chase").disabled = true;
  project.write("guard.tree.json", guard);
  expect(rehearse(project, "test", "--json").json.results).toMatchObject([{ passed: false }, { passed: false }]);
});
