import type { Status } from "../basics/status.ts";
import { type Document, type DocumentKey, type GraphNode, readNodes } from "../documents/document.ts";
import { objectOr } from "../documents/json.ts";
import { field } from "../fields/builders.ts";
import { defineAction, type NodeDefinition } from "../nodes/define.ts";
import type { Project } from "../project/project.ts";
import { reachable } from "../project/references.ts";

export type StubEvent = readonly ["tick", stub: string, status: Status] | readonly ["halt", stub: string];

/** No game can define this type by accident, since types are written as single words. */
const STUB_TYPE = "test stub";

/** The node that stands in for all stubs. It adds what they do to `events`. */
export function defineStub(results: ReadonlyMap<string, readonly Status[]>, events: StubEvent[]): NodeDefinition {
  const positions = new Map<string, number>();
  return defineAction({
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
}

function stubGraph(project: Project, document: Document, stubs: ReadonlyMap<string, unknown>): Document {
  const nodes = readNodes(document);
  const stubOf = ({ id, name }: GraphNode): string | undefined => [id, name].find((each) => each && stubs.has(each));
  const stubbed = [...nodes.values()].filter((node) => stubOf(node) !== undefined);
  if (stubbed.length === 0) return document;
  const childrenOf = (id: string): readonly string[] => nodes.get(id)?.children ?? [];
  const below = reachable(
    stubbed.flatMap(({ children }) => children),
    childrenOf,
  );
  const entries = Object.entries(objectOr(document.nodes)).filter(([id]) => !below.has(id));
  const replaced = entries.map(([id, stored]) => {
    const node = nodes.get(id);
    const stub = node && stubOf(node);
    return [id, stub === undefined ? stored : { type: STUB_TYPE, params: { stub }, disabled: node?.disabled }];
  });
  // A call that is stubbed out stays as a detached node, so that its tree's keys can still be set and read.
  const calls = [...nodes.values()]
    .filter(
      (node) =>
        project.nodeTypes.get(node.type)?.family === "subtree" && (below.has(node.id) || stubOf(node) !== undefined),
    )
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
