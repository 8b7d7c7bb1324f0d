import { type Document, type JsonObject, objectOr, withValueAt } from "@rehearse/bt-core";
import { mintNodeId } from "../../documents/node-ids.ts";
import { type CallType, callTypeFor } from "../model/choices.ts";
import { branchesOf, type Graph, kindNoun, kindOf, nodeOf } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";
import { documentOf } from "./clips.ts";
import { Draft, type Edit, type Refusal, unlessEmpty, withFields } from "./draft.ts";
import { rootFault } from "./node-edits.ts";

export function extractFault(graph: Graph, head: string): Refusal | undefined {
  const { project, document } = graph;
  if (!callTypeFor(project, document.kind))
    return `No node type lets one ${kindNoun(project, document.kind)} run another.`;
  return graph.shape.nodes.has(head) ? rootFault(graph, [head], "extracted") : "A missing node cannot be extracted.";
}

/** The branch as a whole graph, below the root that its kind prescribes. */
function rooted(graph: Graph, branch: Document, head: string): Document {
  const type = kindOf(graph)?.rootType;
  if (type === undefined) return { ...branch, root: head };
  const root = mintNodeId(type, (id) => graph.nodes.has(id));
  return withValueAt({ ...branch, root }, ["nodes", root], { type, children: [head] }) as Document;
}

/**
 * Moves a branch into a new graph and calls it from the same place. The nodes keep their ids, by which tests stub them.
 * The new graph declares the keys that it uses, and is handed the parameters that it uses.
 */
export function extractSubtree(graph: Graph, head: string, id: string): Edit | Refusal {
  const fault = extractFault(graph, head);
  if (fault) return fault;
  const call = callTypeFor(graph.project, graph.document.kind) as CallType;
  const draft = new Draft(graph);
  const branch = documentOf(graph, [head], id);
  const enabled = withFields(draft.node(head), { disabled: undefined, mute: undefined, solo: undefined });
  const created = withValueAt(rooted(graph, branch, head), ["nodes", head], enabled) as Document;

  const passed = Object.keys(objectOr(branch.parameters)).map((name) => [name, { expr: name }]);
  const args: JsonObject = call.args === undefined ? {} : { [call.args]: unlessEmpty(Object.fromEntries(passed)) };
  // A branch that does not run is absent, whereas a call of a graph in which nothing runs would fail.
  const { live } = graph.shape;
  const parent = graph.above.get(head);
  const isAbsent = nodeOf(graph, head).disabled || (parent !== undefined && live.has(parent) && !live.has(head));
  const params = withFields({ [call.target]: id }, args);
  // A solo reaches no further than its own graph, so the call must carry it on.
  const solo = branchesOf(graph, [head]).some((each) => nodeOf(graph, each).solo) || undefined;
  const flags = { disabled: isAbsent || undefined, mute: nodeOf(graph, head).mute || undefined, solo };
  const caller = draft.add(withFields({ type: call.type.type, params }, flags));
  const box = boxesOf(graph).get(head);
  if (box && draft.isPinned) draft.put(caller, box);
  draft.succeed(head, caller);
  draft.remove(branchesOf(graph, [head]));
  return draft.finish({ created, selection: [caller] });
}
