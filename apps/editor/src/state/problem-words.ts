import {
  field as build,
  documentFields,
  type Field,
  fieldName,
  type JsonPath,
  NODE_FIELDS,
  own,
  type Problem,
  type Project,
  quote,
  splitKey,
  titleOf,
} from "@rehearse/bt-core";

const QUOTED = /"(?:[^"\\]|\\.)*"/g;

const NAMED_BY_DESIGNER: readonly Field["kind"][] = ["overrides", "declarations", "arguments"];

/** The record at which the form of a problem's place begins, and how many steps of its path lead there. */
function formOf(project: Project, { document, node, path }: Problem): [Field, number] {
  if (node === undefined) return [build.record(documentFields(project.kinds.get(splitKey(document).kind))), 0];
  if (path[2] !== "params") return [build.record(NODE_FIELDS), 2];
  const type = project.nodeTypes.get(project.shapeOf(document).nodes.get(node)?.type ?? "");
  return [build.record(type?.params ?? {}), 3];
}

function labelOf(field: Field, name: string): string {
  return field.label ?? titleOf(name);
}

/** The form's words for each field on the way to a problem, by the name that messages give it. Unknown fields have none. */
function fieldWords(project: Project, problem: Problem): Map<string, string> {
  const [form, start] = formOf(project, problem);
  const path: JsonPath = problem.path;
  const words = new Map<string, string>();
  const labels: string[] = [];
  let field: Field | undefined = form;
  for (let depth = start; field && depth < path.length; depth++) {
    const step = String(path[depth]);
    const around: Field = field;
    field = around.kind === "record" ? own(around.fields, step) : "item" in around ? around.item : undefined;
    if (around.kind === "list") labels.push(`${labels.pop()} ${Number(step) + 1}`);
    else if (around.kind === "record" && field) labels.push(labelOf(field, step));
    else if (field || NAMED_BY_DESIGNER.includes(around.kind))
      labels.push(...path.slice(depth, field && depth + 1).map(String));
    else break;
    const reached = field ? path.slice(0, depth + 1) : path;
    words.set(fieldName(reached), labels.join(" › "));
  }
  for (const [name, inner] of Object.entries(field !== form && field?.kind === "record" ? field.fields : {})) {
    if (!words.has(quote(name))) words.set(quote(name), labelOf(inner, name));
  }
  return words;
}

/** Elsewhere a quoted word is a key, a type or a value, even if some node has it as its id. */
function speaksOfNodes({ path }: Problem): boolean {
  return path[0] === "layout" || (path[0] === "nodes" && (path.length === 2 || path[2] === "children"));
}

/** A problem's message as the editor shows it: nodes by their labels, and fields by the words of their form. */
export function problemInWords(project: Project, problem: Problem): string {
  const fields = fieldWords(project, problem);
  const { nodes } = project.shapeOf(problem.document);
  return problem.message.replace(QUOTED, (quoted) => {
    const words = fields.get(quoted);
    // A field is named once. The same word after that is a value.
    fields.delete(quoted);
    const node = speaksOfNodes(problem) ? nodes.get(quoted.slice(1, -1)) : undefined;
    const shown = words ?? (node && project.labelOf(node));
    return shown === undefined ? quoted : `"${shown}"`;
  });
}
