import type { DocumentKind, JsonObject, Manifest, NodeType } from "@rehearse/bt-core";
import { mintNodeId } from "./node-ids.ts";

/** Whether an actor can run such a graph by itself. */
export function drivesAgents(kind: DocumentKind | undefined): boolean {
  return Boolean(kind?.graph && !kind.calledOnly);
}

/** By kind, or by the type of a root that stands in place of the usual one. */
const PARAMETERS = new Map<string, JsonObject>([
  ["commands", { parameters: { target: { type: "entity" }, item: { type: "text" }, point: { type: "point" } } }],
  ["ability", { parameters: { target: { type: "entity" }, point: { type: "point" } } }],
]);

/** What a new document holds: the root that its kind prescribes, or if it describes something, the kind's first leaf. */
export function blankContent({ kinds, nodes }: Manifest, name: string, rootType?: string): JsonObject {
  const kind = kinds.find((each) => each.kind === name);
  const leaf = nodes.find(({ usedIn, family }) => usedIn === name && family === "action");
  const type = rootType ?? kind?.rootType ?? (kind?.calledOnly ? leaf?.type : undefined);
  if (type === undefined) return {};
  const root = mintNodeId(type);
  if (name === "machine") {
    const first = mintNodeId("state");
    return { root, nodes: { [root]: { type, children: [first] }, [first]: { type: "state", name: "Idle" } } };
  }
  return { ...(PARAMETERS.get(type) ?? PARAMETERS.get(name)), root, nodes: { [root]: { type } } };
}

/** The node types that make a graph of this kind into something with a name of its own, such as an ability. */
export function otherRoots({ nodes }: Manifest, kind: string): NodeType[] {
  return nodes.filter(({ root, usedIn }) => root && usedIn === kind);
}
