import { objectOr, type Spot } from "@rehearse/bt-core";
import type { Edit, Refusal } from "../../edits/draft.ts";
import { sizeFault } from "../../edits/node-edits.ts";
import type { Choice } from "../../model/choices.ts";
import type { Graph } from "../../model/graph.ts";
import { isTarget, targetOf } from "../model/parts.ts";
import { steadyDraft } from "./pinning.ts";
import { addState } from "./state-edits.ts";

/** A state, or an empty spot in a group, where a new state is to be made. */
export type Destination = string | { readonly group: string; readonly spot: Spot };

const NO_TARGET = "A transition cannot lead to the machine itself. Pick a state in it.";

/** The new transition has the lowest priority in its state. What is selected is a new state, or else the transition. */
export function connectStates(graph: Graph, source: string, destination: Destination, trigger: Choice): Edit | Refusal {
  const exists = typeof destination === "string";
  if (exists && !isTarget(graph, destination)) return NO_TARGET;
  const draft = steadyDraft(graph, !exists);
  const to = exists ? destination : addState(draft, { type: "state" }, "State", destination.spot);
  if (!exists) draft.wire(destination.group, to);
  const id = draft.add({ type: trigger.type.type, params: { ...trigger.params, to } });
  draft.wire(source, id);
  return sizeFault(graph, exists ? 1 : 2) ?? draft.finish({ selection: [exists ? id : to] });
}

export function retarget(graph: Graph, id: string, to: string): Edit | Refusal {
  if (!isTarget(graph, to)) return NO_TARGET;
  if (targetOf(graph, id) === to) return { document: graph.document };
  const draft = steadyDraft(graph);
  draft.patch(id, { params: { ...objectOr(draft.node(id).params), to } });
  draft.loosen([id]);
  return draft.finish({ selection: [id] });
}

/** Gives a transition to another state, after that state's own. */
export function changeSource(graph: Graph, id: string, source: string): Edit {
  if (graph.above.get(id) === source) return { document: graph.document };
  const draft = steadyDraft(graph);
  draft.unwire([id]);
  draft.wire(source, id);
  draft.loosen([id]);
  return draft.finish({ selection: [id] });
}
