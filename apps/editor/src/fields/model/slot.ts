import {
  field as build,
  type Document,
  type DocumentKey,
  defaultOf,
  documentFields,
  type Field,
  type Fields,
  type GraphNode,
  isList,
  isObject,
  type Json,
  type JsonObject,
  type JsonPath,
  NODE_FIELDS,
  objectOr,
  type Problem,
  type Project,
  reachable,
  sameJson,
  splitKey,
  titleOf,
  valueAt,
  withValueAt,
} from "@rehearse/bt-core";
import { variedDefault } from "@rehearse/gameplay";
import { commit } from "../../state/history.ts";
import { currentProject } from "../../state/project-store.ts";

/** The document that is being edited. */
export interface Form {
  readonly project: Project;
  readonly key: DocumentKey;
  readonly problems: readonly Problem[];
}

/** From what is stored when the edit is made, which may be newer than what was drawn. Undefined is an absent value. */
type Change = (stored: Json | undefined) => Json | undefined;

/** One value of a document, with all that a control needs to show it and to change it. */
export interface Slot {
  readonly form: Form;
  readonly field: Field;
  readonly label: string;
  /** With several nodes selected, the path and the value are the first one's. */
  readonly path: JsonPath;
  readonly value: Json | undefined;
  /** What each selected node stores here. */
  readonly values: readonly (Json | undefined)[];
  /** What holds while nothing is stored: an inherited value, or else the default. */
  readonly fallback: Json | undefined;
  /** The bases that give a value here, nearest first. */
  readonly bases: readonly { readonly key: DocumentKey; readonly value: Json }[];
  /** Whether entries are inherited one by one. Otherwise the first edit inside copies the whole fallback. */
  readonly merges: boolean;
  /** An item of a list or a map, which is removed rather than reset. */
  readonly isItem: boolean;
  /** Whether an expression may stand in for a number, a text and the like. */
  readonly dynamic: boolean;
  readonly parent: Slot | undefined;
  readonly node: GraphNode | undefined;
  readonly update: (change: Change, label: string, gesture: unknown) => void;
}

function rootSlot(form: Form, fields: Fields, paths: readonly JsonPath[]): Slot {
  const values = paths.map((path) => valueAt(form.project.documents.get(form.key), path));
  return {
    form,
    field: build.record(fields),
    label: "",
    path: paths[0] ?? [],
    value: values[0],
    values,
    fallback: undefined,
    bases: [],
    merges: true,
    isItem: true,
    dynamic: false,
    parent: undefined,
    node: undefined,
    update(change, label, gesture) {
      const document = currentProject().documents.get(form.key);
      // A field hands in its text as it leaves the screen, which must not bring back a node that was deleted.
      const present = paths.filter((path) => isObject(valueAt(document, path)));
      const edited = present.reduce<Json | undefined>(
        (whole, path) => withValueAt(whole, path, change(valueAt(whole, path)) ?? {}),
        document,
      );
      if (edited) commit(label, new Map([[form.key, edited as Document]]), { gesture });
    },
  };
}

export function documentSlot(form: Form): Slot {
  const { project, key } = form;
  const kind = project.kinds.get(splitKey(key).kind);
  const inheritable = (document: JsonObject | undefined): JsonObject =>
    Object.fromEntries(
      Object.entries(document ?? {}).filter(
        ([name]) => Object.hasOwn(kind?.fields ?? {}, name) && name !== kind?.inherits,
      ),
    );
  const line = [...reachable([key], (heir) => [project.baseOf(heir)])].slice(1);
  return {
    ...rootSlot(form, documentFields(kind), [[]]),
    fallback: line[0] === undefined ? undefined : inheritable(project.inherited(line[0])),
    bases: line.map((base) => ({ key: base, value: inheritable(project.documents.get(base)) })),
  };
}

/** Edits the nodes together. */
export function nodesSlot(form: Form, nodes: readonly GraphNode[]): Slot {
  const paths = nodes.map(({ id }) => ["nodes", id]);
  return { ...rootSlot(form, NODE_FIELDS, paths), node: nodes[0] };
}

/** The document from which the fallback is inherited. */
export function sourceOf(slot: Slot): DocumentKey | undefined {
  return slot.bases[0]?.key;
}

export function isMixed({ values, value }: Slot): boolean {
  return values.some((other) => !sameJson(other, value));
}

function inheritsEntries(slot: Slot): boolean {
  return slot.merges && slot.bases.length > 0;
}

/** The value that holds. There is none where the selected nodes differ. */
export function shown(slot: Slot): Json | undefined {
  if (isMixed(slot)) return undefined;
  if (slot.value === undefined) return slot.fallback;
  return inheritsEntries(slot) && isObject(slot.value) ? { ...objectOr(slot.fallback), ...slot.value } : slot.value;
}

