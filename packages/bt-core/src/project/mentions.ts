// Where a document declares or uses a name of some vocabulary, such as a spawn's, an action's or a node's.
import { type Document, type DocumentKey, documentKey, readNodes } from "../documents/document.ts";
import { type JsonPath, objectOr } from "../documents/json.ts";
import { LIMITS } from "../documents/limits.ts";
import { type Token, tokensOf } from "../expressions/tokens.ts";
import { expressionAt, type FieldPlace, walkFields } from "../fields/walk.ts";
import { isStateType } from "../machines/parts.ts";
import { perDocument } from "./per-document.ts";
import type { Project } from "./project.ts";
import { standsAlone } from "./references.ts";

export interface Mention {
  readonly vocabulary: string;
  readonly text: string;
  readonly declares: boolean;
  /** The document that stores it, which may be a base of the one that was asked about. */
  readonly document: DocumentKey;
  readonly path: JsonPath;
  /** The value at the path, the path's last step, an argument in the expression there, or an override's value. */
  readonly form: "value" | "entry" | "quoted" | "override";
  /** A node's name has none. */
  readonly place?: FieldPlace;
}

/** The vocabulary of a text that is a whole argument, or one arm of a choice, and not a piece of a longer text. */
export function vocabularyQuotedBy(token: Token, source: string, project: Project): string | undefined {
  const { argumentOf: call } = token;
  const vocabulary = call && project.functions.get(call.name)?.params[call.index]?.vocabulary;
  return vocabulary && standsAlone(token, source) ? vocabulary : undefined;
}

function findMentions(project: Project, content: Document): Mention[] {
  const document = documentKey(content);
  const found: Mention[] = [];
  walkFields(content, project, (place) => {
    const { field, value, path, node } = place;
    const add = (vocabulary: string | undefined, text: unknown, form: Mention["form"], at = path): void => {
      if (vocabulary === undefined || typeof text !== "string" || text === "") return;
      const declares = form !== "quoted" && "declares" in field && field.declares !== undefined;
      found.push({ vocabulary, text, declares, document, path: at, form, place });
    };
    // A test's event is [verb, node, status].
    if (field.kind === "text" && (field.vocabulary !== "node" || path.at(-1) === 1)) {
      add(field.vocabulary, value ?? (node && field.default), "value");
    } else if (field.kind === "map") {
      for (const name of Object.keys(objectOr(value))) add(field.vocabulary, name, "entry", [...path, name]);
    } else if (field.kind === "overrides") {
      for (const [name, text] of Object.entries(objectOr(value))) add("entity", text, "override", [...path, name]);
    }
    const source = expressionAt(place) ?? "";
    if (source.length > LIMITS.expressionCharacters || !/["']/.test(source)) return;
    for (const token of tokensOf(source)) add(vocabularyQuotedBy(token, source, project), token.text, "quoted");
  });
  for (const { id, type, name } of project.isGraph(document) ? readNodes(content).values() : []) {
    const path = ["nodes", id, "name"];
    if (name) found.push({ vocabulary: "node", text: name, declares: true, document, path, form: "value" });
    if (isStateType(type))
      found.push({ vocabulary: "state", text: name ?? id, declares: true, document, path, form: "value" });
  }
  return found;
}

const mentionsOf = perDocument<readonly Mention[]>();

/** What the document itself stores, in the same objects for as long as it is unchanged. */
export function mentionsIn(project: Project, key: DocumentKey): readonly Mention[] {
  const document = project.documents.get(key);
  if (!document) return [];
  const mentions = mentionsOf(project.manifest, document, () => findMentions(project, document));
  // Whether an override is an entity's name is for another document to say.
  return mentions.filter(
    ({ form, place, path }) =>
      form !== "override" ||
      project.scopeOf(key, place && project.subjectAt(place)).keys.get(String(path.at(-1)))?.type === "entity",
  );
}
