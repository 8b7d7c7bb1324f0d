import { type Document, type GraphNode, isExpression, readNodes } from "../documents/document.ts";
import { isList, isObject, type Json, type JsonObject, type JsonPath, own } from "../documents/json.ts";
import type { DocumentKind, NodeType } from "../nodes/manifest.ts";
import { field as build } from "./builders.ts";
import { type Field, type Fields, isOverLimit } from "./field.ts";
import { documentFields } from "./frames.ts";

/** One field of a document, with the value stored there, which may be absent or wrong. */
export interface FieldPlace {
  readonly field: Field;
  readonly value: Json | undefined;
  readonly path: JsonPath;
  /** The record or the parameters that the field stands in. */
  readonly siblings: JsonObject;
  readonly siblingFields: Fields;
  readonly parent: FieldPlace | undefined;
  readonly node: GraphNode | undefined;
  /** Whether numbers, text and the like may be expressions here, as they may in a node's own parameters. */
  readonly dynamic: boolean;
}

export interface Vocabulary {
  readonly kinds: ReadonlyMap<string, DocumentKind>;
  readonly nodeTypes: ReadonlyMap<string, NodeType>;
}

const ANY_VALUE = build.expression("any");

function descend(place: FieldPlace, visit: (place: FieldPlace) => void): void {
  visit(place);
  const { field, value, path } = place;
  const inner = (step: string | number, item: Field, stored: Json | undefined, dynamic: boolean): void =>
    descend({ ...place, parent: place, field: item, value: stored, path: [...path, step], dynamic }, visit);
  if (field.kind === "list" && isList(value) && !isOverLimit(field, value)) {
    for (const [index, item] of value.entries()) inner(index, field.item, item, false);
  }
  if (!isObject(value)) return;
  if (field.kind === "record") walkRecord(field.fields, value, { ...place, parent: place, dynamic: false }, visit);
  if (field.kind === "map" || field.kind === "perChild" || field.kind === "arguments") {
    const item = field.kind === "arguments" ? ANY_VALUE : field.item;
    for (const [name, stored] of Object.entries(value)) inner(name, item, stored, field.kind !== "map");
  }
}

function walkRecord(
  fields: Fields,
  siblings: JsonObject,
  around: Pick<FieldPlace, "path" | "parent" | "node" | "dynamic">,
  visit: (place: FieldPlace) => void,
): void {
  const { parent, node, dynamic } = around;
  for (const [name, field] of Object.entries(fields)) {
    const path = [...around.path, name];
    descend({ field, value: own(siblings, name), path, siblings, siblingFields: fields, parent, node, dynamic }, visit);
  }
}

/** Visits every declared field of a document and of its nodes' parameters, outer fields first. */
export function walkFields(document: Document, vocabulary: Vocabulary, visit: (place: FieldPlace) => void): void {
  const kind = vocabulary.kinds.get(document.kind);
  walkRecord(documentFields(kind), document, { path: [], parent: undefined, node: undefined, dynamic: false }, visit);
  if (!kind?.graph) return;
  for (const node of readNodes(document).values()) {
    const params = vocabulary.nodeTypes.get(node.type)?.params ?? {};
    walkRecord(
      params,
      node.params,
      { path: ["nodes", node.id, "params"], parent: undefined, node, dynamic: true },
      visit,
    );
  }
}

const CONTAINERS: readonly Field["kind"][] = ["record", "map", "perChild", "arguments", "overrides", "declarations"];

/** The source of the expression stored at a place, if there is one. */
export function expressionAt({ field, value }: FieldPlace): string | undefined {
  return isExpression(value) && !CONTAINERS.includes(field.kind) ? value.expr : undefined;
}
