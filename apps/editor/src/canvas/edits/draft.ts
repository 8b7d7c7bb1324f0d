import { type Document, isList, type Json, type JsonObject, objectOr, own, type Spot } from "@rehearse/bt-core";
import { mintNodeId } from "../../documents/node-ids.ts";
import { branchesOf, type Graph, kindOf, perChildNames, readGraph, storedSpot } from "../model/graph.ts";
import { isAutomatic, placeNodes, spotOf } from "../model/layout.ts";
import { ownLayoutOf } from "../model/own-layouts.ts";

/** The outcome of an edit, which is one undo step. */
export interface Edit {
  readonly document: Document;
  /** A new document that the edit also makes. */
  readonly created?: Document;
  readonly selection?: readonly string[];
  /** What the designer should be told about it. */
  readonly remark?: string;
}

/** Why an edit cannot be made, as a sentence for the designer. */
export type Refusal = string;

/** The object with some fields changed, and without those that are undefined. */
export function withFields(object: JsonObject, fields: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries({ ...object, ...fields }).filter(([, value]) => value !== undefined));
}

export function unlessEmpty(object: JsonObject): JsonObject | undefined {
  return Object.keys(object).length > 0 ? object : undefined;
}

/**
 * A graph that is being changed. It keeps what every edit must: values for a child go with the child, a graph with
 * nodes has a root, and all that the edit does not touch is shared with the document before it.
 */
export class Draft {
  root: Json | undefined;
  /** Changes to the document's other fields. */
  fields: JsonObject = {};
  private readonly nodes: Map<string, Json | undefined>;
  private readonly layout: Map<string, Json | undefined>;
  /** The nodes for which a place must be made. */
  private readonly loose = new Set<string>();
  private pinned: boolean;

  constructor(readonly graph: Graph) {
    this.root = graph.document.root;
    this.nodes = new Map(Object.entries(objectOr(graph.document.nodes)));
    this.layout = new Map(Object.entries(objectOr(graph.document.layout)));
    this.pinned = !ownLayoutOf(graph) && !isAutomatic(graph);
  }

  get isPinned(): boolean {
    return this.pinned;
  }

  node(id: string): JsonObject {
    return objectOr(this.nodes.get(id));
  }

  patch(id: string, fields: JsonObject): void {
    this.nodes.set(id, withFields(this.node(id), fields));
  }

  /** Adds a node, wired to nothing, under a new id. */
  add(node: JsonObject): string {
    const id = mintNodeId(String(node.type ?? ""), (each) => this.nodes.has(each) || this.graph.nodes.has(each));
    this.nodes.set(id, node);
    this.loose.add(id);
    return id;
  }

  remove(ids: readonly string[]): void {
    for (const id of ids) {
      this.nodes.delete(id);
      this.layout.delete(id);
    }
    this.unwire(ids);
  }

  childrenOf(id: string): string[] {
    const { children } = this.node(id);
    return isList(children) ? children.filter((child) => typeof child === "string") : [];
  }

  private perChildNames(id: string): string[] {
    return perChildNames(this.graph.project.nodeTypes.get(String(this.node(id).type)));
  }

  /** What a parent holds for one child, such as its score, by the name of the parameter. */
  valuesFor(parent: string | undefined, child: string): JsonObject {
    if (parent === undefined) return {};
    const params = objectOr(this.node(parent).params);
    const entries = this.perChildNames(parent).map((name) => [name, own(objectOr(own(params, name)), child)]);
    return withFields({}, Object.fromEntries(entries));
  }

  private setValuesFor(parent: string, child: string, values: JsonObject): void {
    for (const name of this.perChildNames(parent)) {
      const params = objectOr(this.node(parent).params);
      const entries = withFields(objectOr(own(params, name)), { [child]: own(values, name) });
      this.patch(parent, { params: unlessEmpty(withFields(params, { [name]: unlessEmpty(entries) })) });
    }
  }

  setChildren(parent: string, children: readonly string[]): void {
    const kept = new Set(children);
    for (const child of this.childrenOf(parent)) if (!kept.has(child)) this.setValuesFor(parent, child, {});
    this.patch(parent, { children: children.length > 0 ? children : undefined });
  }

