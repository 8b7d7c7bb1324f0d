import {
  DECLARATION_FIELDS,
  type DocumentKind,
  documentFields,
  FORMAT,
  field,
  type Manifest,
  NODE_FIELDS,
} from "../../packages/bt-core/src/index.ts";
import { fieldTable } from "./field-table.ts";
import { code, GENERATED, link, page, plain, table } from "./markdown.ts";

const ENVELOPE = {
  format: field.number({ required: true, integer: true, help: `The version of the file format, now ${FORMAT}.` }),
  kind: field.text({ required: true, help: "One of the kinds above, as in the file's name." }),
  id: field.text({ required: true, help: "Unique within the kind, as in the file's name." }),
};

const GRAPH = {
  root: field.text({ help: "The id of the node that is ticked first." }),
  nodes: field.map(
    field.record({
      ...NODE_FIELDS,
      type: { ...NODE_FIELDS.type, help: "One of the node types." },
      params: field.record({}, { help: "The parameters of that type." }),
      children: field.list(field.text(), { help: "Node ids, in the order of execution." }),
    }),
    { help: "Every node, under its id." },
  ),
  layout: field.map(field.point({ unit: "px" }), { help: "Where nodes lie on the canvas. The rest are laid out." }),
};

const DECLARATION = {
  type: { ...DECLARATION_FIELDS.type, help: "What the key or parameter holds." },
  default: field.keyValue({ of: "type", help: "Its value until another is given." }),
  help: { ...DECLARATION_FIELDS.help, help: "What it is for." },
};

function kindSection({ kind, help, graph, mixes, inherits, fields }: DocumentKind): string[] {
  const remarks = [
    graph && `It also has the fields of ${link("every graph", "Every graph")}.`,
    mixes && `A node can also have ${code("mute")} or ${code("solo")} set to true.`,
    inherits && `A field that is left out comes from the ${kind} that ${code(inherits)} names.`,
  ];
  return [`## ${kind}`, [plain(help), ...remarks].filter(Boolean).join(" "), fieldTable("Field", fields)];
}

export function fieldsPage({ kinds }: Manifest): string {
  return page([
    "# Document fields",
    GENERATED,
    "A document is a file named `<id>.<kind>.json`. A field that is left out takes its default, and an empty default\n" +
      'means nothing or none. A point is `[x, y]` or `[x, y, z]`. An expression is `{ "expr": "..." }` or a plain value.',
    table(
      ["Kind", "Holds"],
      kinds.map(({ kind, help }) => [link(code(kind), kind), plain(help)]),
    ),
    "## Every document",
    fieldTable("Field", { ...ENVELOPE, ...documentFields(undefined) }),
    "## Every graph",
    "[Nodes and functions](nodes.md) lists the node types with their parameters.",
    fieldTable("Field", GRAPH),
    "## Declarations",
    "A blackboard key or a subtree's parameter is declared as an object under its name.",
    fieldTable("Field", DECLARATION),
    ...kinds.flatMap(kindSection),
  ]);
}
