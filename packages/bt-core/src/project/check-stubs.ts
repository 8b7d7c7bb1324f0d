import { didYouMean, nearestMatch, quote } from "../basics/words.ts";
import type { Document, DocumentKey } from "../documents/document.ts";
import { type JsonPath, objectOr, sameJson } from "../documents/json.ts";
import { fieldName } from "./findings.ts";
import { mentionsIn } from "./mentions.ts";
import type { Project } from "./project.ts";

/** The stubs of a graph test that match no node of its graph or its subtrees, each with what to say of it. */
export function* unmatchedStubs(project: Project, test: Document): Generator<{ stub: string; message: string }> {
  const graph = project.resolve("graph", test.graph);
  if (graph === undefined) return;
  const nodes = [...project.joinedBy(graph)].flatMap((key) => [...project.shapeOf(key).nodes.values()]);
  const names = new Set(nodes.flatMap(({ id, name }) => (name === undefined ? [id] : [id, name])));
  const unmatched = Object.keys(objectOr(test.stubs)).filter((stub) => !names.has(stub));
  if (unmatched.length === 0) return;
  // What a node reads as on the canvas is the likeliest thing to be typed, though it is neither its id nor its name.
  const labels = new Map(nodes.map((node) => [project.labelOf(node), node.name ?? node.id]));
  for (const stub of unmatched) {
    const near = nearestMatch(stub, [...names, ...labels.keys()]);
    let advice = "Give a node that name, or remove the stub.";
    if (near !== undefined) {
      const meant = names.has(near) ? quote(near) : `${quote(labels.get(near) as string)}, which reads ${quote(near)}`;
      advice = `Did you mean ${meant}?`;
    }
    yield { stub, message: `The stub ${quote(stub)} matches no node's id or name. ${advice}` };
  }
}

/** The expected events of a graph test that cannot happen, since only its stubs make events. */
export function* unstubbedEvents(project: Project, test: DocumentKey): Generator<{ path: JsonPath; message: string }> {
  const stubs = new Set(Object.keys(objectOr(project.documents.get(test)?.stubs)));
  for (const { vocabulary, text, path } of mentionsIn(project, test)) {
    if (vocabulary !== "node" || stubs.has(text)) continue;
    const advice = didYouMean(text, stubs, "Add it to the stubs.");
    yield { path, message: `${fieldName(path)} names ${quote(text)}, which is not a stub.${advice}` };
  }
}

export const NO_STEPS = "This test has no steps yet, so it fails. Take a step in its table, and accept what happens.";

export function hasNoSteps({ steps = [] }: Document): boolean {
  return sameJson(steps, []);
}
