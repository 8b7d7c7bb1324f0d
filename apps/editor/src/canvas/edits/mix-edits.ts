// Solo and mute, in the kinds of graph that mix. A node is never both, since it would then silence everything.
import { canSilence, type Graph, nodeOf } from "../model/graph.ts";
import { Draft, type Edit } from "./draft.ts";

export function solosOf({ shape }: Graph): string[] {
  return [...shape.nodes.values()].filter(({ solo }) => solo).map(({ id }) => id);
}

/** Mutes the nodes, or unmutes them if all are muted. */
export function toggleMute(graph: Graph, ids: readonly string[]): Edit {
  const chosen = ids.filter((id) => canSilence(graph, id));
  const mutes = !chosen.every((id) => nodeOf(graph, id).mute);
  const draft = new Draft(graph);
  for (const id of chosen) draft.patch(id, mutes ? { mute: true, solo: undefined } : { mute: undefined });
  return draft.finish();
}

/** Plays the nodes solo in place of any others, or with `beside` as well as them. If all are solo, it ends theirs. */
export function toggleSolo(graph: Graph, ids: readonly string[], beside = false): Edit {
  const chosen = ids.filter((id) => canSilence(graph, id));
  const solos = !chosen.every((id) => nodeOf(graph, id).solo);
  const draft = new Draft(graph);
  if (solos && !beside) for (const id of solosOf(graph)) draft.patch(id, { solo: undefined });
  for (const id of chosen) draft.patch(id, solos ? { solo: true, mute: undefined } : { solo: undefined });
  return draft.finish();
}

export function clearSolo(graph: Graph): Edit {
  const draft = new Draft(graph);
  for (const id of solosOf(graph)) draft.patch(id, { solo: undefined });
  return draft.finish();
}
