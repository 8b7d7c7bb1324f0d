import {
  callFieldsOf,
  type DocumentKey,
  type DocumentKind,
  documentKey,
  fitsGraph,
  isRootOnly,
  type JsonObject,
  type NodeType,
  type Project,
  splitKey,
} from "@rehearse/bt-core";
import { kindNoun } from "./graph.ts";

/** Something that can be added: a node type, or a call of one particular graph. */
export interface Choice {
  readonly id: string;
  readonly title: string;
  readonly group: string;
  readonly help: string;
  readonly keywords: readonly string[];
  readonly type: NodeType;
  readonly params?: JsonObject;
  readonly callee?: DocumentKey;
}

/** The node type that runs another graph, with the names of its parameters for that graph and for its arguments. */
export interface CallType {
  readonly type: NodeType;
  readonly target: string;
  readonly args: string | undefined;
}

/** The first type by which a graph of one kind can run one of another, or of its own. */
export function callTypeFor(project: Project, kind: string, callee = kind): CallType | undefined {
  for (const type of project.manifest.nodes.filter((each) => fitsGraph(each, kind))) {
    const fields = callFieldsOf(type);
    if (fields?.kind === callee) return { type, target: fields.target, args: fields.args };
  }
  return undefined;
}

export function typeChoice(type: NodeType): Choice {
  const { title, group, help, keywords } = type;
  return { id: `type:${type.type}`, title, group, help, keywords: [...keywords, type.type, group], type };
}

/** A call of each graph of a kind that would make no cycle. */
function callsOf(project: Project, key: DocumentKey, { kind, title: kindTitle }: DocumentKind): Choice[] {
  const call = callTypeFor(project, splitKey(key).kind, kind);
  if (!call) return [];
  const callable = project.documentsOf(kind).filter((other) => !project.joinedBy(documentKey(other)).has(key));
  const calls = callable.map(({ id, name, note }): Choice => {
    const standard = `Runs the ${kindNoun(project, kind)} "${id}" in its place.`;
    return {
      id: `call:${kind}:${id}`,
      title: typeof name === "string" && name !== "" ? name : id,
      group: kind === "tree" ? "Subtrees" : `${kindTitle}s`,
      help: typeof note === "string" && note !== "" ? note : standard,
      keywords: [id, `run ${id}`, call.type.title],
      type: call.type,
      params: { [call.target]: id },
      callee: documentKey({ kind, id }),
    };
  });
  return calls.sort((a, b) => a.title.localeCompare(b.title));
}

/** Every node type that fits the graph, its prescribed root only if that is missing, then the graphs that it can call. */
export function choicesFor(project: Project, key: DocumentKey): Choice[] {
  const { kind } = splitKey(key);
  const { root = "", nodes } = project.shapeOf(key);
  const isRoot = (type: NodeType | undefined): boolean => isRootOnly(type, project.kinds.get(kind));
  const hasRoot = isRoot(project.nodeTypes.get(nodes.get(root)?.type ?? ""));
  const types = project.manifest.nodes.filter((type) => fitsGraph(type, kind) && !(hasRoot && isRoot(type)));
  const calls = project.manifest.kinds.flatMap((other) => callsOf(project, key, other));
  // A sequence called "Pick up" would pass for the command, and take its place when that is typed.
  const passesForAType = ({ title }: Choice): boolean =>
    types.some((type) => `${type.title} `.toLowerCase().startsWith(`${title} `.toLowerCase()));
  return [
    ...types.map(typeChoice),
    ...calls.map((call) => (passesForAType(call) ? { ...call, title: `Run ${call.title}` } : call)),
  ];
}

/** Why a type cannot stand in a kind of graph. */
export function fitFault(project: Project, kind: string, type: NodeType): string | undefined {
  if (fitsGraph(type, kind)) return undefined;
  return `${type.title} belongs in a ${kindNoun(project, type.usedIn)}, not in a ${kindNoun(project, kind)}.`;
}

/** Why typing finds nothing, if it names a type of another kind of graph. */
export function misfitNamed(project: Project, kind: string, text: string): string | undefined {
  const [best] = rankChoices(project.manifest.nodes.map(typeChoice), text);
  return best && fitFault(project, kind, best.type);
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Lower is better, and -1 is no match. Spaces and punctuation count for nothing. */
function rankOf({ title, keywords, help }: Choice, typed: readonly string[]): number {
  const query = typed.join("");
  const words = wordsOf(title);
  const startsIn = (pool: readonly string[]): boolean =>
    typed.every((part) => pool.some((word) => word.startsWith(part)));
  const tests = [
    () => words.join("") === query,
    () => words.join("").startsWith(query),
    () => startsIn(words),
    () => keywords.some((keyword) => wordsOf(keyword).join("") === query),
    () => words.map((word) => word[0]).join("") === query,
    () => startsIn([...words, ...keywords.flatMap(wordsOf)]),
    () => words.join("").includes(query),
    () => query.length > 2 && startsIn(wordsOf(help)),
  ];
  return tests.findIndex((test) => test());
}

/** The choices that match, best first: by title, then by keywords, then by help. Of equals, a type comes before a call. */
export function rankChoices(choices: readonly Choice[], text: string): Choice[] {
  const typed = wordsOf(text);
  if (typed.length === 0) return [...choices];
  const isCall = ({ callee }: Choice): number => Number(callee !== undefined);
  return choices
    .map((choice) => ({ choice, rank: rankOf(choice, typed) }))
    .filter(({ rank }) => rank >= 0)
    .sort(
      (a, b) => a.rank - b.rank || isCall(a.choice) - isCall(b.choice) || a.choice.title.length - b.choice.title.length,
    )
    .map(({ choice }) => choice);
}
