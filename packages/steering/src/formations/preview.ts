import {
  checkExpression,
  createRegistry,
  type Declaration,
  type Document,
  type DocumentKey,
  defaultOf,
  definersFor,
  expressionAt,
  expressionTypeOf,
  type Field,
  FORMAT,
  type Host,
  type Json,
  type JsonObject,
  type NodeDefinition,
  type Project,
  Runtime,
  Status,
  setPoint,
  walkFields,
  withDefinitions,
  withValueAt,
} from "@rehearse/bt-core";
import { PATTERN_PARAMS, patternsFeature } from "./feature.ts";
import { layOut, signSlots } from "./laying-out.ts";
import type { PatternSlot } from "./slot.ts";

export interface Preview {
  /** Undefined if the pattern has errors, or a node of it fails. */
  readonly slots: readonly PatternSlot[] | undefined;
  /** The nodes with an expression that only a running game can answer. The field's default stands in for it. */
  readonly guessed: readonly string[];
  /** What a node threw. */
  readonly fault?: string;
}

interface Easel extends Host {
  readonly headCount: number;
  slots?: readonly PatternSlot[];
}

const show = definersFor<Easel>().defineCall({
  type: "show",
  help: "Lays out a pattern once.",
  params: PATTERN_PARAMS,
  tick({ host, childCount, tickChild }) {
    if (childCount > 0) host.slots = layOut(host.headCount, tickChild);
    return Status.Success;
  },
});

const builtIn = createRegistry<Easel>(patternsFeature(), { nodes: [show] });
const functions = new Map(builtIn.manifest.functions.map((type) => [type.name, type]));

function withoutEntities(declared: ReadonlyMap<string, Declaration>): Map<string, Declaration> {
  return new Map([...declared].filter(([, { type }]) => type !== "entity"));
}

function written(declared: ReadonlyMap<string, Declaration>): JsonObject {
  return Object.fromEntries([...declared].map(([name, { type, default: value }]) => [name, { type, default: value }]));
}

/** The nodes of a formation on their own: with the defaults of all the keys that it sees, and nothing of any game. */
function standAlone(project: Project, key: DocumentKey, source: Document): { pattern: Document; guessed: string[] } {
  const { keys, parameters } = project.scopeOf(key);
  const scope = { keys: withoutEntities(keys), parameters: withoutEntities(parameters), functions };
  const guessed = new Set<string>();
  let pattern: Json = {
    format: FORMAT,
    kind: "formation",
    id: "pattern",
    parameters: written(scope.parameters),
    blackboard: written(scope.keys),
    root: source.root,
    nodes: source.nodes,
  };
  walkFields(source, project, (place) => {
    const { field, path, value } = place;
    if (path[0] !== "nodes") return;
    const text = expressionAt(place);
    const type = expressionTypeOf(field, true);
    const unanswerable = text !== undefined && type !== undefined && checkExpression(text, type, scope).fault;
    if (unanswerable) guessed.add(String(path[1]));
    if (unanswerable || (field.required && !value)) pattern = withValueAt(pattern, path, standIn(field));
  });
  return { pattern: pattern as Document, guessed: [...guessed] };
}

function standIn(field: Field): Json {
  return field.kind === "text" ? "?" : (defaultOf(field) ?? null);
}

/**
 * The slots of a formation for a head count, from the nodes that a game runs. Each says which nodes it came
 * through. `shapes` are a project's own.
 */
export function previewPattern(
  project: Project,
  key: DocumentKey,
  headCount: number,
  shapes: readonly NodeDefinition[] = [],
): Preview {
  const source = project.documents.get(key);
  if (!source) return { slots: undefined, guessed: [] };
  const { pattern, guessed } = standAlone(project, key, source);
  const nodes = { show: { type: "show", params: { formation: pattern.id } } };
  const easel = { format: FORMAT, kind: "tree", id: "easel", root: "show", nodes };
  const faults: string[] = [];
  const host: Easel = { headCount, locate: (_, out) => void setPoint(out, 0, 0, 0) };
  const runtime = new Runtime({
    registry: withDefinitions(builtIn, shapes),
    host,
    documents: [pattern, easel],
    onNote: ({ text }) => faults.push(text),
  });
  if (runtime.errorsOf(["tree:easel"]).length > 0) return { slots: undefined, guessed };
  runtime.assign(0, { graph: easel.id });
  runtime.observe({ ticked: ({ node }) => signSlots(node) });
  runtime.step();
  return { slots: host.slots, guessed, ...(faults.length > 0 && { fault: faults[0] }) };
}
