import { didYouMean, quote, withCommas } from "../basics/words.ts";
import type { Document, GraphNode } from "../documents/document.ts";
import { isList, isObject, type Json, objectOr, own } from "../documents/json.ts";
import { LIMITS } from "../documents/limits.ts";
import type { Fields } from "../fields/field.ts";
import { nodeFields } from "../fields/frames.ts";
import { literalFault } from "../fields/literal-fault.ts";
import { type DocumentKind, fitsGraph, isRootOnly, type NodeType } from "../nodes/manifest.ts";
import { type Findings, warnOfUnknownFields } from "./findings.ts";
import type { GraphShape } from "./graph-shape.ts";

function checkForm(id: string, stored: Json | undefined, fields: Fields, findings: Findings): void {
  const path = ["nodes", id];
  if (id === "") findings.refuse(path, "A node's id cannot be empty.");
  if (!isObject(stored)) {
    findings.refuse(path, `The node ${quote(id)} must be an object with a "type".`);
    return;
  }
  for (const [name, field] of Object.entries(fields)) {
    const value = stored[name];
    const fault = value === undefined ? field.required && "is missing." : literalFault(field, value);
    if (fault) findings.refuse([...path, name], `${quote(name)} of the node ${quote(id)} ${fault}`);
  }
  const { params, children } = stored;
  if (params !== undefined && !isObject(params)) findings.refuse([...path, "params"], '"params" must be an object.');
  if (children !== undefined && !(isList(children) && children.every((child) => typeof child === "string"))) {
    findings.refuse([...path, "children"], '"children" must be a list of node ids.');
  }
  warnOfUnknownFields(findings, stored, [...Object.keys(fields), "params", "children"], path);
}

function isAncestor(candidate: string, id: string, { parents }: GraphShape): boolean {
  let ancestor: string | undefined = id;
  for (let steps = 0; ancestor !== undefined && steps <= LIMITS.depth; steps++) {
    if (ancestor === candidate) return true;
    ancestor = parents.get(ancestor);
  }
  return false;
}

function checkWires({ id, children }: GraphNode, shape: GraphShape, findings: Findings): void {
  const seen = new Set<string>();
  for (const [index, child] of children.entries()) {
    const refuse = (message: string): void => findings.refuse(["nodes", id, "children", index], message);
    const parent = shape.parents.get(child);
    if (!shape.nodes.has(child)) {
      refuse(
        `The child ${quote(child)} is not in "nodes".${didYouMean(child, shape.nodes.keys(), "Add it or remove it.")}`,
      );
    } else if (seen.has(child)) refuse(`The child ${quote(child)} is listed twice. Remove one, or duplicate the node.`);
    else if (parent !== id && isAncestor(child, id, shape)) {
      refuse(`The child ${quote(child)} is also an ancestor of ${quote(id)}, which makes a cycle. Remove that wire.`);
    } else if (parent === undefined) refuse(`The root ${quote(child)} cannot be a child of ${quote(id)}.`);
    else if (parent !== id) {
      refuse(
        `${quote(child)} has two parents, ${quote(parent)} and ${quote(id)}. Remove one, or share it as a subtree.`,
      );
    }
    seen.add(child);
  }
}

/** A ring of detached nodes has one parent each, so no single wire shows the fault. */
function checkDetachedCycles({ nodes, parents, attached }: GraphShape, findings: Findings): void {
  const walkOf = new Map<string, string>();
  for (const start of nodes.keys()) {
    let id: string | undefined = start;
    for (; id !== undefined && !attached.has(id) && !walkOf.has(id); id = parents.get(id)) walkOf.set(id, start);
    if (id !== undefined && walkOf.get(id) === start) {
      findings.refuse(["nodes", id], `${quote(id)} is its own ancestor, which makes a cycle. Remove one wire of it.`);
    }
  }
}

function checkAgainstType(node: GraphNode, type: NodeType, shape: GraphShape, findings: Findings): void {
  const path = ["nodes", node.id];
  const { title, minChildren, maxChildren = Number.POSITIVE_INFINITY } = type;
  const { length } = shape.live.has(node.id) ? node.children.filter((id) => !isAbsent(id, shape)) : node.children;
  if (length < minChildren) {
    const needed = minChildren === 1 ? "a child" : `${minChildren} children`;
    findings.error(path, `${title} needs ${needed}, but has ${length || "none"}. Wire a node to it as its child.`);
  } else if (length > maxChildren) {
    const most = ["no children", "one child"][maxChildren] ?? `at most ${maxChildren} children`;
    findings.error([...path, "children"], `${title} takes ${most}, but has ${length}. Wrap them in a sequence.`);
  }
  const names = Object.keys(type.params);
  for (const [name, value] of Object.entries(node.params)) {
    const field = own(type.params, name);
    if (!field) {
      const advice = didYouMean(name, names, names.length ? `It has ${names.join(", ")}.` : "It has none.");
      findings.error([...path, "params", name], `${title} has no parameter ${quote(name)}.${advice}`);
    } else if (field.kind === "count" && field.ofChildren && typeof value === "number" && value > length) {
      findings.error([...path, "params", name], `${quote(name)} is out of range: ${value}, with ${length} children.`);
    }
  }
}

