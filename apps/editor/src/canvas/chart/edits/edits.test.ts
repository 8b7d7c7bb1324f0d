import { describe, expect, it } from "vitest";
import { copyBranches } from "../../edits/clips.ts";
import { rulesOf } from "../../edits/edit-rules.ts";
import { choiceOf, graphFrom } from "../../graphs.fixture.ts";
import { centreOf, rightOf } from "../../model/boxes.ts";
import { boxesOf } from "../../model/layout.ts";
import { chartFrom, sketchOf } from "../machines.fixture.ts";
import { inputTableOf } from "../model/input-table.ts";
import { allowInput, setForbidden, stopAllowing } from "./input-edits.ts";
import { moveInto, moveRows, moveShapes, newParentAt } from "./moves.ts";
import { makeInitial, reorderPeers } from "./state-edits.ts";
import { changeSource, connectStates, retarget } from "./transition-edits.ts";

const rules = rulesOf(chartFrom("A"));
const after = (edit) => (typeof edit === "string" ? edit : sketchOf(edit.document));
const typed = (graph, selected, type) => rules.add(graph, choiceOf(type), rules.placementBy(graph, selected));
const pasted = (graph, clip, selected) => rules.paste(graph, clip, rules.placementBy(graph, selected));

describe("adding to a statechart", () => {
  const graph = chartFrom("Group(A(hi:onEntry(say) go>B) B) End:finalState");

  it.each([
    ["state", "A", "Group(A(hi(say) go>B) State B) End"],
    ["state", "say", "Group(A(hi(say) go>B) State B) End"],
    ["state", "Group", "Group(A(hi(say) go>B) B State) End"],
    ["state", "End", "Group(A(hi(say) go>B) B) End State"],
    ["wait", "say", "Group(A(hi(say +wait) go>B) B) End"],
    ["wait", "go", "Group(A(hi(say) go>B(+wait)) B) End"],
    ["wait", "B", "Group(A(hi(say) go>B) B(+wait)) End"],
    ["onExit", "say", "Group(A(hi(say) +onExit go>B) B) End"],
    ["timedTransition", "go", "Group(A(hi(say) go>B +timedTransition) B) End"],
  ])("puts a %s typed with %s selected where it can stand", (type, selected, expected) => {
    expect(after(typed(graph, selected, type))).toBe(expected);
  });

  it("wraps states in a group and actions in a list, and refuses the other way round", () => {
    const wrapped = (type, ...children) =>
      after(rules.add(chartFrom("A(rest go>B) B"), choiceOf(type), { at: "above", children }));
    expect(wrapped("state", "A", "B")).toBe("Group(A(rest go>B) B)");
    expect(wrapped("onEntry", "rest")).toBe("A(+onEntry(rest) go>B) B");
    expect(wrapped("sequence", "A")).toMatch(/cannot hold states/);
    expect(wrapped("state", "rest")).toMatch(/cannot stand around/);
    expect(wrapped("sequence", "go")).toMatch(/must stay directly in its state/);
  });

  it("keeps an automatic chart automatic, and moves nothing in one that is placed by hand", () => {
    expect(typed(graph, "B", "state").document.layout).toBeUndefined();
    const placed = graphFrom(moveShapes(chartFrom("A(go>B) B"), { ids: ["B"], by: { x: 300, y: 0 } }).document);
    const grown = graphFrom(typed(placed, "A", "state").document);
    for (const id of ["A", "B", "go"]) expect(boxesOf(grown).get(id)).toEqual(boxesOf(placed).get(id));
  });
});

describe("transitions", () => {
  const graph = chartFrom("A(one>B rest two>C) B C");
  const trigger = { ...choiceOf("eventTransition"), params: { event: "new" } };

  it("come last in priority, and can lead to a state that is made with them", () => {
    expect(after(connectStates(graph, "A", "A", trigger))).toBe("A(one>B rest two>C new>A) B C");
    const edit = connectStates(graph, "B", { group: "top", spot: { x: 900, y: 900 } }, trigger);
    expect(after(edit)).toBe("A(one>B rest two>C) B(new>State) C State");
    expect(centreOf(boxesOf(graphFrom(edit.document)).get(edit.selection[0]))).toEqual({ x: 900, y: 900 });
  });

  it("change their ends, but never to the machine itself", () => {
    expect(after(retarget(graph, "one", "C"))).toBe("A(one>C rest two>C) B C");
    expect(after(changeSource(graph, "one", "top"))).toBe("A(rest two>C) B C one>B");
    expect(retarget(graph, "one", "top")).toMatch(/cannot lead to the machine/);
  });

  it("change priority past the rows between them", () => {
    expect(after(reorderPeers(graph, "two", -1))).toBe("A(two>C rest one>B) B C");
    expect(reorderPeers(graph, "rest", 1).document).toBe(graph.document);
  });
});

describe("deleting and copying states", () => {
  const graph = chartFrom("Group(A(in>B out>C) B(again>B)) C(back>B(say) up>Group stay>C)");

  it("deletes all in a state, and every transition into any of it", () => {
    const edit = rules.remove(graph, ["Group"]);
    expect(Object.keys(edit.document.nodes).sort()).toEqual(["C", "stay", "top"]);
    expect(edit).toMatchObject({ selection: ["C"], remark: expect.stringContaining("2 transitions") });
    expect(rules.remove(graph, ["top"])).toMatch(/cannot be deleted/);
  });

  it("keeps the child of a deleted decorator, but not that of a deleted list", () => {
    expect(after(rules.remove(chartFrom("A(not:invert(x) hi:onEntry(y))"), ["not", "hi"]))).toBe("A(x)");
  });

  it("points copied transitions at the copies, and leaves those that lead out", () => {
    expect(after(rules.duplicate(graph, ["A", "B"]))).toContain(
      "Group(A(in>B out>C) A 2(in>B 2 out>C) B(again>B) B 2(again>B 2))",
    );
    expect(after(pasted(graph, copyBranches(graph, ["Group"]), "Group"))).toContain(
      ") Group 2(A 2(in>B 2 out>C) B 2(again>B 2)) C(",
    );
  });

  it("says so when a pasted transition has lost its target", () => {
    const edit = pasted(chartFrom("Other"), copyBranches(graph, ["Group"]), undefined);
    expect(after(edit)).toBe("Other Group(A(in>B out>?) B(again>B))");
    expect(edit.remark).toMatch(/not here/);
  });
});

