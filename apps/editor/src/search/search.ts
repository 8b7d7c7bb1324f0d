import {
  type DocumentKey,
  expressionAt,
  type FieldPlace,
  type JsonPath,
  nodeLabel,
  nodeSentence,
  objectOr,
  type Project,
  titleOf,
  valueAt,
  walkFields,
} from "@rehearse/bt-core";
import { summarise } from "../fields/model/summary.ts";
import { wordsOf } from "../fields/model/vocabulary.ts";

export interface Found {
  readonly what: "document" | "node" | "key" | "field";
  readonly title: string;
  readonly document: DocumentKey;
  readonly node?: string;
  readonly path?: JsonPath;
  /** Everything else by which it can be found. */
  readonly more: string[];
}

/** A field's place in the words of its form: "Spawns 2 › Name". */
function placeInWords({ field, path, parent }: FieldPlace): string {
  const step = path.at(-1) ?? "";
  if (parent && typeof step === "number") return `${placeInWords(parent)} ${step + 1}`;
  const label = parent?.field.kind === "map" ? String(step) : (field.label ?? titleOf(String(step)));
  return parent ? `${placeInWords(parent)} › ${label}` : label;
}

/** Whether a place is part of a test's stubs or events, for all of which the stub's own line stands. */
function speaksOfNode({ field, parent }: FieldPlace): boolean {
  return ("vocabulary" in field && field.vocabulary === "node") || (parent !== undefined && speaksOfNode(parent));
}

/** Every document, node, key and text value of the project. */
export function searchIndex(project: Project): Found[] {
  const index: Found[] = [];
  for (const [document, content] of project.documents) {
    index.push({ what: "document", title: content.id, document, more: [content.kind, String(content.name ?? "")] });
    const nodes = new Map<string, Found>();
    for (const node of project.isGraph(document) ? project.shapeOf(document).nodes.values() : []) {
      const type = project.nodeTypes.get(node.type);
      const more = [
        node.id,
        type?.title ?? node.type,
        nodeSentence(node, type),
        String(valueAt(content, ["nodes", node.id, "note"]) ?? ""),
      ];
      nodes.set(node.id, { what: "node", title: nodeLabel(node, type), document, node: node.id, more });
    }
    walkFields(content, project, (place) => {
      const { field, value, node, path } = place;
      const text = expressionAt(place) ?? (typeof value === "string" ? value : undefined);
      if (field.kind === "declarations" || field.kind === "overrides") {
        for (const name of Object.keys(objectOr(value)))
          index.push({ what: "key", title: name, document, path: [...path, name], more: [] });
      } else if (field.kind === "map" && !node) {
        const labels = field.vocabulary === "node" ? wordsOf(project, document, "node") : [];
        for (const name of Object.keys(objectOr(value))) {
          const title = `${placeInWords(place)}: ${labels.find(({ label }) => label === name)?.title ?? name}`;
          index.push({ what: "field", title, document, path: [...path, name], more: [] });
        }
      } else if (text && node) nodes.get(node.id)?.more.push(text);
      else if (text && !speaksOfNode(place)) {
        const title = `${placeInWords(place)}: ${text === value ? summarise(field, text) : text}`;
        index.push({ what: "field", title, document, path, more: [text] });
      }
    });
    for (const found of nodes.values()) index.push(found);
  }
  return index;
}

/** How well a title matches, best first from 0, or undefined if some word of the query is nowhere. */
function matchRank(query: string, title: string, more: readonly string[] = []): number | undefined {
  const plain = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[-_\s]+/g, " ")
      .trim();
  const [wanted, name] = [plain(query), plain(title)];
  const words = wanted.split(" ");
  if (name === wanted) return 0;
  if (name.startsWith(wanted)) return 1;
  if (words.every((word) => name.includes(word))) return 2;
  const all = plain([title, ...more].join(" "));
  return words.every((word) => all.includes(word)) ? 3 : undefined;
}

/** The items that match, best first. */
export function bestMatches<T extends { title: string }>(
  items: readonly T[],
  query: string,
  moreOf: (item: T) => readonly string[],
): T[] {
  return items
    .map((item) => ({ item, rank: matchRank(query, item.title, moreOf(item)) }))
    .filter(({ rank }) => rank !== undefined)
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .map(({ item }) => item);
}

/** Documents and nodes first, then keys, then the values in forms. A key of exactly that name is what was asked for. */
export function search(index: readonly Found[], query: string): Found[] {
  const tier = ({ what, title }: Found): number =>
    what === "field" ? 2 : Number(what === "key" && matchRank(query, title) !== 0);
  return bestMatches(index, query, ({ more }) => more).sort((a, b) => tier(a) - tier(b));
}
