// Brings a node of the watched agent onto the canvas, through the calls that lead to it.

import { type DocumentKey, type NodePlace, type Project, placeKey, type Trace } from "@rehearse/bt-core";
import { useDebug } from "../state/debug-store.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { shownProject } from "../state/past-store.ts";
import { type CallSite, openDocument, useView } from "../state/view-store.ts";

function trailFrom(project: Project, top: DocumentKey, { document, calls }: NodePlace): CallSite[] | undefined {
  const trail: CallSite[] = [];
  let inside: DocumentKey | undefined = top;
  for (const node of calls) {
    if (inside === undefined) return undefined;
    trail.push({ document: inside, node });
    inside = project.referencesFrom(inside).find((each) => each.node === node && each.role === "joins")?.to;
  }
  return inside === document ? trail : undefined;
}

/** The calls begin in the agent's own graph, or in a sequence that it was ordered to run. */
function trailTo(project: Project, graph: DocumentKey | null | undefined, place: NodePlace): CallSite[] {
  if (place.calls.length === 0) return [];
  const tops = [graph ?? "", ...project.documentsOf("commands").map(({ id }) => `commands:${id}`)];
  return tops.map((top) => trailFrom(project, top, place)).find(Boolean) ?? [];
}

/** Selects a node. The debugger's own tab stays open, which a click on the node would leave. */
export function showPlace(place: NodePlace): void {
  const project = shownProject();
  if (!project.documents.has(place.document)) return;
  const { tab } = useDebug.getState();
  openDocument(place.document, { node: place.node, trail: trailTo(project, useGame.getState().agent?.graph, place) });
  useDebug.setState({ tab });
}

/** The innermost nodes that run, deepest first. The parts of a blend or a pattern all run at once, and do not count. */
function runningLeaves(project: Project, { nodes, orders }: Trace): NodePlace[] {
  const order = orders.find(({ state }) => state === "running")?.sequence;
  const kindOf = ({ document }: NodePlace): string => project.documents.get(document)?.kind ?? "";
  const isWhole = (place: NodePlace): boolean => {
    const kind = project.kinds.get(kindOf(place));
    return place.calls.length === 0 || !(kind?.mixes || kind?.calledOnly);
  };
  const rank = ({ document, node, calls }: NodePlace): number =>
    1e6 * Number(order !== undefined && project.joinedBy(order).has(document)) +
    1e3 * calls.length +
    (project.shapeOf(document).attached.get(node) ?? 0);
  return nodes.filter((node) => node.status === "running" && isWhole(node)).sort((a, b) => rank(b) - rank(a));
}

let followed = "";

/** Brings the running node into view whenever it is another, and leaves the selection alone. */
export function followRunning(): void {
  const { trace } = useTrace.getState();
  const project = shownProject();
  const [leaf] = trace && useDebug.getState().follows ? runningLeaves(project, trace) : [];
  const key = leaf ? placeKey(leaf) : "";
  if (leaf && key !== followed) {
    useView.setState(({ open, selection }) => ({
      open: leaf.document,
      trail: trailTo(project, trace?.graph, leaf),
      selection: open === leaf.document ? selection : [],
      reveal: { node: leaf.node },
    }));
  }
  followed = key;
}
