import { type DocumentKey, nodeLabel, type Project, splitKey } from "@rehearse/bt-core";

/** "sentry › Wait 2 s". */
export function placeName(project: Project, document: DocumentKey, id?: string): string {
  const node = id === undefined ? undefined : project.shapeOf(document).nodes.get(id);
  return [splitKey(document).id, node && nodeLabel(node, project.nodeTypes.get(node.type))].filter(Boolean).join(" › ");
}
