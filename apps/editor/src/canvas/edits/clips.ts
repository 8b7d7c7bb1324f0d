// A clip is a graph document that holds some branches, with the declarations that they use. Any graph's file is one.
import {
  type Declaration,
  type Document,
  expressionAt,
  FORMAT,
  isList,
  isObject,
  isRootOnly,
  type JsonObject,
  objectOr,
  own,
  quote,
  readDeclarations,
  readDocument,
  readNodes,
  readsKey,
  tokensOf,
  valueAt,
  walkFields,
} from "@rehearse/bt-core";
import { fitFault } from "../model/choices.ts";
import {
  branchesOf,
  childrenOf,
  fixedRootOf,
  type Graph,
  headsOf,
  kindNoun,
  kindOf,
  nodeOf,
  perChildNames,
  readGraph,
  roomIn,
  typeOf,
  wireTo,
} from "../model/graph.ts";
import { Draft, type Edit, type Refusal, unlessEmpty, withFields } from "./draft.ts";
import { rootFault, sizeFault } from "./node-edits.ts";
import { type Placement, place } from "./placement.ts";

const SECTIONS = ["parameters", "blackboard"] as const;

/** The keys and parameters that the nodes read or write, as their documents declare them. */
function declarationsUsed(graph: Graph, ids: ReadonlySet<string>, heads: readonly string[]): JsonObject {
  const { project, document, key } = graph;
  const { keys, parameters } = project.scopeOf(key);
  const used = { parameters: new Set<Declaration>(), blackboard: new Set<Declaration>() };
  const use = (reads: (name: string) => boolean): void => {
    const parameter = [...parameters.values()].find(({ name }) => reads(name));
    const declared = parameter ?? [...keys.values()].find(({ name }) => reads(name));
    if (declared) used[parameter ? "parameters" : "blackboard"].add(declared);
  };
  walkFields(document, project, (place) => {
    const { node, parent, path, field, value } = place;
    const isForHead = parent?.field.kind === "perChild" && heads.includes(String(path.at(-1)));
    if (!node || !(ids.has(node.id) || isForHead)) return;
    if (field.kind === "key") use((name) => name === value);
    for (const token of tokensOf(expressionAt(place) ?? "")) use((name) => readsKey(token, name));
  });
  const entries = SECTIONS.map((section) => {
    const stored = [...used[section]].map(({ name, document: from }) => [
      name,
      valueAt(project.documents.get(from), [section, name]),
    ]);
    return [section, unlessEmpty(Object.fromEntries(stored))];
  });
  return Object.fromEntries(entries);
}

/** The branches under `heads` as a document. With `slots`, it has what their parents' values for them use as well. */
export function documentOf(graph: Graph, heads: readonly string[], id: string, slots = false): Document {
  const ids = branchesOf(graph, heads).filter((each) => graph.shape.nodes.has(each));
  const nodes = Object.fromEntries(ids.map((each) => [each, valueAt(graph.document, ["nodes", each])]));
  const declarations = declarationsUsed(graph, new Set(ids), slots ? heads : []);
  return withFields({ format: FORMAT, kind: graph.document.kind, id, nodes }, declarations) as Document;
}

export function copyBranches(graph: Graph, ids: readonly string[]): Document {
  const heads = headsOf(graph, ids);
  const draft = new Draft(graph);
  const branches = heads.map((node) =>
    withFields({ node }, { values: unlessEmpty(draft.valuesFor(graph.above.get(node), node)) }),
  );
  return { ...documentOf(graph, heads, graph.document.id, true), branches };
}

export function readClip(graph: Graph, text: string): Document | Refusal {
  const { document } = readDocument("clipboard", text);
  if (!document || !Object.values(objectOr(document.nodes)).some(isObject)) {
    return "The clipboard holds no nodes. Copy some on a canvas, or copy the text of a graph's file.";
  }
  const { project } = graph;
  const { kind } = graph.document;
  const types = [...readNodes(document).values()].flatMap(({ type }) => project.nodeTypes.get(type) ?? []);
  const misfit = types.map((type) => fitFault(project, kind, type)).find(Boolean);
  if (misfit) return `${misfit} Nothing was pasted.`;
  // The steps of a sequence are the nodes of trees.
  if (document.kind === kind || [document.kind, kind].every((each) => each === "tree" || each === "commands"))
    return document;
  return `These nodes are from a ${quote(document.kind)} document, so they cannot go in a ${kindNoun(project, kind)}.`;
}

