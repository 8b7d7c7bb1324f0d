import { describe, expect, it } from "vitest";
import { checkProject, type Document, runGraphTest } from "../index.ts";
import { call, expr, main, node, off, over, projectOf, registry, set, tree, when } from "./plain-game.fixture.ts";

function run(fields: object, ...documents: Document[]) {
  const test = { format: 1, kind: "test", id: "trial", graph: "main", ...fields };
  return runGraphTest(test, projectOf(test, ...documents), registry);
}

const PASSED = { id: "trial", passed: true };
const statuses = (...words: string[]) => words.map((status) => ({ status }));

const sentry = main(
  over("reactiveSelector", { ...when("alarm"), id: "alarmed" }, { ...node("wait", { seconds: 2 }), name: "Rest" }),
  { alarm: false },
);
const stubs = { alarmed: ["failure", "success"], Rest: ["running"] };
const steps = [
  {
    status: "running",
    events: [
      ["tick", "alarmed", "failure"],
      ["tick", "Rest", "running"],
    ],
  },
  {
    status: "success",
    events: [
      ["tick", "alarmed", "success"],
      ["halt", "Rest"],
    ],
  },
];

describe("a graph test", () => {
  it.each(["main", "tree:main"])("of %s passes when stubs, by id and by name, do what its steps say", (graph) => {
    expect(run({ graph, stubs, steps }, sentry)).toEqual(PASSED);
  });

  it("repeats a stub's last status, and never resets its position", () => {
    const fields = { stubs: { wait: ["success", "failure", "running"] } };
    expect(run({ ...fields, steps: statuses("success", "failure", "running", "running") }, main(node("wait")))).toEqual(
      PASSED,
    );
  });

  it("stubs a node of an unknown type, in a subtree too", () => {
    const documents = [main(over("sequence", node("fly"), call("inner"))), tree("inner", node("land", { on: 3 }))];
    expect(run({ stubs: { fly: ["success"], land: ["failure"] }, steps: statuses("failure") }, ...documents)).toEqual(
      PASSED,
    );
    expect(run({ stubs: { fly: ["success"] }, steps: statuses("failure") }, ...documents).message).toContain(
      'inner.tree.json, node "land": Unknown node type "land"',
    );
  });

  it("stubs a whole branch, whatever is wrong below it", () => {
    const document = main(over("invert", over("sequence#constructor", node("fly"), call("missing"))));
    expect(run({ stubs: { constructor: ["failure"] }, steps: statuses("success") }, document)).toEqual(PASSED);
  });

  it("still knows the keys of a subtree whose call is stubbed", () => {
    const documents = [
      main(over("sequence", call("inner"), when("found"))),
      tree("inner", node("fly"), { found: false }),
    ];
    const fields = { stubs: { subtree: ["success"] }, steps: [{ set: { found: true }, status: "success" }] };
    expect(run(fields, ...documents)).toEqual(PASSED);
  });

  it("leaves a disabled node absent although it is stubbed", () => {
    const document = main(over("sequence", off(node("wait")), node("succeed")));
    expect(run({ stubs: { wait: ["failure"] }, steps: [{ status: "success", events: [] }] }, document)).toEqual(PASSED);
  });

  it("takes 1/60 s a step", () => {
    const waiting = [{ status: "running", times: 30 }, { status: "success" }, { status: "running" }];
    expect(run({ steps: waiting }, main(node("wait", { seconds: 0.5 })))).toEqual(PASSED);
  });

  it("can set keys and send events before a step, and check keys after it", () => {
    const document = main(over("sequence", node("waitForEvent", { event: "go" }), set("n", expr("n * 2"))), { n: 0 });
    const step = { set: { n: 4 }, send: ["go"], status: "success" };
    expect(run({ steps: [{ ...step, expect: expr("n == 8") }] }, document)).toEqual(PASSED);
    expect(run({ steps: [{ ...step, expect: expr("n == 4") }] }, document).message).toBe(
      'Step 1 (tick 0): "n == 4" does not hold: n was 8, needs == 4.',
    );
  });

  it.each([
    [
      "a wrong status",
      { steps: statuses("running", "failure") },
      "Step 2 (tick 1): expected failure, but got success.",
    ],
    [
      "events in another order",
      { steps: [{ ...steps[0], events: steps[0].events.toReversed() }] },
      "expected the events",
    ],
    ["events where it expects none", { steps: [{ status: "running", events: [] }] }, "expected the events []"],
    [
      "a stub that matches nothing",
      { stubs: { Rets: ["running"] } },
      'matches no node\'s id or name. Did you mean "Rest"?',
    ],
    ["a stub without statuses", { stubs: { Rest: [] } }, '"stubs.Rest" needs 1 or more entries.'],
    ["a misspelt status", { stubs: { Rest: ["runing"] } }, 'Did you mean "running"?'],
    ["a missing graph", { graph: "mian" }, 'names the graph "mian", which does not exist. Did you mean "main"?'],
  ])("fails on %s, and says so", (_, change, message) => {
    expect(run({ stubs, steps, ...change }, sentry)).toEqual({
      id: "trial",
      passed: false,
      message: expect.stringContaining(message),
    });
  });

  it("fails when a node that needs a game throws, even if the status is as expected", () => {
    expect(run({ steps: statuses("failure") }, main(node("scripted"))).message).toMatch(
      /"Act …" cannot run without a game, so stub it/,
    );
  });
});

it("warns at a stub that matches no node, with the nearest name, id or label", () => {
  const graph = main(
    over("sequence", { ...node("wait", { seconds: 2 }), id: "w1" }, { ...node("wait"), name: "Rest" }),
  );
  const given = Object.fromEntries(["w1", "Rest", "Rset", "Wait 2 s"].map((stub) => [stub, ["success"]]));
  const test = { format: 1, kind: "test", id: "trial", graph: "main", stubs: given, steps: statuses("success") };
  expect(checkProject(projectOf(test, graph))).toMatchObject([
    { severity: "warning", path: ["stubs", "Rset"], message: expect.stringContaining('Did you mean "Rest"?') },
    { severity: "warning", path: ["stubs", "Wait 2 s"], message: expect.stringContaining('Did you mean "w1"') },
  ]);
});

it.each([{}, { steps: [] }])("only warns of a test without steps, but never lets it pass: %j", (fields) => {
  const test = { format: 1, kind: "test", id: "trial", graph: "main", ...fields };
  const message = expect.stringContaining("no steps yet");
  expect(checkProject(projectOf(test, sentry))).toMatchObject([{ severity: "warning", message }]);
  expect(run(fields, sentry)).toEqual({ id: "trial", passed: false, message });
});
