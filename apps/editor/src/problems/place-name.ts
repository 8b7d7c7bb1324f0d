import { type DocumentKey, type Project, splitKey } from "@rehearse/bt-core";

/** "sentry › Wait 2 s". */
export function placeName(project: Project, document: DocumentKey, id?: string): string {
  const node = id === undefined ? undefined : project.shapeOf(document).nodes.get(id);
  return [splitKey(document).id, node && project.labelOf(node)].filter(Boolean).join(" › ");
}