/** Adds the branch under new ids, without any wire that is at fault, and gives its head. It adds to `copies`. */
function graft(draft: Draft, clip: Graph, head: string, copies = new Map<string, string>()): string {
  const ids = branchesOf(clip, [head]).filter((id) => clip.shape.nodes.has(id));
  const stored = (id: string): JsonObject => objectOr(valueAt(clip.document, ["nodes", id]));
  const minted = new Map(ids.map((id) => [id, draft.add(stored(id))]));
  for (const [id, copy] of minted) {
    copies.set(id, copy);
    const children = childrenOf(clip, id).filter((child) => minted.has(child));
    draft.patch(copy, { children: children.length > 0 ? children.map((child) => minted.get(child) ?? "") : undefined });
    for (const name of perChildNames(typeOf(clip, id))) {
      const params = objectOr(draft.node(copy).params);
      const entries = children.map((child) => [minted.get(child), own(objectOr(own(params, name)), child)]);
      const values = unlessEmpty(withFields({}, Object.fromEntries(entries)));
      draft.patch(copy, { params: unlessEmpty(withFields(params, { [name]: values })) });
    }
  }
  return minted.get(head) as string;
}

/** A copy that names a node which was copied with it, as a transition does its state, names that node's copy. */
function relink(draft: Draft, clip: Graph, copies: ReadonlyMap<string, string>): void {
  for (const [id, copy] of copies) {
    for (const [name, { kind }] of Object.entries(typeOf(clip, id)?.params ?? {})) {
      const params = objectOr(draft.node(copy).params);
      const named = kind === "node" ? copies.get(String(own(params, name))) : undefined;
      if (named !== undefined) draft.patch(copy, { params: { ...params, [name]: named } });
    }
  }
}

/** Declares what the clip uses and the graph lacks. Gives a remark if a name is already there with another type. */
function declare(draft: Draft, clip: Document): string | undefined {
  const { project, key, document } = draft.graph;
  const { keys, parameters } = project.scopeOf(key);
  const clashes: string[] = [];
  for (const section of SECTIONS) {
    for (const { name, type } of readDeclarations(clip, section).values()) {
      const present = parameters.get(name) ?? keys.get(name);
      if (present && present.type !== type)
        clashes.push(`${quote(name)} has the type ${present.type} here, not ${type}.`);
      if (present) continue;
      const entries = objectOr(draft.fields[section] ?? document[section]);
      draft.fields = { ...draft.fields, [section]: { ...entries, [name]: valueAt(clip, [section, name]) } };
    }
  }
  return clashes.length > 0 ? `${clashes.join(" ")} Check the nodes that were pasted.` : undefined;
}

/** The branches follow one another from the placement on, and those for which there is no room stay detached. */
export function pasteClip(graph: Graph, document: Document, placement: Placement): Edit | Refusal {
  const clip = readGraph(graph.project, document);
  const fault = sizeFault(graph, clip.shape.nodes.size);
  if (fault) return fault;
  const listed = isList(document.branches) ? document.branches.map(objectOr) : [];
  const values = new Map(listed.map(({ node, values }) => [String(node), objectOr(values)]));
  const tops = new Set(clip.tops.filter((id) => clip.shape.nodes.has(id)));
  // A graph that has its fixed root takes only what is below another's.
  const isSpare = (type: string): boolean =>
    fixedRootOf(graph) !== undefined && isRootOnly(graph.project.nodeTypes.get(type), kindOf(graph));
  const heads = [...new Set([...values.keys(), ...tops])]
    .filter((id) => tops.has(id))
    .flatMap((id) => (isSpare(nodeOf(clip, id).type) ? childrenOf(clip, id) : [id]))
    .filter((id) => clip.shape.nodes.has(id));
  if (heads.length === 0) return "The clipboard holds only a root, and this graph has one.";
  const draft = new Draft(graph);
  const copies = new Map<string, string>();
  const selection = heads.map((head, count) => {
    const id = graft(draft, clip, head, copies);
    if (placement.at === "slot" && count < roomIn(graph, placement.slot.parent)) {
      draft.wire(placement.slot.parent, id, placement.slot.index + count, values.get(head));
    } else if (placement.at === "free" && count === 0) place(draft, id, placement);
    return id;
  });
  relink(draft, clip, copies);
  if (graph.shape.nodes.size === 0) draft.root = selection[0];
  return draft.finish({ selection, remark: declare(draft, document) });
}

/** Each copy follows its original, or is detached if the parent has no room. */
export function duplicate(graph: Graph, ids: readonly string[]): Edit | Refusal {
  const heads = headsOf(graph, ids).filter((id) => graph.shape.nodes.has(id));
  const draft = new Draft(graph);
  const copies = new Map<string, string>();
  const selection = heads.map((head) => {
    const id = graft(draft, graph, head, copies);
    const parent = wireTo(graph, head)?.parent;
    const children = parent === undefined ? [] : draft.childrenOf(parent);
    if (parent !== undefined && children.length < (typeOf(graph, parent)?.maxChildren ?? Infinity)) {
      draft.wire(parent, id, children.indexOf(head) + 1, draft.valuesFor(parent, head));
    }
    return id;
  });
  relink(draft, graph, copies);
  return (
    rootFault(graph, heads, "duplicated") ??
    sizeFault(graph, branchesOf(graph, heads).length) ??
    draft.finish({ selection })
  );
}
