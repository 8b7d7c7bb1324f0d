import { type Document, type JsonObject, objectOr, withValueAt } from "@rehearse/bt-core";
import { callTypeFor } from "../model/choices.ts";
import { branchesOf, type Graph, nodeOf } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";
import { documentOf } from "./clips.ts";
import { Draft, type Edit, type Refusal, unlessEmpty, withFields } from "./draft.ts";

/**
 * Moves a branch into a new graph and calls it from the same place. The nodes keep their ids, by which tests stub them.
 * The new graph declares the keys that it uses, and is handed the parameters that it uses.
 */
export function extractSubtree(graph: Graph, head: string, id: string): Edit | Refusal {
  const call = callTypeFor(graph.project, graph.document.kind);
  if (!call) return `No node type can call a ${graph.document.kind}.`;
  if (!graph.shape.nodes.has(head)) return "A missing node cannot be extracted.";
  const draft = new Draft(graph);
  const branch = documentOf(graph, [head], id);
  const enabled = withFields(draft.node(head), { disabled: undefined });
  const created = withValueAt({ ...branch, root: head }, ["nodes", head], enabled) as Document;

  const passed = Object.keys(objectOr(branch.parameters)).map((name) => [name, { expr: name }]);
  const args: JsonObject = call.args === undefined ? {} : { [call.args]: unlessEmpty(Object.fromEntries(passed)) };
  // A branch that does not run is absent, whereas a call of a graph in which nothing runs would fail.
  const { live } = graph.shape;
  const parent = graph.above.get(head);
  const isAbsent = nodeOf(graph, head).disabled || (parent !== undefined && live.has(parent) && !live.has(head));
  const params = withFields({ [call.target]: id }, args);
  const caller = draft.add(withFields({ type: call.type.type, params }, { disabled: isAbsent || undefined }));
  const box = boxesOf(graph).get(head);
  if (box && draft.isPinned) draft.put(caller, box);
  draft.succeed(head, caller);
  draft.remove(branchesOf(graph, [head]));
  return draft.finish({ created, selection: [caller] });
}