describe("moving", () => {
  const graph = chartFrom("Group(A(go>B) B) C(hi:onEntry(x y) z) End:finalState");
  const box = (id) => boxesOf(graph).get(id);

  it("takes a group's states and labels along", () => {
    const boxes = boxesOf(graphFrom(moveShapes(graph, { ids: ["Group"], by: { x: -500, y: 10 } }).document));
    for (const id of ["Group", "A", "B", "go"]) {
      expect(boxes.get(id)).toEqual({ ...box(id), x: box(id).x - 500, y: box(id).y + 10 });
    }
    expect(boxes.get("C")).toEqual(box("C"));
  });

  it("finds the new group under the pointer, which is never a final state or one in the hand", () => {
    const justOutside = { x: rightOf(box("Group")) + 5, y: centreOf(box("Group")).y };
    expect(newParentAt(graph, ["A"], justOutside)).toBeUndefined();
    expect(newParentAt(graph, ["A"], { x: 5000, y: 0 })).toBe("top");
    expect(newParentAt(graph, ["A"], centreOf(box("End")))).toBe("top");
    expect(newParentAt(graph, ["C"], centreOf(box("go")))).toBe("Group");
    expect(newParentAt(graph, ["Group"], centreOf(box("A")))).toBeUndefined();
  });

  it("moves states between groups with their transitions, and makes one initial", () => {
    expect(after(moveShapes(graph, { ids: ["A"], by: { x: 900, y: 0 }, into: "top" }))).toBe(
      "Group(B) C(hi(x y) z) End A(go>B)",
    );
    expect(after(moveInto(graph, ["End"], "Group"))).toBe("Group(A(go>B) B End) C(hi(x y) z)");
    expect(moveInto(graph, ["Group"], "A")).toMatch(/into itself/);
    expect(after(makeInitial(graph, "End"))).toBe("End Group(A(go>B) B) C(hi(x y) z)");
  });

  it("moves rows within a list, into one, and to the nearest state that can hold them", () => {
    expect(after(moveRows(graph, ["x"], { parent: "hi", index: 2 }))).toContain("C(hi(y x) z)");
    expect(after(moveRows(graph, ["z"], { parent: "hi", index: 1 }))).toContain("C(hi(x z y))");
    expect(after(moveRows(graph, ["hi"], { parent: "go", index: 0 }))).toBe("Group(A(go>B hi(x y)) B) C(z) End");
  });
});

describe("the table of inputs", () => {
  const graph = chartFrom("move:allowInput Ground(Idle Run hit:allowInput(swing) jump:inputTransition) Leap", {
    move: { params: { action: "move" } },
    hit: { params: { action: "hit" } },
    swing: { name: "Swing" },
    jump: { params: { action: "jump", to: "Leap" } },
    Run: { params: { forbids: ["hit"] } },
  });
  const rowOf = (machine, id) =>
    inputTableOf(machine)
      .rows.find((row) => row.id === id)
      .cells.map(({ rule, effect }) => `${rule} ${effect}`.trim());

  it("tells what each input does in each state, and why", () => {
    expect(inputTableOf(graph).actions).toEqual(["hit", "jump", "move"]);
    expect(rowOf(graph, "Ground")).toEqual(["allowed Swing", "transition → Leap", "inherited"]);
    expect(rowOf(graph, "Idle")).toEqual(["inherited Swing", "inherited → Leap", "inherited"]);
    expect(rowOf(graph, "Run")).toEqual(["forbidden", "inherited → Leap", "inherited"]);
    expect(rowOf(graph, "Leap")).toEqual(["closed", "closed", "inherited"]);
  });

  it("counts the regions that are active beside a state, and knows a machine that restricts nothing", () => {
    const patches = { key: { params: { action: "hit" } }, Free: { params: { forbids: ["hit"] } } };
    expect(rowOf(chartFrom("Both:parallelState(Arms(key:allowInput) Legs(Walk))", patches), "Walk")).toEqual([
      "inherited",
    ]);
    const arms = chartFrom("Both:parallelState(Arms(Ready(key:allowInput) Busy) Legs(Walk))", { key: patches.key });
    expect([rowOf(arms, "Walk"), rowOf(arms, "Busy")]).toEqual([["beside while Ready"], ["closed"]]);
    const open = chartFrom("Other Free", { Free: patches.Free });
    expect([rowOf(open, "Other"), rowOf(open, "Free")]).toEqual([["open"], ["forbidden"]]);
  });

  it("allows, forbids and takes back, leaving nothing behind", () => {
    const allowed = graphFrom(allowInput(graph, "Run", "hit").document);
    expect(rowOf(allowed, "Run")[0]).toBe("allowed Swing");
    const restored = setForbidden(graphFrom(stopAllowing(allowed, "Run", "hit").document), "Run", "hit", true);
    expect(restored.document).toEqual(graph.document);
  });
});
