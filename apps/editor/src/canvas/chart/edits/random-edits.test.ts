import { checkProject, isError } from "@rehearse/bt-core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { copyBranches } from "../../edits/clips.ts";
import { rulesOf } from "../../edits/edit-rules.ts";
import { choiceOf, graphFrom } from "../../graphs.fixture.ts";
import { centreOf } from "../../model/boxes.ts";
import { boxesOf } from "../../model/layout.ts";
import { chartFrom } from "../machines.fixture.ts";
import { isState, isTransition, stateAround } from "../model/parts.ts";
import { movable, moveRows, moveShapes, newParentAt } from "./moves.ts";
import { makeInitial, reorderPeers } from "./state-edits.ts";
import { changeSource, connectStates, retarget } from "./transition-edits.ts";

const start = chartFrom("Group(A(go>B hi:onEntry(rest)) B(back>A) out>C) C(in>Group) End:finalState");
const rules = rulesOf(start);
const adding = (type) => (graph, a) => rules.add(graph, choiceOf(type), rules.placementBy(graph, a));
const wrapping = (type) => (graph, a) => rules.add(graph, choiceOf(type), { at: "above", children: [a] });

/** Each takes two nodes, and gives nothing where it does not apply to them. */
const EDITS = [
  ...["state", "parallelState", "finalState", "onExit", "wait"].map(adding),
  ...["state", "onEntry", "sequence"].map(wrapping),
  (graph, a) => rules.remove(graph, [a]),
  (graph, a, b) => rules.duplicate(graph, [a, b]),
  (graph, a, b) => rules.paste(graph, copyBranches(graph, [a]), rules.placementBy(graph, b)),
  (graph, a, b) => connectStates(graph, stateAround(graph, a), stateAround(graph, b), choiceOf("timedTransition")),
  (graph, a, b) => isTransition(graph, a) && retarget(graph, a, stateAround(graph, b)),
  (graph, a, b) => isTransition(graph, a) && changeSource(graph, a, stateAround(graph, b)),
  (graph, a) => makeInitial(graph, stateAround(graph, a)),
  (graph, a) => reorderPeers(graph, a, -1),
  (graph, a, b) => !isState(graph, a) && moveRows(graph, [a], { parent: b, index: 0 }),
  (graph, a, b) => {
    const ids = movable(graph, [a]);
    const [from, to] = [a, b].map((id) => centreOf(boxesOf(graph).get(id)));
    return moveShapes(graph, { ids, by: { x: to.x - from.x, y: to.y - from.y }, into: newParentAt(graph, ids, to) });
  },
];

it("keeps a machine whole through any edits: nothing detached, misplaced, dangling or out of sight", () => {
  const steps = fc.array(fc.tuple(fc.nat(EDITS.length - 1), fc.nat(), fc.nat()), { minLength: 4, maxLength: 10 });
  const property = fc.property(steps, (chosen) => {
    let graph = start;
    for (const [which, ...picks] of chosen) {
      const ids = [...graph.nodes.keys()];
      const edit = EDITS[which](graph, ...picks.map((pick) => ids[pick % ids.length]));
      if (edit?.document) graph = graphFrom(edit.document);
      // A sequence that has lost its last child is an error in a tree too.
      const errors = checkProject(graph.project).filter(
        (problem) => isError(problem) && !/^Sequence needs/.test(problem.message),
      );
      expect(errors).toEqual([]);
      expect(graph.tops).toEqual(["top"]);
      expect(boxesOf(graph).size).toBe(graph.nodes.size);
      expect(Object.keys(graph.document.layout ?? {}).filter((id) => !graph.nodes.has(id))).toEqual([]);
    }
  });
  fc.assert(property, { numRuns: 50 });
}, 60_000);
