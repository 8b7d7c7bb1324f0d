import { projectOf } from "../state/documents.fixture.ts";
import { overlap } from "./model/boxes.ts";
import { typeChoice } from "./model/choices.ts";
import { readGraph } from "./model/graph.ts";
import { boxesOf } from "./model/layout.ts";
import { treeOf } from "./trees.fixture.ts";

export function graphFrom(document, { folds = [], others = [] } = {}) {
  return readGraph(projectOf(document, ...others), document, folds);
}

export function graphOf(...outline) {
  return graphFrom(treeOf(...outline));
}

export function choiceOf(type) {
  return typeChoice(projectOf().nodeTypes.get(type));
}

/** The same graph with every place stored. */
export function pinned(graph) {
  const layout = Object.fromEntries([...boxesOf(graph)].map(([id, { x, y }]) => [id, [x, y]]));
  return graphFrom({ ...graph.document, layout });
}

/** The pairs of nodes that cover one another. */
export function overlapsIn(graph) {
  const boxes = [...boxesOf(graph)];
  return boxes.flatMap(([a, first], index) =>
    boxes.slice(index + 1).flatMap(([b, second]) => (overlap(first, second) ? [[a, b]] : [])),
  );
}

export function topToBottom(graph, ids) {
  return ids.toSorted((a, b) => boxesOf(graph).get(a).y - boxesOf(graph).get(b).y);
}
