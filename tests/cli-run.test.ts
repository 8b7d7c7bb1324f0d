import { describe, expect, test } from "vitest";
import { documentOf, filesOf, projectOf, rehearse, tree } from "./command.fixture.ts";

const post = documentOf("actor", "post", { graph: "idle" });
const idle = tree("idle", { rest: { type: "wait", params: { seconds: 0.5 } } });
const yard = documentOf("scenario", "yard", {
  seed: 5,
  duration: 2,
  spawns: [{ actor: "post", position: [3, 4], heading: 90 }],
});
const YARD = filesOf(post, idle, yard);

describe("run", () => {
  test("gives the seed, tick, hash and entities at the scenario's end", () => {
    const { status, json } = rehearse(projectOf(YARD), "run", "yard", "--json");
    expect(status).toBe(0);
    expect(json).toMatchObject({ seed: 5, tick: 120, hash: expect.any(String) });
    expect(json.entities).toMatchObject([{ id: expect.any(Number), actor: "post", x: 3, y: 4, z: 0, heading: 90 }]);
  });

  test.each([0, 7, 200])("--ticks %i runs exactly that many, past a loss and a failed expectation", (ticks) => {
    const doomed = { ...yard, loss: { when: true }, expectations: [{ check: "always", that: false }] };
    const project = projectOf(filesOf(post, idle, doomed));
    expect(rehearse(project, "run", "yard", "--ticks", String(ticks), "--json")).toMatchObject({
      status: 0,
      json: { tick: ticks },
    });
  });

  test("the seed decides the run, and --verify agrees with it", () => {
    const project = projectOf({}, { examples: true });
    const runWith = (...args) => rehearse(project, "run", "night-watch", "--ticks", "600", "--json", ...args);
    const verified = runWith("--seed", "7", "--verify");
    expect(verified).toMatchObject({ status: 0, stderr: expect.stringContaining("Verified"), json: { seed: 7 } });
    expect(runWith("--seed", "7").json).toEqual(verified.json);
    expect(runWith("--seed", "8").json.entities).not.toEqual(verified.json.entities);
  });

  test("a file gives the same run as its id, inside the project or outside", () => {
    const project = projectOf({ ...YARD, "../sent.json": yard });
    const { hash } = rehearse(project, "run", "yard", "--json").json;
    for (const file of ["yard.scenario.json", project.path("yard.scenario.json"), "../sent.json"]) {
      expect(rehearse(project, "run", file, "--json").json.hash).toBe(hash);
    }
  });

  test("a file outside takes the place of the project's scenario, and finds the rest through --project", () => {
    const game = Object.fromEntries(Object.entries(YARD).map(([path, content]) => [`../game/${path}`, content]));
    const project = projectOf({ ...game, "../yard.scenario.json": { ...yard, seed: 9 } });
    expect(rehearse(project, "run", "../yard.scenario.json", "--project", "../game", "--json").json.seed).toBe(9);
    expect(rehearse(project, "run", "../yard.scenario.json")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/actor "post", which does not exist[\s\S]*--project/),
    });
  });

  test("errors in unrelated documents and missing art stop nothing", () => {
    const unrelated = { "cut.tree.json": "{", ...filesOf(tree("odd", { a: { type: "wiat" } })) };
    const project = projectOf({ ...YARD, ...unrelated, ...filesOf({ ...post, look: { image: "gone.png" } }) });
    expect(rehearse(project, "run", "yard")).toMatchObject({ status: 0, stderr: "" });
  });

  test.each([
    ["yrad", {}, 'no scenario "yrad" in the project. Did you mean "yard"?'],
    ["gone.scenario.json", {}, 'no file "gone.scenario.json"'],
    ["idle.tree.json", {}, 'its "kind" is "tree"'],
    ["yard", { "yard.scenario.json": "{" }, "yard.scenario.json:1:2: error: A closing }"],
    ["yard", { "idle.tree.json": "{" }, "idle.tree.json:1:2: error: A closing }"],
    ["yard", { "copy/idle.tree.json": idle }, "Duplicate id"],
    ["yard", filesOf(tree("idle", { a: { type: "wiat" } })), 'idle.tree.json:8:7: error: node "a": Unknown node type'],
  ])("%s is refused with the cause: %#", (scenario, files, cause) => {
    const { status, stderr, json } = rehearse(projectOf({ ...YARD, ...files }), "run", scenario, "--json");
    expect(stderr).toContain(cause);
    expect(json.error).toBeTruthy();
    expect(status).toBe(1);
  });

  test("the lines of log nodes go to standard error", () => {
    const project = projectOf(
      filesOf(post, yard, tree("idle", { say: { type: "log", params: { message: "hello" } } })),
    );
    expect(rehearse(project, "run", "yard", "--ticks", "1", "--json")).toMatchObject({
      json: { tick: 1 },
      stderr: expect.stringMatching(/log: tick 0: idle.tree.json, node "say", agent \d+: hello/),
    });
  });
});

