import type { Status } from "../basics/status.ts";
import { type Document, type DocumentKey, type GraphNode, readNodes } from "../documents/document.ts";
import { type Json, objectOr } from "../documents/json.ts";
import { field } from "../fields/builders.ts";
import { type Part, partOf } from "../machines/parts.ts";
import { defineAction, type NodeDefinition } from "../nodes/define.ts";
import type { Project } from "../project/project.ts";
import { reachable } from "../project/references.ts";

export type StubEvent = readonly ["tick", stub: string, status: Status] | readonly ["halt", stub: string];

/** No game can define these types by accident, since types are written as single words. */
const STUB_TYPE = "test stub";
const CONDITION_TYPE = "test stub condition";
const ATTACHMENT_TYPE = "test stub attachment";

/** The nodes that stand in for all stubs, which differ only in their part in a machine. They add what they do to `events`. */
export function defineStubs(results: ReadonlyMap<string, readonly Status[]>, events: StubEvent[]): NodeDefinition[] {
  const positions = new Map<string, number>();
  const action = defineAction({
    type: STUB_TYPE,
    usedIn: "graph",
    help: "Gives the results that a test lists for it.",
    params: { stub: field.text() },
    tick({ params: { stub } }) {
      const statuses = results.get(stub) as readonly Status[];
      const position = positions.get(stub) ?? 0;
      const status = statuses[Math.min(position, statuses.length - 1)] as Status;
      positions.set(stub, position + 1);
      events.push(["tick", stub, status]);
      return status;
    },
    end({ params }, halted) {
      if (halted) events.push(["halt", params.stub]);
    },
  });
  return [
    action,
    { ...action, manifest: { ...action.manifest, type: CONDITION_TYPE, family: "condition" } },
    { ...action, manifest: { ...action.manifest, type: ATTACHMENT_TYPE, usedIn: "machine" } },
  ];
}

function stubGraph(project: Project, document: Document, stubs: ReadonlyMap<string, unknown>): Document {
  const nodes = readNodes(document);
  const stubOf = ({ id, name }: GraphNode): string | undefined => [id, name].find((each) => each && stubs.has(each));
  const stubbed = [...nodes.values()].filter((node) => stubOf(node) !== undefined);
  if (stubbed.length === 0) return document;
  const familyOf = (id: string): string | undefined => project.nodeTypes.get(nodes.get(id)?.type ?? "")?.family;
  const partAt = (id: string): Part => {
    const type = project.nodeTypes.get(nodes.get(id)?.type ?? "");
    return type && id !== document.root ? partOf(type) : "activity";
  };
  /** A stubbed state keeps its transitions, and a stubbed transition its actions. */
  const keptChildren = ({ id, children }: GraphNode): string[] =>
    children.filter((child) =>
      partAt(id) === "state"
        ? partAt(child) === "transition"
        : partAt(id) === "transition" && familyOf(child) !== "condition",
    );
  /** Each node that a stub replaces along with its own, and that stubbed node. */
  const below = new Map<string, string>();
  for (const node of stubbed.filter(({ id }) => !below.has(id))) {
    const kept = keptChildren(node);
    const lost = node.children.filter((child) => !kept.includes(child));
    for (const id of reachable(lost, (each) => nodes.get(each)?.children ?? [])) below.set(id, node.id);
  }

  const replace = (node: GraphNode, stub: string): [string, Json][] => {
    const { id, type, name, disabled, params } = node;
    const part = partAt(id);
    const leaf = (leafType: string): Json => ({ type: leafType, params: { stub }, disabled });
    if (part === "attachment") return [[id, leaf(ATTACHMENT_TYPE)]];
    if (part === "activity") return [[id, leaf(familyOf(id) === "condition" ? CONDITION_TYPE : STUB_TYPE)]];
    const inner = `${STUB_TYPE} in ${id}`;
    const children = [inner, ...keptChildren(node)];
    // One that leads nowhere keeps its event, since it would otherwise never come to rest.
    const transition = params.to !== undefined && { type: "conditionTransition", params: { to: params.to } };
    return [
      [id, { type, name, disabled, params, children, ...(part === "transition" && transition) }],
      [inner, leaf(part === "transition" ? CONDITION_TYPE : STUB_TYPE)],
    ];
  };

  const replaced = Object.entries(objectOr(document.nodes))
    .filter(([id]) => !below.has(id))
    .flatMap(([id, stored]): [string, Json | undefined][] => {
      const node = nodes.get(id);
      const stub = node && stubOf(node);
      return node && stub !== undefined ? replace(node, stub) : [[id, stored]];
    })
    .map(([id, stored]) => {
      const params = objectOr(objectOr(stored).params);
      const to = partAt(id) === "transition" ? below.get(String(params.to)) : undefined;
      return [id, to === undefined ? stored : { ...objectOr(stored), params: { ...params, to } }];
    });
  // A call that is stubbed out stays as a detached node, so that its tree's keys can still be set and read.
  const calls = [...nodes.values()]
    .filter((node) => familyOf(node.id) === "subtree" && (below.has(node.id) || stubOf(node) !== undefined))
    .map(({ id, type, params }) => [`${STUB_TYPE} ${id}`, { type, params }]);
  return { ...document, nodes: Object.fromEntries([...calls, ...replaced]) };
}

/** The project's documents, in which each stubbed node of the graph and its subtrees has become a leaf. */
export function applyStubs(project: Project, graph: DocumentKey, stubs: ReadonlyMap<string, unknown>): Document[] {
  const graphs = project.joinedBy(graph);
  return [...project.documents].map(([key, document]) =>
    graphs.has(key) ? stubGraph(project, document, stubs) : document,
  );
}
