import type { ValueType } from "../basics/values.ts";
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
  readonly fields: Fields;
  /** The field that names a document of the same kind, whose values this one takes unless it gives its own. */
  readonly inherits?: string;
}

/** Decides a node's colour and how many children it has. */
export type NodeFamily = "composite" | "decorator" | "condition" | "action" | "subtree";

export interface NodeType {
  readonly type: string;
  readonly family: NodeFamily;
  readonly title: string;
  /** The palette's heading. */
  readonly group: string;
  readonly help: string;
  /** A sentence in which `{name}` stands for a parameter's value. */
  readonly label: string;
  /** Other words by which the palette finds it. */
  readonly keywords: readonly string[];
  readonly params: Fields;
  readonly minChildren: number;
  /** Absent when there is no bound. */
  readonly maxChildren?: number;
  /** What each child is for, where its place decides that: "if", "then", "else". */
  readonly childRoles?: readonly string[];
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
