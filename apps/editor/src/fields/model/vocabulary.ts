import {
  compareText,
  type DocumentKey,
  declaredNames,
  expressionAt,
  nodeSentence,
  objectOr,
  type Project,
  tokensOf,
  walkFields,
} from "@rehearse/bt-core";
import { gamesIn } from "../../documents/games.ts";
import { useProject } from "../../state/project-store.ts";

export interface Word {
  readonly label: string;
  readonly title?: string;
  readonly detail?: string;
}

/** The nodes of the graphs that the document runs, each shown by its label and written as its name or else its id. */
function nodeWords(project: Project, key: DocumentKey): Word[] {
  const graphs = key.startsWith("scenario:") ? project.dependenciesOf([key]) : project.joinedBy(key);
  const nodes = [...graphs].flatMap((graph) => [...project.shapeOf(graph).nodes.values()]);
  const words = nodes.map((node) => {
    const sentence = nodeSentence(node, project.nodeTypes.get(node.type));
    return { label: node.name ?? node.id, title: node.name ?? sentence, detail: node.name ? sentence : node.id };
  });
  return [...new Map(words.map((word) => [word.label, word])).values()];
}

/** The names of a vocabulary that hold in a document. Where none do, every word of it that its game has. */
export function wordsOf(project: Project, key: DocumentKey, vocabulary: string): Word[] {
  if (vocabulary === "node") return nodeWords(project, key);
  const declared = [...declaredNames(project, key, vocabulary)];
  if (declared.length > 0) return declared.sort(compareText).map((label) => ({ label }));
  const { apart } = gamesIn({ project, paths: useProject.getState().paths });
  return allWordsOf(project, vocabulary, (other) => !apart(key, other));
}

/** Every word of a vocabulary that the project uses, a field suggests or the game sends. */
export function allWordsOf(
  project: Project,
  vocabulary: string,
  counts: (key: DocumentKey) => boolean = () => true,
): Word[] {
  const sent = vocabulary === "event" ? project.manifest.nodes.flatMap(({ events = [] }) => events) : [];
  const words = new Set<unknown>(sent);
  for (const [key, document] of project.documents) {
    if (!counts(key)) continue;
    walkFields(document, project, (place) => {
      const { field, value } = place;
      if (field.kind === "text" && field.vocabulary === vocabulary) {
        for (const word of [value, ...(field.suggestions ?? [])]) words.add(word);
      } else if (field.kind === "map" && field.vocabulary === vocabulary) {
        for (const name of Object.keys(objectOr(value))) words.add(name);
      }
      for (const { argumentOf: call, text } of tokensOf(expressionAt(place) ?? "")) {
        if (call && project.functions.get(call.name)?.params[call.index]?.vocabulary === vocabulary) words.add(text);
      }
    });
  }
  const texts = [...words].filter((word): word is string => typeof word === "string" && word !== "");
  return texts.sort(compareText).map((label) => ({ label }));
}
