import { checkProject } from "@rehearse/bt-core";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { byKey, projectOf } from "../../state/documents.fixture.ts";
import { redo, undo, useHistory } from "../../state/history.ts";
import { currentProject, useProject } from "../../state/project-store.ts";
import { openDocument } from "../../state/view-store.ts";
import { perform, toggleFolds } from "../canvas-actions.ts";
import { openGraph, useFolds } from "../canvas-store.ts";
import { choicesFor } from "../model/choices.ts";
import { capacityOf, shownNodes, wireTo } from "../model/graph.ts";
import { treeOf } from "../trees.fixture.ts";
import { copyBranches, duplicate, pasteClip } from "./clips.ts";
import { extractSubtree } from "./extract.ts";
import { dragNodes, layOut, reorder } from "./move-edits.ts";
import * as nodeEdits from "./node-edits.ts";
import { placementBy, placementOn, placementUnder } from "./placement.ts";
import { connect, cutWire, roomFault } from "./wire-edits.ts";

vi.mock("../../state/toasts.ts", () => ({ notify: () => undefined }));

const NOTHING_TO_DO = "refused";

function addAt(graph, choice, placement = NOTHING_TO_DO) {
  return typeof placement === "string" ? placement : nodeEdits.addNode(graph, choice, placement);
}

/** Each takes the graph and things drawn from it: two nodes, a wire if there is one, a type and a spot. */
const EDITS = [
  (graph, { a, choice }) => addAt(graph, choice, placementBy(graph, a)),
  (graph, { choice, spot }) => addAt(graph, choice, { at: "free", spot }),
  (graph, { choice, wire }) => addAt(graph, choice, wire && placementOn(graph, wire, capacityOf(choice.type))),
  (graph, { a, choice, spot }) => addAt(graph, choice, roomFault(graph, a) ?? placementUnder(graph, a, spot)),
  (graph, { a, b, choice }) => addAt(graph, choice, nodeEdits.wrapping(graph, [a, b])),
  (graph, { a, b }) => nodeEdits.deleteNodes(graph, [a, b]),
  (graph, { a }) => nodeEdits.deleteBranches(graph, [a]),
  (graph, { a, choice }) => nodeEdits.changeType(graph, a, choice),
  (graph, { a, b }) => nodeEdits.toggleDisabled(graph, [a, b]),
  (graph, { a, b }) => nodeEdits.setText(graph, a, "note", b),
  (graph, { a }) => nodeEdits.makeRoot(graph, a),
  (graph, { a, b }) => connect(graph, a, b),
  (graph, { a, wire }) => (wire ? connect(graph, wire.parent, a, wire) : NOTHING_TO_DO),
  (graph, { a, wire }) => (wire ? connect(graph, a, wire.child, wire) : NOTHING_TO_DO),
  (graph, { wire }) => (wire ? cutWire(graph, wire) : NOTHING_TO_DO),
  (graph, { a, spot, wire }) => dragNodes(graph, { ids: [a], by: spot, over: wire }),
  (graph, { a, b, spot }) => dragNodes(graph, { ids: [a, b], by: spot, alone: spot.x > 0 }),
  (graph, { a, spot }) => reorder(graph, a, spot.x > 0 ? 1 : -1),
  (graph) => layOut(graph),
  (graph, { a, b }) => duplicate(graph, [a, b]),
  (graph, { a, b }) => pasteClip(graph, copyBranches(graph, [a, b]), placementBy(graph, b)),
  (graph, { a }) => extractSubtree(graph, a, `part-${graph.project.documents.size}`),
  (graph, { a }) => toggleFolds(graph, [a]) ?? NOTHING_TO_DO,
];

const FIRST = treeOf(
  "r:weightedSelector(s(a b:condition) d:cooldown(c) i:ifThenElse(e f)) loose:invert()",
  { r: { params: { weights: { s: 2, d: { expr: "fear" } } } }, b: { params: { when: { expr: "fear > range" } } } },
  { blackboard: { fear: { type: "number" } }, parameters: { range: { type: "number" } } },
);

/** What a designer may leave undone. Any other problem is the fault of an edit. */
const UNFINISHED = /is detached|needs (a child|\d children)|is required|The graph is empty/;

function expectSound(project) {
  expect(checkProject(project).filter(({ message }) => !UNFINISHED.test(message))).toEqual([]);
  for (const { nodes, layout = {} } of project.documents.values()) {
    for (const { type, children = [] } of Object.values(nodes)) {
      expect(children.length).toBeLessThanOrEqual(capacityOf(project.nodeTypes.get(type)));
    }
    expect(Object.keys(layout).filter((id) => !Object.hasOwn(nodes, id))).toEqual([]);
    expect(Object.values(layout).flat().every(Number.isInteger)).toBe(true);
  }
}

function take([edit, first, second, type, x, y]) {
  const graph = openGraph();
  const ids = shownNodes(graph);
  const choices = choicesFor(graph.project, graph.key);
  const [a, b] = [ids[first % ids.length], ids[second % ids.length]];
  const drawn = { a, b, wire: wireTo(graph, b), choice: choices[type % choices.length], spot: { x: x / 3, y: y / 3 } };
  perform("edit", () => EDITS[a === undefined ? 0 : edit % EDITS.length](graph, drawn));
}

it("keeps every graph sound through random edits, which undo to the first documents and redo to the last", () => {
  const draw = fc.noBias(fc.nat(9999));
  const distance = fc.integer({ min: -600, max: 600 });
  const steps = fc.array(fc.tuple(draw, draw, draw, draw, distance, distance), { maxLength: 30, size: "max" });
  let undone = 0;
  fc.assert(
    fc.property(steps, (drawn) => {
      useProject.setState({ project: projectOf(FIRST) });
      useHistory.setState({ done: [], undone: [] });
      useFolds.setState({ folds: new Map() });
      openDocument("tree:main");
      for (const step of drawn) {
        const before = useHistory.getState().done.length;
        take(step);
        expect(useHistory.getState().done.length - before).toBeLessThanOrEqual(1);
        expectSound(currentProject());
      }
      const last = currentProject().documents;
      for (; useHistory.getState().done.length > 0; undone++) undo();
      expect(currentProject().documents).toEqual(byKey(FIRST));
      while (useHistory.getState().undone.length > 0) redo();
      expect(currentProject().documents).toEqual(last);
    }),
    { seed: 2026, numRuns: 150 },
  );
  expect(undone).toBeGreaterThan(900);
}, 120_000);
