import type { ValueType } from "../basics/values.ts";
import type { JsonObject } from "../documents/json.ts";
import type { Fields } from "../fields/field.ts";

/** All that an editor needs to know of a game, as plain JSON. */
export interface Manifest {
  readonly kinds: readonly DocumentKind[];
  readonly nodes: readonly NodeType[];
  readonly functions: readonly FunctionType[];
}

export interface DocumentKind {
  readonly kind: string;
  readonly title: string;
  readonly help: string;
  /** A graph also has `root`, `nodes` and `layout`. */
  readonly graph?: boolean;
  /** Such a graph only describes something to the node that calls it, so no agent can run it by itself. */
  readonly calledOnly?: boolean;
  /** The type of the root of every graph of this kind, which can stand nowhere else, unless a node type is another `root`. */
  readonly rootType?: string;
  /** Its leaves all act at once, so each has a colour of its own, and a node can be muted or played solo. */
  readonly mixes?: boolean;
  readonly fields: Fields;
  /** The field that names a document of the same kind, whose values this one takes unless it gives its own. */
  readonly inherits?: string;
  readonly variants?: readonly DocumentVariant[];
}

/** What a designer thinks of as a kind of its own, though it is a document that has a certain field: an item is an actor. */
export interface DocumentVariant {
  readonly field: string;
  readonly title: string;
  /** What a new one starts with. */
  readonly content: JsonObject;
}

/** Decides a node's colour and how many children it has. */
export type NodeFamily = "composite" | "decorator" | "condition" | "action" | "subtree";

export interface NodeType {
  readonly type: string;
  readonly family: NodeFamily;
  /** The kind of graph in which it can stand, or "graph" for any. */
  readonly usedIn: string;
  /** It can be the root of its kind of graph in place of the usual one, and stand nowhere else. */
  readonly root?: true;
  readonly title: string;
  /** The palette's heading. */
  readonly group: string;
  readonly help: string;
  /** A sentence in which `{name}` stands for a parameter's value. */
  readonly label: string;
  /** Other words by which the palette finds it. */
  readonly keywords: readonly string[];
  /** Events that the game sends because of it. */
  readonly events?: readonly string[];
  readonly params: Fields;
  readonly minChildren: number;
  /** Absent when there is no bound. */
  readonly maxChildren?: number;
  /** What each child is for, where its place decides that: "if", "then", "else". */
  readonly childRoles?: readonly string[];
  /** The keys of the documents that declare it, if it has no code. */
  readonly declaredIn?: readonly string[];
}

export interface FunctionParameter {
  readonly name: string;
  readonly type: ValueType;
  /** The text is the id of a document of this kind, so it is checked, completed and renamed. */
  readonly document?: string;
  /** The text is completed from the text fields of this vocabulary. */
  readonly vocabulary?: string;
  /** The entity may be none. Otherwise none fails the node. */
  readonly allowNone?: boolean;
}

/** A function of expressions. One whose only parameter is an entity also reads as a property: `self.health`. */
export interface FunctionType {
  readonly name: string;
  readonly help: string;
  readonly params: readonly FunctionParameter[];
  readonly returns: ValueType;
}

/** The nodes of trees also serve in states and as commands. */
export function fitsGraph({ usedIn }: NodeType, kind: string): boolean {
  return usedIn === kind || usedIn === "graph" || (usedIn === "tree" && (kind === "machine" || kind === "commands"));
}

export function isRootOnly(type: NodeType | undefined, kind: DocumentKind | undefined): boolean {
  return type !== undefined && (type.root === true || type.type === kind?.rootType);
}

/** How a node of the subtree family runs another graph: its kind, and the parameters that name it and give it values. */
export interface CallFields {
  readonly kind: string;
  readonly target: string;
  readonly args: string | undefined;
}

export function callFieldsOf({ family, params }: NodeType): CallFields | undefined {
  const fields = family === "subtree" ? Object.entries(params) : [];
  const args = fields.find(([, field]) => field.kind === "arguments")?.[0];
  for (const [target, field] of fields)
    if (field.kind === "document" && field.joins) return { kind: field.of, target, args };
  return undefined;
}