describe("test", () => {
  const graphTest = (id, steps, more = {}) => documentOf("test", id, { graph: "idle", steps, ...more });
  const expecting = (id, that) => documentOf("scenario", id, { extends: "yard", expectations: [{ that }] });
  const rests = graphTest("rests", [{ status: "running", times: 30 }, { status: "success" }]);
  const resultsOf = (files) => rehearse(projectOf({ ...YARD, ...files }), "test", "--json").json.results;

  test("runs graph tests and scenarios with expectations, and no other scenario", () => {
    const project = projectOf({
      ...YARD,
      ...filesOf(rests, expecting("lasts", { expr: "time() > 1" })),
      "x.tree.json": "{",
    });
    const { status, stdout } = rehearse(project, "test");
    expect([status, stdout]).toEqual([0, "ok    lasts  (1/2)\nok    rests  (2/2)\n\n2 passed, 0 failed\n"]);
  });

  test("fails with the reason, and goes on to the rest", () => {
    const files = filesOf(
      graphTest("hasty", [{ status: "success" }]),
      expecting("late", { expr: "time() > 9" }),
      rests,
    );
    const { status, json } = rehearse(projectOf({ ...YARD, ...files }), "test", "--json");
    expect(json.results).toMatchObject([
      { id: "hasty", passed: false, message: expect.stringContaining("expected success, but got running") },
      { id: "late", passed: false, message: expect.stringContaining("time() > 9") },
      { id: "rests", passed: true },
    ]);
    expect(status).toBe(1);
  });

  test.each([
    ["A closing }", { "a.test.json": "{" }],
    ["A closing }", { "a.scenario.json": "{" }],
    ['"tset". Did you mean "test"?', filesOf({ ...rests, id: "a", kind: "tset" })],
    ['"expectations" must be', filesOf(documentOf("scenario", "a", { expectations: { that: true } }))],
    ['scenario "gone"', filesOf(documentOf("scenario", "a", { extends: "gone" }))],
    ["Duplicate id", { "a.test.json": { ...rests, id: "a" }, "copy/a.test.json": { ...rests, id: "a" } }],
    ["idle.tree.json:1:2", { "a.test.json": { ...rests, id: "a" }, "idle.tree.json": "{" }],
  ])("a broken test is a failure, not silence: %s", (cause, files) => {
    expect(resultsOf(files)).toMatchObject([{ id: "a", passed: false, message: expect.stringContaining(cause) }]);
  });

  test("a stub stands in for a node of an unknown type", () => {
    const stubbed = (id, status) => graphTest(id, [{ status }], { stubs: { theirs: ["failure"] } });
    const files = filesOf(tree("idle", { theirs: { type: "fly" } }), stubbed("a", "failure"), stubbed("b", "success"));
    expect(resultsOf(files)).toMatchObject([
      { id: "a", passed: true },
      { id: "b", passed: false, message: expect.stringContaining("expected success") },
    ]);
  });

  test("finding no tests is an error", () => {
    expect(rehearse(projectOf(YARD), "test", "--json")).toMatchObject({
      status: 1,
      json: { results: [], error: expect.stringContaining("no tests") },
    });
  });
});