function isEmpty(value: Json | undefined): boolean {
  return value === undefined || value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
}

/** Leaves an empty value out of the document, unless that would mean something else. */
export function tidied(slot: Slot, value: Json): Json | undefined {
  return isEmpty(value) && !slot.isItem && (isEmpty(slot.fallback) || inheritsEntries(slot)) ? undefined : value;
}

function withEntry(container: Json | undefined, step: string | number, value: Json | undefined): Json {
  if (typeof step === "number") {
    const items = isList(container) ? container : [];
    return items.flatMap((item, index) => (index !== step ? [item] : value === undefined ? [] : [value]));
  }
  const entries = objectOr(container);
  if (value !== undefined) return { ...entries, [step]: value };
  return Object.fromEntries(Object.entries(entries).filter(([name]) => name !== step));
}

export function innerSlot(parent: Slot, step: string | number, field: Field, label?: string): Slot {
  const around = parent.field.kind;
  const falls = parent.value === undefined || inheritsEntries(parent);
  const carried = falls ? valueAt(parent.fallback, [step]) : undefined;
  const bases = parent.bases.flatMap(({ key, value }) => {
    const inner = valueAt(value, [step]);
    return carried === undefined || inner === undefined ? [] : [{ key, value: inner }];
  });
  const isItem = around === "list" || around === "map";
  const values = parent.values.map((value) => valueAt(value, [step]));
  const path = [...parent.path, step];
  const varied = field.defaultVaries ? variedDefault(parent.form.project, parent.form.key, path) : undefined;
  const standard = field.required || isItem ? undefined : (varied ?? defaultOf(field));
  return {
    form: parent.form,
    field,
    label: label ?? field.label ?? titleOf(String(step)),
    path,
    value: values[0],
    values,
    fallback: carried === undefined ? standard : carried,
    bases,
    merges: parent.merges && around === "record" && ["record", "map", "overrides"].includes(field.kind),
    isItem,
    dynamic: around === "perChild" || around === "arguments" || (parent.node !== undefined && parent.path.length === 3),
    parent,
    node: parent.node,
    update(change, undoLabel, gesture) {
      const changeParent: Change = (stored) => {
        const container = stored ?? (inheritsEntries(parent) ? {} : parent.fallback);
        return tidied(parent, withEntry(container, step, change(valueAt(container, [step]))));
      };
      parent.update(changeParent, undoLabel, gesture);
    },
  };
}

/** Undefined resets the value, or removes an item. Writes with one gesture token are one undo step. */
export function write(slot: Slot, value: Json | undefined, gesture?: unknown): void {
  const verb = value !== undefined ? "change" : slot.isItem ? "remove" : "reset";
  slot.update(() => value, `${verb} ${slot.label}`, gesture);
}

export function writeText(slot: Slot, text: string): void {
  write(slot, tidied(slot, text));
}

export function fieldsOf(slot: Slot | undefined): Fields {
  return slot?.field.kind === "record" ? slot.field.fields : {};
}

/** The slots of a record's fields, by name. */
export function recordSlots(record: Slot): Map<string, Slot> {
  return new Map(Object.entries(fieldsOf(record)).map(([name, field]) => [name, innerSlot(record, name, field)]));
}

export function siblingOf(slot: Slot, name: string): Slot | undefined {
  return slot.parent && recordSlots(slot.parent).get(name);
}

/** The document that a document field names. */
export function documentIn(slot: Slot | undefined): DocumentKey | undefined {
  return slot?.field.kind === "document" ? slot.form.project.resolve(slot.field.of, shown(slot)) : undefined;
}

/** The document whose blackboard is spoken of here, such as a spawn's actor. */
export function subjectOf(slot: Slot): DocumentKey | undefined {
  const around = slot.parent;
  if (!around) return undefined;
  const { field } = around;
  return field.kind === "record" && field.subject ? documentIn(siblingOf(slot, field.subject)) : subjectOf(around);
}

export function startsWith(path: JsonPath, start: JsonPath): boolean {
  return start.length <= path.length && start.every((step, index) => String(step) === String(path[index]));
}

/** The problems of the value and of all that lies inside it. */
export function problemsWithin({ form, path }: Slot): Problem[] {
  return form.problems.filter((problem) => startsWith(problem.path, path));
}

/** The slot at a path through records and lists. */
export function slotAt(root: Slot, path: JsonPath): Slot {
  return path.reduce<Slot>((slot, step) => {
    const { field } = slot;
    const inner = field.kind === "list" ? field.item : fieldsOf(slot)[step];
    return innerSlot(slot, step, inner ?? build.record({}));
  }, root);
}
