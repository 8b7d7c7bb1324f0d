import {
  callFieldsOf,
  type DocumentKey,
  documentKey,
  fitsGraph,
  type JsonObject,
  type NodeType,
  type Project,
  splitKey,
} from "@rehearse/bt-core";

/** Something that can be added: a node type, or a call of one particular graph. */
export interface Choice {
  readonly id: string;
  readonly title: string;
  readonly group: string;
  readonly help: string;
  readonly keywords: readonly string[];
  readonly type: NodeType;
  readonly params?: JsonObject;
}

/** The node type that runs another graph, with the names of its parameters for that graph and for its arguments. */
export interface CallType {
  readonly type: NodeType;
  readonly target: string;
  readonly args: string | undefined;
}

export function callTypeFor(project: Project, kind: string): CallType | undefined {
  for (const type of project.manifest.nodes.filter((each) => fitsGraph(each, kind))) {
    const fields = callFieldsOf(type);
    if (fields?.kind === kind) return { type, target: fields.target, args: fields.args };
  }
  return undefined;
}

export function typeChoice(type: NodeType): Choice {
  const { title, group, help, keywords } = type;
  return { id: `type:${type.type}`, title, group, help, keywords: [...keywords, type.type, group], type };
}

/** Every node type that fits the graph, then a call of each graph that would make no cycle. */
export function choicesFor(project: Project, key: DocumentKey): Choice[] {
  const { kind } = splitKey(key);
  const call = callTypeFor(project, kind);
  const types = project.manifest.nodes.filter((type) => fitsGraph(type, kind)).map(typeChoice);
  if (!call) return types;
  const callable = project.documentsOf(kind).filter((other) => !project.joinedBy(documentKey(other)).has(key));
  const calls = callable.map(({ id, name, note }): Choice => {
    const title = typeof name === "string" && name !== "" ? name : id;
    const help = typeof note === "string" && note !== "" ? note : `Runs the ${kind} "${id}" in its place.`;
    const keywords = [id, `run ${id}`, call.type.title];
    return {
      id: `call:${id}`,
      title,
      group: "Subtrees",
      help,
      keywords,
      type: call.type,
      params: { [call.target]: id },
    };
  });
  return [...types, ...calls.sort((a, b) => a.title.localeCompare(b.title))];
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

/** The choices that match, best first: by title, then by keywords, then by help. */
export function rankChoices(choices: readonly Choice[], text: string): Choice[] {
  const typed = wordsOf(text);
  if (typed.length === 0) return [...choices];
  return choices
    .map((choice) => ({ choice, rank: rankOf(choice, typed) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || a.choice.title.length - b.choice.title.length)
    .map(({ choice }) => choice);
}