function checkPlace(
  { id, solo }: GraphNode,
  type: NodeType,
  graph: DocumentKind,
  { root, live }: GraphShape,
  findings: Findings,
  types: ReadonlyMap<string, NodeType>,
): void {
  const { kind, rootType, mixes } = graph;
  const path = ["nodes", id, "type"];
  if (!fitsGraph(type, kind)) {
    findings.error(path, `${type.title} belongs in a ${type.usedIn} graph, not in a ${kind} graph. Change its type.`);
  } else if (isRootOnly(type, graph) && id !== root) {
    findings.error(path, `${type.title} can only be the root. Change its type, or make it the root.`);
  } else if (rootType !== undefined && id === root && type.usedIn !== "graph" && !isRootOnly(type, graph)) {
    const title = types.get(rootType)?.title ?? rootType;
    findings.error(path, `The root of a ${kind} graph must be ${title}. Wrap this node in one.`);
  }
  if (solo && mixes && live.has(id)) {
    findings.warning(["nodes", id, "solo"], "Solo is on, so every other branch is muted. Turn it off after tuning.");
  }
}

function isAbsent(id: string, { attached, live }: GraphShape): boolean {
  return attached.has(id) && !live.has(id);
}

function checkRoot({ root }: Document, shape: GraphShape, findings: Findings): void {
  if (root === undefined && shape.nodes.size === 0) findings.warning([], "The graph is empty. Add a node.");
  else if (root === undefined) findings.refuse([], 'The graph has no "root". Make one of its nodes the root.');
  else if (shape.root === undefined) {
    const text = typeof root === "string" ? root : JSON.stringify(root);
    const advice = didYouMean(text, shape.nodes.keys(), "Give the id of the top node.");
    findings.refuse(["root"], `The "root" ${quote(text)} is not in "nodes".${advice}`);
  }
}

function checkLayout({ layout }: Document, findings: Findings): void {
  if (layout !== undefined && !isObject(layout))
    findings.warning(["layout"], '"layout" must be an object. It is ignored.');
  for (const [id, place] of Object.entries(objectOr(layout))) {
    if (isList(place) && Number.isFinite(place[0]) && Number.isFinite(place[1])) continue;
    findings.warning(["layout", id], `The "layout" of ${quote(id)} is not [x, y], so it is laid out automatically.`);
  }
}

/** Whether the graph is small enough to be checked further. */
export function checkGraphSize({ nodes }: Document, findings: Findings): boolean {
  const count = Object.keys(objectOr(nodes)).length;
  if (count <= LIMITS.graphNodes) return true;
  const limit = withCommas(LIMITS.graphNodes);
  findings.refuse(
    [],
    `The graph has ${withCommas(count)} nodes, over the limit of ${limit} nodes. Split it into subtrees.`,
  );
  return false;
}

export function checkGraph(
  document: Document,
  kind: DocumentKind,
  shape: GraphShape,
  types: ReadonlyMap<string, NodeType>,
  findings: Findings,
): void {
  if (document.nodes !== undefined && !isObject(document.nodes)) {
    findings.refuse(["nodes"], '"nodes" must be an object, with each node under its id.');
    return;
  }
  const fitting = [...types.values()].filter((type) => fitsGraph(type, kind.kind)).map(({ type }) => type);
  checkRoot(document, shape, findings);
  checkLayout(document, findings);
  checkDetachedCycles(shape, findings);
  for (const [id, stored] of Object.entries(objectOr(document.nodes)))
    checkForm(id, stored, nodeFields(kind), findings);
  for (const node of shape.nodes.values()) {
    const path = ["nodes", node.id];
    const type = types.get(node.type);
    checkWires(node, shape, findings);
    if (type) checkPlace(node, type, kind, shape, findings, types);
    if (type) checkAgainstType(node, type, shape, findings);
    else if (node.type !== "" || own(objectOr(own(objectOr(document.nodes), node.id)), "type") === "") {
      findings.refuse([...path, "type"], `Unknown node type ${quote(node.type)}.${didYouMean(node.type, fitting)}`);
    }
    const parent = shape.parents.get(node.id);
    if (parent === undefined && node.id !== shape.root && shape.root !== undefined) {
      findings.warning(path, `${quote(node.id)} is detached from the root, so it never runs. Wire it in or delete it.`);
    }
    if (shape.attached.get(node.id) === LIMITS.depth + 1) {
      findings.refuse(path, `The graph is over the limit of ${LIMITS.depth} levels deep. Flatten it.`);
    }
  }
}
