// Names a place in a document as the canvas and the forms do.

import { type Phrase, phrase } from "../basics/phrase.ts";
import { titleOf } from "../basics/words.ts";
import { type Document, type GraphNode, readNode } from "../documents/document.ts";
import { type JsonPath, own } from "../documents/json.ts";
import { field as build } from "../fields/builders.ts";
import type { Field } from "../fields/field.ts";
import { documentFields, nodeFields } from "../fields/frames.ts";
import { nodeLabel } from "../fields/label.ts";
import type { Project } from "../project/project.ts";

/** The versions of one document. Nodes are called what the first that has them calls them. */
export interface Versions {
  readonly project: Pick<Project, "kinds" | "nodeTypes">;
  readonly documents: readonly Document[];
}

function nodeIn({ documents }: Versions, id: string): GraphNode | undefined {
  return documents.map((document) => readNode(document, id)).find(Boolean);
}

export function labelIn(versions: Versions, id: string): string {
  const node = nodeIn(versions, id);
  return node ? nodeLabel(node, versions.project.nodeTypes.get(node.type)) : id;
}

export function fieldIn(field: Field | undefined, step: string): Field | undefined {
  return field?.kind === "record" ? own(field.fields, step) : field && "item" in field ? field.item : undefined;
}

/** A place in words, and its field if it has one. */
export function placeOf(versions: Versions, path: JsonPath): { words: Phrase; field: Field | undefined } {
  const { project, documents } = versions;
  const [section, step] = path;
  const id = (section === "nodes" || section === "layout") && step !== undefined ? String(step) : undefined;
  const kind = project.kinds.get(documents[0]?.kind ?? "");
  const labels: Phrase[] = id === undefined ? [] : [[{ name: labelIn(versions, id) }]];
  if (id !== undefined && section === "layout")
    return { words: phrase`the position of ${labels.flat()}`, field: undefined };
  const params = build.record(project.nodeTypes.get(nodeIn(versions, id ?? "")?.type ?? "")?.params ?? {});
  let field: Field | undefined = build.record(
    id === undefined ? documentFields(kind) : { ...nodeFields(kind), params },
  );
  for (const each of path.slice(id === undefined ? 0 : 2)) {
    const around: Field | undefined = field;
    const name = String(each);
    field = fieldIn(around, name);
    if (typeof each === "number") labels.push([...(labels.pop() ?? []), ` ${each + 1}`]);
    else if (around?.kind === "perChild") labels.push([{ name: labelIn(versions, name) }]);
    else if (around?.kind !== "record") labels.push([name]);
    else if (field !== params) labels.push([field?.label ?? titleOf(name)]);
  }
  return { words: labels.flatMap((label, index) => (index > 0 ? [" › ", ...label] : label)), field };
}
