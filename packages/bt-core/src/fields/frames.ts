// The fields that every document, node and declaration has, whatever its kind or type.
import { VALUE_TYPES } from "../basics/values.ts";
import type { DocumentKind } from "../nodes/manifest.ts";
import { field } from "./builders.ts";
import type { Fields } from "./field.ts";

export const NODE_FIELDS = {
  type: field.text({ required: true }),
  name: field.text({ help: "Shown in place of the node's own label. A test can stub the node by it." }),
  note: field.text({ multiline: true, help: "A remark for whoever reads the graph." }),
  disabled: field.boolean({ help: "A disabled node is absent, with its whole branch." }),
} satisfies Fields;

const MIX_FIELDS = {
  mute: field.boolean({ help: "A muted node is still worked out and drawn, but has no effect." }),
  solo: field.boolean({ help: "Mutes every branch that is not solo." }),
} satisfies Fields;

/** All fields of a node in a kind of graph but its `params` and `children`. */
export function nodeFields(kind: DocumentKind | undefined): Fields {
  return kind?.mixes ? { ...NODE_FIELDS, ...MIX_FIELDS } : NODE_FIELDS;
}

/** `default` has the declared type, so it is checked apart. */
export const DECLARATION_FIELDS = {
  type: field.choice(VALUE_TYPES, { required: true }),
  default: field.expression("any"),
  help: field.text(),
} satisfies Fields;

const DOCUMENT_FIELDS = {
  name: field.text({ help: "Shown in place of the id." }),
  note: field.text({ multiline: true, help: "A remark for whoever reads the document." }),
} satisfies Fields;

const fieldsOfKinds = new WeakMap<DocumentKind, Fields>();

/** All fields of a kind but the envelope and a graph's `root`, `nodes` and `layout`. */
export function documentFields(kind: DocumentKind | undefined): Fields {
  if (!kind) return DOCUMENT_FIELDS;
  const fields = fieldsOfKinds.get(kind) ?? { ...DOCUMENT_FIELDS, ...kind.fields };
  fieldsOfKinds.set(kind, fields);
  return fields;
}
