// Says in words what has changed between two versions of a document. Layout is no change.

import { type Named, type Phrase, phrase } from "../basics/phrase.ts";
import { type Document, type GraphNode, isExpression, readNodes } from "../documents/document.ts";
import {
  isList,
  isObject,
  type Json,
  type JsonObject,
  type JsonPath,
  objectOr,
  own,
  sameJson,
} from "../documents/json.ts";
import { defaultOf } from "../fields/defaults.ts";
import type { Field } from "../fields/field.ts";
import { documentFields, NODE_FIELDS } from "../fields/frames.ts";
import { nodeLabel } from "../fields/label.ts";
import { align, isOneValue } from "./align.ts";
import { fieldIn, type Versions } from "./places.ts";

export interface Difference {
  readonly kind: "added" | "removed" | "moved" | "changed";
  readonly words: Phrase;
  /** In the later version, unless it is of something removed. */
  readonly path: JsonPath;
  readonly node?: string;
  /** Before and after, where one value took the place of another. */
  readonly values?: readonly [Json | undefined, Json | undefined];
}

type Vocabulary = Versions["project"];
/** A difference within a value, with the steps that lead to it. */
type Found = Omit<Difference, "node">;

const LONGEST_VALUE = 100;

function valueInWords(value: Json | undefined): string {
  if (value === undefined) return "nothing";
  const isPlain = isExpression(value) && Object.keys(value).length === 1;
  const isPoint = isList(value) && value.length > 0 && value.every((item) => typeof item === "number");
  const text = isPlain ? `\`${value.expr}\`` : isPoint ? `(${value.join(", ")})` : JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function keysOf(...objects: JsonObject[]): string[] {
  return [...new Set(objects.flatMap(Object.keys))];
}

function itemName(list: Phrase, item: Json | undefined, index: number): Phrase {
  const name = objectOr(item).name;
  return typeof name === "string" && name !== "" ? phrase`${list} ${{ name }}` : [...list, ` ${index + 1}`];
}

function* inList(
  name: Phrase,
  field: Field | undefined,
  before: readonly Json[],
  after: readonly Json[],
  path: JsonPath,
): Generator<Found> {
  const origins = align(before, after);
  const gone = new Set(before.keys());
  for (const origin of origins) gone.delete(origin);
  for (const [index, item] of after.entries()) {
    const origin = origins[index] as number;
    const [subject, at] = [itemName(name, item, index), [...path, index]];
    const from = origin < 0 ? [...gone].find((old) => sameJson(before[old], item)) : undefined;
    if (origin >= 0) yield* inValue(subject, fieldIn(field, ""), before[origin], item, at);
    else if (from === undefined)
      yield { kind: "added", words: phrase`${subject} added: ${valueInWords(item)}`, path: at };
    else if (gone.delete(from))
      yield {
        kind: "moved",
        words: phrase`${itemName(name, item, from)} moved to place ${String(index + 1)}`,
        path: at,
      };
  }
  for (const old of gone) {
    const words = phrase`${itemName(name, before[old], old)} removed: ${valueInWords(before[old])}`;
    yield { kind: "removed", words, path: [...path, old] };
  }
}

/** `names` gives what an entry is called, where that is not its key. */
function* inValue(
  name: Phrase,
  field: Field | undefined,
  before: Json | undefined,
  after: Json | undefined,
  path: JsonPath,
  names?: (key: string) => Named | string,
): Generator<Found> {
  if (sameJson(before, after)) return;
  const both = [before, after].filter((value) => value !== undefined);
  // An entry that has no field of its own, such as a key of a blackboard, comes and goes as a whole.
  const opens = both.length === 2 || field !== undefined;
  if (opens && both.every((value) => isObject(value) && !isExpression(value))) {
    const [old, now] = [objectOr(before), objectOr(after)];
    for (const key of keysOf(old, now)) {
      const step = field?.kind === "perChild" && names ? names(key) : key;
      yield* inValue(
        name.length > 0 ? phrase`${name} › ${step}` : [step],
        fieldIn(field, key),
        own(old, key),
        own(now, key),
        [...path, key],
        names,
      );
    }
  } else if (both.every((value) => isList(value) && !isOneValue(value)) && field?.kind !== "point") {
    yield* inList(name, field, isList(before) ? before : [], isList(after) ? after : [], path);
  } else if (both.length === 1 && !field) {
    const kind = before === undefined ? "added" : "removed";
    yield { kind, words: phrase`${name} ${kind}: ${valueInWords(both[0])}`, path };
  } else {
    const spelt = (value: Json | undefined): string => {
      const standard = value === undefined && field && !field.required ? defaultOf(field) : undefined;
      return standard === undefined || standard === "" ? valueInWords(value) : `${valueInWords(standard)} (default)`;
    };
    yield {
      kind: "changed",
      words: phrase`${name} ${spelt(before)} -> ${spelt(after)}`,
      path,
      values: [before, after],
    };
  }
}

function parentsIn(nodes: ReadonlyMap<string, GraphNode>): Map<string, GraphNode> {
  return new Map([...nodes.values()].flatMap((node) => node.children.map((child) => [child, node] as const)));
}

function* inGraph(vocabulary: Vocabulary, before: Document, after: Document): Generator<Difference> {
  const [olds, news] = [readNodes(before), readNodes(after)];
  const [oldParents, parents] = [parentsIn(olds), parentsIn(news)];
  const named = (id: string): Named => {
    const node = news.get(id) ?? olds.get(id);
    return { name: node ? nodeLabel(node, vocabulary.nodeTypes.get(node.type)) : id };
  };
  /** A node whose parameters have changed goes by its type, since its sentence would tell only one side. */
  const titled = ({ name, type }: GraphNode): Named => ({
    name: name ?? vocabulary.nodeTypes.get(type)?.title ?? type,
  });
  const kept = new Map<string, Set<string | undefined>>();
  const keptPlace = (parent: GraphNode, id: string): boolean => {
    const old = olds.get(parent.id)?.children ?? [];
    const staying =
      kept.get(parent.id) ?? new Set(align(parent.children, old).map((origin) => parent.children[origin]));
    kept.set(parent.id, staying);
    return staying.has(id);
  };
  const whereIs = (id: string, parent: GraphNode | undefined, isNewParent: boolean): Phrase => {
    if (!parent) return [after.root === id ? "to the root" : "out of the graph"];
    const at = parent.children.indexOf(id);
    const [next, previous] = [parent.children[at + 1], parent.children[at - 1]];
    const beside =
      next !== undefined
        ? phrase`before ${named(next)}`
        : previous !== undefined
          ? phrase`after ${named(previous)}`
          : [];
    if (!isNewParent && beside.length > 0) return beside;
    return beside.length > 0 ? phrase`under ${named(parent.id)}, ${beside}` : phrase`under ${named(parent.id)}`;
  };
  for (const [id, node] of news) {
    const [old, parent] = [olds.get(id), parents.get(id)];
    const about = { node: id, path: ["nodes", id] };
    const isNewParent = parent?.id !== oldParents.get(id)?.id || (before.root === id) !== (after.root === id);
    if (!old) {
      const where = parent ? whereIs(id, parent, true) : [after.root === id ? "as the root" : "without a parent"];
      yield { ...about, kind: "added", words: phrase`${named(id)} added ${where}` };
      continue;
    }
    if (isNewParent || (parent && !keptPlace(parent, id)))
      yield { ...about, kind: "moved", words: phrase`${named(id)} moved ${whereIs(id, parent, isNewParent)}` };
    const [was, is] = [before, after].map((document) => objectOr(own(objectOr(document.nodes), id))) as [
      JsonObject,
      JsonObject,
    ];
    const params: Field = { kind: "record", fields: vocabulary.nodeTypes.get(node.type)?.params ?? {} };
    const frame = (stored: JsonObject): JsonObject => ({ ...stored, params: undefined, children: undefined });
    const found = [
      ...inValue([], { kind: "record", fields: NODE_FIELDS }, frame(was), frame(is), about.path),
      ...inValue([], params, was.params, is.params, [...about.path, "params"], named),
    ];
    for (const { words, ...rest } of found)
      yield { ...rest, kind: "changed", node: id, words: phrase`${titled(node)}: ${words}` };
  }
  for (const id of [...olds.keys()].filter((each) => !news.has(each))) {
    const parent = oldParents.get(id);
    const words = parent ? phrase`${named(id)} removed from ${named(parent.id)}` : phrase`${named(id)} removed`;
    yield { kind: "removed", node: id, path: ["nodes", id], words };
  }
}

/** Undefined is a document that does not exist. */
export function diffDocuments(
  vocabulary: Vocabulary,
  before: Document | undefined,
  after: Document | undefined,
): Difference[] {
  const either = after ?? before;
  if (!either) return [];
  if (!before || !after) {
    const kind = after ? "added" : "removed";
    return [
      { kind, path: [], words: phrase`The ${either.kind} ${{ name: either.id }} is ${after ? "new" : "deleted"}` },
    ];
  }
  const kind = vocabulary.kinds.get(after.kind);
  const outside = (document: Document): JsonObject =>
    kind?.graph ? { ...document, root: undefined, nodes: undefined, layout: undefined } : document;
  return [
    ...inValue([], { kind: "record", fields: documentFields(kind) }, outside(before), outside(after), []),
    ...(kind?.graph ? inGraph(vocabulary, before, after) : []),
  ];
}
