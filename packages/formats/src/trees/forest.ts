// Gathers the trees of one import, whatever tool they come from, and makes documents of them.

import {
  type Diagnostic,
  type Document,
  FORMAT,
  folded,
  freeName,
  isList,
  isObject,
  type Json,
  type JsonObject,
  LIMITS,
  nameFault,
  quote,
  withCommas,
} from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { fitForFile, type Imported, ImportRefusal, stemOf } from "../source.ts";
import { Declarations, type Model } from "./declarations.ts";

/** What a node becomes. */
export interface Meaning {
  readonly type: string;
  readonly params?: JsonObject;
  /** How it differs from its source, a sentence each. They go into its note, and into the warnings. */
  readonly losses?: readonly string[];
}

export interface NodeDraft extends Meaning {
  readonly name?: string;
  readonly note?: string;
  readonly disabled?: boolean;
  readonly children: readonly string[];
  readonly line?: number;
  readonly place?: readonly [number, number];
}

/** A value as a parameter can hold it. */
export function plainValue(value: Json): Json {
  return isList(value) || isObject(value) || value === null ? JSON.stringify(value) : value;
}

export function kept(name: string, value: Json | undefined): string {
  return `${name}=${JSON.stringify(value)} has no equivalent. It is kept here, and has no effect.`;
}

export class TreeDraft {
  root: string | undefined;
  name: string | undefined;
  readonly notes: string[] = [];
  /** Values that its callers give. */
  readonly parameters = new Set<string>();
  readonly keys = new Set<string>();
  private readonly nodes = new Map<string, NodeDraft>();
  private minted = 0;

  constructor(
    readonly id: string,
    readonly file: string,
    private readonly forest: Forest,
  ) {}

  /** Throws if the tree grows beyond a limit. */
  mint(type: string, depth: number): string {
    if (depth > LIMITS.depth)
      throw new ImportRefusal(
        this.file,
        `The tree ${quote(this.id)} is over the limit of ${LIMITS.depth} levels deep.`,
      );
    if (this.minted >= LIMITS.graphNodes)
      throw new ImportRefusal(
        this.file,
        `The tree ${quote(this.id)} is over the limit of ${withCommas(LIMITS.graphNodes)} nodes.`,
      );
    return `${type.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 24)}-${++this.minted}`;
  }

  /** Reads a key or a parameter. Undefined if no expression can have that name. */
  reading(name: string): JsonObject | undefined {
    if (nameFault(name) !== undefined) return undefined;
    if (!this.parameters.has(name)) this.keys.add(name);
    return { expr: name };
  }

  add(id: string, node: NodeDraft): string {
    this.nodes.set(id, node);
    for (const loss of node.losses ?? [])
      this.forest.warn(this.file, `In ${quote(this.id)}, ${quote(node.name ?? node.type)}: ${loss}`, node.line, id);
    return id;
  }

  /** Something about the tree as a whole that has no equivalent. */
  lose(loss: string): void {
    this.notes.push(loss);
    this.forest.warn(this.file, `In ${quote(this.id)}: ${loss}`);
  }

  get document(): Document {
    const declared = (names: ReadonlySet<string>): JsonObject =>
      Object.fromEntries(Array.from(names, (name) => [name, { type: "text" }]));
    const some = <T extends object>(value: T | undefined): T | undefined =>
      Object.keys(value ?? {}).length > 0 ? value : undefined;
    const nodes = Array.from(this.nodes, ([id, { type, name, note, losses = [], disabled, params, children }]) => [
      id,
      {
        type,
        name: name || undefined,
        note: [note, ...losses].filter(Boolean).join("\n") || undefined,
        disabled: disabled || undefined,
        params: some(params),
        children: some(children),
      },
    ]);
    return {
      format: FORMAT,
      kind: "tree",
      id: this.id,
      name: this.name,
      note: this.notes.join("\n") || undefined,
      parameters: some(declared(this.parameters)),
      blackboard: some(declared(this.keys)),
      root: this.root,
      nodes: Object.fromEntries(nodes),
      layout: some(Object.fromEntries([...this.nodes].flatMap(([id, { place }]) => (place ? [[id, place]] : [])))),
    };
  }
}

export class Forest {
  private readonly trees = new Map<string, TreeDraft>();
  private readonly declarations = new Declarations();
  private readonly diagnostics: Diagnostic[] = [];

  constructor(readonly path: string) {}

  warn(file: string, message: string, line?: number, node?: string): void {
    this.diagnostics.push({ severity: "warning", file, message, line, node });
  }

  /** A new tree, under the wanted id if a file can have it. */
  plant(wanted: string, file: string): TreeDraft {
    const id = freeName(fitForFile(wanted), (each) => this.trees.has(folded(each)));
    const tree = new TreeDraft(id, file, this);
    if (id !== wanted) {
      tree.name = wanted;
      this.warn(
        file,
        `The tree ${quote(wanted)} has the id ${quote(id)} here, since its own is taken or cannot name a file.`,
      );
    }
    this.trees.set(folded(id), tree);
    return tree;
  }

  /** A foreign type must not pass for one of ours that has its name. */
  private typeFor(name: string): string {
    return gameRegistry.nodes.has(name) ? `${name}Imported` : name;
  }

  describe(name: string, model: Model): void {
    this.declarations.describe(this.typeFor(name), model);
  }

  /** The meaning of a node that has no equivalent. */
  declare(name: string, params: JsonObject, childCount: number, ...losses: string[]): Meaning {
    const type = this.typeFor(name);
    this.declarations.use(type, params, childCount);
    const renamed = `Its type is ${quote(type)} here, since Rehearse has another ${quote(name)}.`;
    return { type, params, losses: type === name ? losses : [...losses, renamed] };
  }

  finish(format: string): Imported {
    const { types } = this.declarations;
    const nodes = { format: FORMAT, kind: "nodes", id: fitForFile(stemOf(this.path)), types };
    const documents = [
      ...Array.from(this.trees.values(), ({ document }) => document),
      ...(Object.keys(types).length > 0 ? [nodes] : []),
    ];
    if (documents.length === 0) throw new ImportRefusal(this.path, "It has no trees and no node types.");
    // Leaves out whatever is undefined.
    return { format, documents: JSON.parse(JSON.stringify(documents)), diagnostics: this.diagnostics };
  }
}