  /** Cuts every wire that leads to these nodes. */
  unwire(ids: readonly string[]): void {
    const cut = new Set(ids);
    for (const parent of this.nodes.keys()) {
      const children = this.childrenOf(parent);
      const kept = children.filter((child) => !cut.has(child));
      if (kept.length < children.length) this.setChildren(parent, kept);
    }
  }

  wire(parent: string, child: string, index = Infinity, values: JsonObject = {}): void {
    this.setChildren(parent, this.childrenOf(parent).toSpliced(index, 0, child));
    this.setValuesFor(parent, child, values);
  }

  /** Gives a node's place in the graph to another, which must be wired to nothing. */
  succeed(id: string, heir: string): void {
    const parent = this.graph.above.get(id);
    if (this.root === id) this.root = heir;
    if (parent === undefined) return;
    this.wire(parent, heir, this.childrenOf(parent).indexOf(id), this.valuesFor(parent, id));
    this.setChildren(
      parent,
      this.childrenOf(parent).filter((child) => child !== id),
    );
  }

  /** Stores the place of everything in sight, which ends automatic layout. */
  pin(): void {
    for (const id of this.graph.nodes.keys()) {
      const [spot, stored] = [spotOf(this.graph, id), storedSpot(this.graph, id)];
      if (spot && (spot.x !== stored?.x || spot.y !== stored.y) && this.nodes.has(id)) this.put(id, spot);
    }
    this.pinned = true;
  }

  put(id: string, { x, y }: Spot): void {
    // Adding zero turns -0 into 0.
    this.layout.set(id, [Math.round(x) + 0, Math.round(y) + 0]);
  }

  shift(ids: readonly string[], by: Spot): void {
    for (const id of ids) {
      const from = spotOf(this.graph, id);
      if (from && this.nodes.has(id)) this.put(id, { x: from.x + by.x, y: from.y + by.y });
    }
  }

  /** Forgets where the nodes were, so that they are placed by their new parents. */
  loosen(ids: readonly string[]): void {
    for (const id of ids) {
      this.layout.delete(id);
      this.loose.add(id);
    }
  }

  private build(): Document {
    const { document } = this.graph;
    const layout = unlessEmpty(Object.fromEntries(this.layout));
    const nodes = Object.fromEntries(this.nodes);
    return withFields(document, { ...this.fields, root: this.root, nodes, layout }) as Document;
  }

  /** The graph as it stands now. */
  read(): Graph {
    return readGraph(this.graph.project, this.build(), this.graph.folded);
  }

  private makeRoom(): void {
    const graph = this.read();
    for (const [id, box] of placeNodes(graph, this.loose)) {
      const stored = storedSpot(graph, id);
      if (stored ? stored.x === box.x && stored.y === box.y : !this.loose.has(id)) continue;
      this.put(id, box);
      if (!stored || !graph.folded.has(id)) continue;
      for (const hidden of branchesOf(graph, [id]).slice(1)) {
        const spot = storedSpot(graph, hidden);
        if (spot) this.put(hidden, { x: spot.x + box.x - stored.x, y: spot.y + box.y - stored.y });
      }
    }
  }

  /** The first nodes of an empty graph get the root that its kind prescribes. */
  private supplyRoot(): void {
    const { root: first, graph } = this;
    const type = kindOf(graph)?.rootType;
    if (type === undefined || graph.shape.nodes.size > 0 || typeof first !== "string") return;
    if (this.node(first).type === type) return;
    this.root = this.add({ type });
    this.wire(this.root, first);
  }

  finish(outcome: Omit<Edit, "document"> = {}): Edit {
    if (typeof this.root !== "string" || !this.nodes.has(this.root)) {
      const { tops, shape } = this.read();
      this.root = tops.find((id) => shape.nodes.has(id));
    }
    this.supplyRoot();
    if (this.pinned && this.loose.size > 0) this.makeRoom();
    return { ...outcome, document: this.build() };
  }
}
