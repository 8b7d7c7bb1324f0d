import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { followName, printDocument, readDocument, runGraphTest, withValueAt } from "../index.ts";
import {
  act,
  expr,
  main,
  node,
  type Outline,
  on,
  over,
  problemsOf,
  projectOf,
  registry,
  state,
  tree,
  when,
} from "../testing/plain-game.fixture.ts";

const machine = (...children: Outline[]) => main(over("machine", ...children));
const said = (...children: Outline[]) =>
  problemsOf(machine(...children)).map(({ severity, node: id, message }) => `${severity} ${id}: ${message}`);

describe("the check of a machine", () => {
  it("warns of the outermost states that cannot be reached, also those that only reach each other", () => {
    const group = state("G", state("G1"), state("G2"));
    expect(
      said(state("A", on("x", "G2")), group, state("B", state("B1"), on("x", "C")), state("C", on("x", "B"))),
    ).toEqual([
      expect.stringMatching(/^warning B: The state "B" cannot be reached/),
      expect.stringMatching(/^warning C: /),
      expect.stringMatching(/^warning G1: /),
    ]);
  });

  it("counts the other regions of a parallel state as entered with the one that is aimed at", () => {
    const regions = over("parallelState", state("L", state("L1"), state("L2", on("y", "L1"))), state("R", state("R1")));
    expect(said(state("A", on("x", "L2")), regions)).toEqual([]);
  });

  it("warns of transitions that never fire", () => {
    expect(
      said(state("A", on("x", "A", when("true")), on("x", "A"), on("x", "A"), node("resultTransition", { to: "A" }))),
    ).toEqual([
      expect.stringMatching(/^warning eventTransition-3: .*"On x" comes first/),
      expect.stringMatching(/^warning resultTransition: .*no graph/),
    ]);
  });

  it.each([
    [[state("Air", on("x", "Ait"))], /"to" names the state "Ait", which is not in "nodes". Did you mean "Air"/],
    [[{ ...state("s1", on("x", "Air")), name: "Air" }], /Write its id, "s1"/],
    [[state("A", act("a"), on("x", "a"))], /names "a", which is no state/],
    [[state("A", node("timedTransition"))], /"to" is required/],
    [[state("A", over("sequence", state("B")))], /State must stand directly in a state/],
    [[over("finalState", state("B"))], /final state cannot have states/],
    [[state("A", node("allowInput", { action: expr('"jump"') }))], /"action" must be text, but it is an expression/],
  ])("names a fault: %#", (children, message) => {
    expect(said(...children).filter((line) => line.startsWith("error"))).toEqual([expect.stringMatching(message)]);
  });

  it("refuses a state in a tree, and a tree's node as a machine's root", () => {
    expect(problemsOf(main(state("A")))[0].message).toMatch(/belongs in a machine graph/);
    expect(problemsOf({ ...main(act("a")), kind: "machine" })[0].message).toMatch(
      /root of a machine graph must be Machine/,
    );
  });
});

describe("a graph test of a machine", () => {
  const manual = readFileSync(new URL("../../../../docs/machines.md", import.meta.url), "utf8");
  const { document: hopper, text } = readDocument("hopper.machine.json", /```json\n(.*?)```/s.exec(manual)[1]);
  const run = (fields: object, graph = hopper) => {
    const test = { format: 1, kind: "test", id: "trial", graph: graph.id, ...fields };
    return runGraphTest(test, projectOf(test, graph), registry).message;
  };
  const step = (states: string[], more = {}) => ({ status: "running", states, ...more });
  const jump = { inputs: { jump: "pressed" } };

  it("plays the manual's machine, which is sound and canonical, with inputs", () => {
    expect([problemsOf(hopper), printDocument(hopper, registry.manifest)]).toEqual([[], text]);
    expect(
      run({ steps: [step(["Ground"]), step(["Air"], jump), step(["air"], { times: 29 }), step(["Ground"])] }),
    ).toBeUndefined();
  });

  it("says which states were active instead", () => {
    expect(run({ steps: [step(["Ground"], jump)] })).toBe(
      'Step 1 (tick 0): expected the states ["Ground"], but got ["Air"].',
    );
  });

  it("keeps a stubbed state's transitions, and fires a stubbed transition when it succeeds", () => {
    const stubs = { jump: ["failure", "success", "failure"], Air: ["running", "success"] };
    const steps = [
      step(["Ground"]),
      step(["Air"], {
        events: [
          ["tick", "jump", "success"],
          ["tick", "Air", "running"],
        ],
      }),
      step(["Ground"]),
    ];
    expect(run({ stubs, steps })).toBeUndefined();
  });

  it("leads a transition into a stubbed group to the group, and keeps a stubbed condition a guard", () => {
    const graph = machine(
      state("A", on("x", "G2", { ...when("false"), id: "ready" })),
      state("G", state("G1"), state("G2")),
    );
    const stubs = { G: ["running"], ready: ["failure", "success"] };
    expect(run({ stubs, steps: [step(["A"], { send: ["x"] }), step(["G"], { send: ["x"] })] }, graph)).toBeUndefined();
  });

  it("gives the graph its parameters", () => {
    const graph = tree("timed", over("commandSequence", node("wait", { seconds: expr("delay") })), undefined, {
      delay: 5,
    });
    expect(
      run({ args: { delay: 0.05 }, steps: [{ status: "running", times: 3 }, { status: "success" }] }, graph),
    ).toBeUndefined();
  });

  it("follows a state's new name, in its stubs, its states and its expressions", () => {
    const steps = [step(["Air"], { expect: expr('inState(self, "Air")') })];
    const test = { format: 1, kind: "test", id: "trial", graph: "hopper", stubs: { Air: ["running"] }, steps };
    const renamed = withValueAt(hopper, ["nodes", "air", "name"], "Sky");
    const { rewritten } = followName(projectOf(hopper, test), projectOf(renamed, test), "machine:hopper");
    expect([...rewritten.values()]).toEqual([JSON.parse(JSON.stringify(test).replaceAll("Air", "Sky"))]);
  });
});
