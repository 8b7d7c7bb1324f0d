import { didYouMean, quote } from "../basics/words.ts";
import { type DocumentKey, splitKey } from "../documents/document.ts";
import type { Field } from "../fields/field.ts";
import { type Findings, fieldName, MOST_FINDINGS } from "./findings.ts";
import type { Mention } from "./mentions.ts";
import { type NameScope, NameScopes } from "./name-scopes.ts";
import type { Project } from "./project.ts";

/** One scope in which a use holds, with the names of its vocabulary that are declared there. */
interface Setting {
  readonly root: DocumentKey;
  readonly names: ReadonlySet<string>;
}

export type UnknownNames = ReadonlyMap<Mention, readonly Setting[]>;

const NO_NAMES: ReadonlySet<string> = new Set();

function namesIn({ mentions }: NameScope): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>();
  for (const { declares, vocabulary, text } of mentions) {
    if (declares) names.set(vocabulary, (names.get(vocabulary) ?? new Set<string>()).add(text));
  }
  return names;
}

function needsCheck({ declares, vocabulary, text, form, place, document }: Mention, scopes: NameScopes): boolean {
  // Tests have a check of their own, which also knows nodes by their ids and labels.
  if (declares || vocabulary === "node") return false;
  if (form === "override") return !scopes.isGame(document);
  const field = form === "value" ? place?.field : undefined;
  return field?.kind !== "text" || !(field.checkedByGame || field.suggestions?.includes(text));
}

/** Whether a game inherits a use whose name its base has, and it has not, as when it is set in another level. */
function losesName(project: Project, scopes: NameScopes, { root, names }: Setting, use: Mention): boolean {
  if (root === use.document || names.has(use.text) || !scopes.isGame(use.document)) return false;
  const base = project.baseOf(root);
  const [scope] = base === undefined ? [] : scopes.whole("game", [base]);
  return scope !== undefined && namesIn(scope).get(use.vocabulary)?.has(use.text) === true;
}

/**
 * The uses that nothing declares, by document. A shared graph needs only one game that has the name, and a graph that
 * no game uses is not judged. The answer holds for each document whose users are all among `users`.
 */
export function unknownNames(project: Project, users: readonly DocumentKey[]): Map<DocumentKey, UnknownNames> {
  const scopes = new NameScopes(project);
  const uses = new Map<Mention, Setting[]>();
  for (const reach of ["game", "agent"] as const) {
    for (const scope of scopes.whole(reach, users)) {
      const declared = namesIn(scope);
      for (const use of scope.mentions) {
        const names = declared.get(use.vocabulary) ?? NO_NAMES;
        // An actor with no clips at all is one whose art has yet to come.
        if (!needsCheck(use, scopes) || (reach === "agent" && names.size === 0)) continue;
        const settings = uses.get(use) ?? [];
        settings.push({ root: scope.root, names });
        uses.set(use, settings);
      }
    }
  }
  const unknown = new Map<DocumentKey, Map<Mention, Setting[]>>();
  const add = (key: DocumentKey, use: Mention, settings: Setting[]): void =>
    void unknown.set(key, (unknown.get(key) ?? new Map<Mention, Setting[]>()).set(use, settings));
  for (const [use, all] of uses) {
    // A game answers for its own uses, unless it leaves all such names to those that extend it.
    const own = all.filter(({ root, names }) => root === use.document && names.size > 0);
    const settings = own.length > 0 ? own : all;
    if (!settings.some(({ names }) => names.has(use.text))) add(use.document, use, settings);
    for (const heir of all) if (losesName(project, scopes, heir, use)) add(heir.root, use, [heir]);
  }
  return unknown;
}

const MOST_LISTED = 6;

/** Where to add a name that graphs declare, which nobody would look for in a scenario. Otherwise "". */
function homeInGraph({ manifest }: Project, vocabulary: string): string {
  for (const { kind, graph, fields } of manifest.kinds) {
    const declares = (field: Field): boolean =>
      field.kind === "map" && field.vocabulary === vocabulary && field.declares !== undefined;
    const name = Object.entries(fields).find(([, field]) => declares(field))?.[0];
    if (graph && name) return ` to the ${name} of a ${kind} that it uses`;
  }
  return "";
}

function describe({ vocabulary, text, path }: Mention, settings: readonly Setting[], project: Project): string {
  const noun = vocabulary === "entity" ? "spawn" : vocabulary;
  const roots = new Set(settings.map(({ root }) => root));
  const { kind, id } = splitKey([...roots].sort().find((root) => !roots.has(project.baseOf(root) ?? "")) ?? "");
  const names = [...new Set(settings.flatMap((setting) => [...setting.names]))].sort();
  const listed = names.slice(0, MOST_LISTED).map(quote).join(", ") + (names.length > MOST_LISTED ? ", …" : ".");
  const home = homeInGraph(project, vocabulary);
  const advice = didYouMean(
    text,
    names,
    names.length > 0 ? `Add it${home}, or use one of ${listed}` : `Add it${home || " there"}.`,
  );
  return `${fieldName(path)} names the ${noun} ${quote(text)}, which the ${kind} ${quote(id)} does not have.${advice}`;
}

export function warnOfUnknownNames(
  project: Project,
  key: DocumentKey,
  unknown: UnknownNames | undefined,
  findings: Findings,
): void {
  const said = new Set<string>();
  for (const [use, settings] of [...(unknown ?? [])].slice(0, MOST_FINDINGS + 1)) {
    const isInherited = use.document !== key;
    const from = isInherited ? `From ${quote(splitKey(use.document).id)}: ` : "";
    const message = from + describe(use, settings, project);
    const path = isInherited ? [project.kinds.get(splitKey(key).kind)?.inherits ?? ""] : use.path;
    // One expression may use a name twice.
    const warning = JSON.stringify([use.path, message]);
    if (!said.has(warning)) findings.warning(path, message);
    said.add(warning);
  }
}
