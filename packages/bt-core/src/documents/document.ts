import { isValueType, type ValueType } from "../basics/values.ts";
import { isList, isObject, type Json, type JsonObject, objectOr, own } from "./json.ts";
import { LIMITS } from "./limits.ts";

/** Immutable JSON with a sound envelope. Everything beyond the envelope may be wrong until it has been checked. */
export interface Document extends JsonObject {
  readonly format: number;
  readonly kind: string;
  readonly id: string;
}

/** `kind:id`, which names a document within a project. */
export type DocumentKey = string;

export function documentKey(document: { readonly kind: string; readonly id: string }): DocumentKey {
  return `${document.kind}:${document.id}`;
}

export function splitKey(key: DocumentKey): { kind: string; id: string } {
  const colon = key.indexOf(":");
  return { kind: key.slice(0, colon), id: key.slice(colon + 1) };
}

export function fileNameOf(document: { readonly kind: string; readonly id: string }): string {
  return `${document.id}.${document.kind}.json`;
}

export function isExpression(value: unknown): value is { readonly expr: string } {
  return isObject(value) && typeof value.expr === "string";
}

/** A node as far as it can be read, whatever is wrong with the rest of it. */
export interface GraphNode {
  readonly id: string;
  readonly type: string;
  readonly name: string | undefined;
  readonly disabled: boolean;
  readonly mute: boolean;
  readonly solo: boolean;
  readonly params: JsonObject;
  readonly children: readonly string[];
}

export function readNode(document: Document, id: string): GraphNode | undefined {
  const node = own(objectOr(document.nodes), id);
  if (!isObject(node)) return undefined;
  return {
    id,
    type: typeof node.type === "string" ? node.type : "",
    name: typeof node.name === "string" && node.name !== "" ? node.name : undefined,
    disabled: node.disabled === true,
    mute: node.mute === true,
    solo: node.solo === true,
    params: objectOr(node.params),
    children: isList(node.children) ? node.children.filter((child) => typeof child === "string") : [],
  };
}

/** A graph over the limit gives no nodes, so nothing spends time on it. The check refuses it by name. */
export function readNodes(document: Document): Map<string, GraphNode> {
  const nodes = new Map<string, GraphNode>();
  const ids = Object.keys(objectOr(document.nodes));
  for (const id of ids.length > LIMITS.graphNodes ? [] : ids) {
    const node = readNode(document, id);
    if (node) nodes.set(id, node);
  }
  return nodes;
}

/** A blackboard key, or a parameter of a subtree. */
export interface Declaration {
  readonly name: string;
  readonly type: ValueType;
  readonly default: Json | undefined;
  readonly help: string | undefined;
  readonly document: DocumentKey;
}

export type Declarations = ReadonlyMap<string, Declaration>;

export function readDeclarations(document: Document, section: "blackboard" | "parameters"): Declarations {
  const declarations = new Map<string, Declaration>();
  for (const [name, entry] of Object.entries(objectOr(document[section]))) {
    if (!isObject(entry) || !isValueType(entry.type)) continue;
    const help = typeof entry.help === "string" ? entry.help : undefined;
    declarations.set(name, { name, type: entry.type, default: entry.default, help, document: documentKey(document) });
  }
  return declarations;
}

/** Who shares a key's value, which its name says: `team.alarm`, `world.score`, or a bare name for one agent. */
export function ownerOfKey(name: string): "agent" | "team" | "world" {
  if (name.startsWith("team.")) return "team";
  return name.startsWith("world.") ? "world" : "agent";
}
