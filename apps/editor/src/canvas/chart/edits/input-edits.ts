// What a click in the table of inputs does.
import { objectOr } from "@rehearse/bt-core";
import { type Draft, type Edit, unlessEmpty, withFields } from "../../edits/draft.ts";
import { branchesOf, type Graph, nodeOf } from "../../model/graph.ts";
import { listingsIn } from "../model/input-table.ts";
import { forbiddenBy } from "../model/parts.ts";
import { steadyDraft } from "./pinning.ts";

/** The state's own nodes for an action, of one type or of any. */
export function listingsFor(graph: Graph, state: string, action: string, type?: string): string[] {
  const nodes = listingsIn(graph, state).map((id) => nodeOf(graph, id));
  return nodes.filter((node) => node.params.action === action && (type ?? node.type) === node.type).map(({ id }) => id);
}

function writeForbids(draft: Draft, state: string, action: string, forbids: boolean): void {
  const before = forbiddenBy(draft.graph, state);
  if (before.includes(action) === forbids) return;
  const list = forbids ? [...before, action] : before.filter((each) => each !== action);
  const params = withFields(objectOr(draft.node(state).params), { forbids: list.length > 0 ? list : undefined });
  draft.patch(state, { params: unlessEmpty(params) });
}

/** What the state does with the input stays, so that lifting the ban brings it back. */
export function setForbidden(graph: Graph, state: string, action: string, forbids: boolean): Edit {
  const draft = steadyDraft(graph);
  writeForbids(draft, state, action, forbids);
  return draft.finish({ selection: [state] });
}

/** Lifts the state's own ban too, and enables a disabled listing sooner than add another. */
export function allowInput(graph: Graph, state: string, action: string): Edit {
  const draft = steadyDraft(graph);
  writeForbids(draft, state, action, false);
  const [known] = listingsFor(graph, state, action, "allowInput");
  const id = known ?? draft.add({ type: "allowInput", params: { action } });
  if (known === undefined) draft.wire(state, id);
  else draft.patch(known, { disabled: undefined });
  return draft.finish({ selection: [id] });
}

export function stopAllowing(graph: Graph, state: string, action: string): Edit {
  const draft = steadyDraft(graph);
  draft.remove(branchesOf(graph, listingsFor(graph, state, action, "allowInput")));
  return draft.finish({ selection: [state] });
}
