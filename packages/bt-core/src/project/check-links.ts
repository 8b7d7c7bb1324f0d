// The checks that span documents: references, cycles, the size of expanded graphs, and keys of two types.
import { didYouMean, quote, withCommas } from "../basics/words.ts";
import { type Declaration, type Document, type DocumentKey, ownerOfKey, splitKey } from "../documents/document.ts";
import { LIMITS } from "../documents/limits.ts";
import { tokensOf } from "../expressions/tokens.ts";
import { expressionAt, walkFields } from "../fields/walk.ts";
import { type Findings, fieldName } from "./findings.ts";
import type { Project } from "./project.ts";
import type { Reference } from "./references.ts";

function missingFault(of: string, text: string, ids: readonly string[]): string {
  const named = `names the ${of} ${quote(text)}`;
  if (of !== "mesh") return `${named}, which does not exist.${didYouMean(text, ids, "Create it, or pick another.")}`;
  // A mesh is a file from another tool, and one that cannot be read is absent from the project.
  const advice = didYouMean(text.replace(/\.obj$/i, ""), ids, "Add or mend the file, or pick another.");
  return `${named}, but no file ${text}.obj can be read.${advice}`;
}

export function checkReferences(project: Project, key: DocumentKey, findings: Findings): void {
  for (const { to, of, text, path, role } of project.referencesFrom(key)) {
    if (to !== undefined) continue;
    const candidates = project.candidates(of, text);
    const ids = project.documentsOf(of).map(({ id }) => id);
    const fault = candidates.length
      ? `could mean several graphs. Write ${candidates.map(quote).join(" or ")}.`
      : missingFault(of, text, ids);
    findings[role === "apart" ? "apart" : "error"](path, `${fieldName(path)} ${fault}`);
  }
}

function checkOneType(key: DocumentKey, declarations: readonly Declaration[], findings: Findings): void {
  const first = new Map<string, Declaration>();
  for (const declaration of declarations) {
    const { name, type, document } = declaration;
    const other = first.get(name) ?? declaration;
    first.set(name, other);
    if (other.type === type) continue;
    const [here, there] = [other.document, document].map((each) => quote(splitKey(each).id));
    const message = `The key ${quote(name)} has two types: ${other.type} in ${here} and ${type} in ${there}. Rename or retype one.`;
    findings.error(other.document === key ? ["blackboard", name] : [], message);
  }
}

/** The names that a graph's running nodes use, although only its callers can have declared them. */
function borrowedNames(project: Project, key: DocumentKey): Set<string> {
  const names = new Set<string>();
  walkFields(project.documents.get(key) as Document, project, (place) => {
    if (!place.node || !project.shapeOf(key).live.has(place.node.id)) return;
    if (place.field.kind === "key" && typeof place.value === "string") names.add(place.value);
    const source = (expressionAt(place) ?? "").slice(0, LIMITS.expressionCharacters);
    for (const { kind, text } of tokensOf(source)) {
      if (kind === "name") names.add(text.split(".", ownerOfKey(text) === "agent" ? 1 : 2).join("."));
    }
  });
  for (const name of [...project.keysOf(key).keys(), ...project.parametersOf(key).keys()]) names.delete(name);
  return names;
}

function checkGraphKeys(project: Project, key: DocumentKey, findings: Findings): void {
  checkOneType(key, project.declarationsIn(project.runningWith(key)), findings);
  if (!project.referencesTo(key).some(({ from }) => project.isGraph(from))) return;
  const borrowed = borrowedNames(project, key);
  if (![...borrowed].some((name) => project.visibleKeysOf(key).has(name))) return;
  const lent = project.declarationsIn(project.relativesOf(key)).filter(({ name }) => borrowed.has(name));
  checkOneType(key, lent, findings);
}

export function checkKeyTypes(project: Project, key: DocumentKey, findings: Findings): void {
  if (project.isGraph(key)) checkGraphKeys(project, key, findings);
  else if (project.kinds.get(splitKey(key).kind)?.fields.blackboard?.kind === "declarations") {
    const shared = project
      .declarationsIn(project.dependenciesOf([key]))
      .filter(({ name }) => ownerOfKey(name) !== "agent");
    checkOneType(key, shared, findings);
  }
}

interface Extent {
  nodes: number;
  depth: number;
}

/** Finds cycles of calls and of inheritance, and measures each graph with its subtrees expanded. It does not recurse. */
export function checkNesting(
  project: Project,
  starts: Iterable<DocumentKey>,
  findingsOf: (key: DocumentKey) => Findings,
): void {
  const nestedIn = (key: DocumentKey): Reference[] =>
    project.referencesFrom(key).filter(({ to, live, role }) => to && live && (role === "joins" || role === "inherits"));
  const extents = new Map<DocumentKey, Extent>();

  const measure = (key: DocumentKey): Extent => {
    const { live, attached } = project.shapeOf(key);
    const extent = { nodes: live.size, depth: 0 };
    for (const id of live) extent.depth = Math.max(extent.depth, attached.get(id) ?? 0);
    const deepAlone = extent.depth > LIMITS.depth;
    for (const { to, node } of nestedIn(key)) {
      const inner = extents.get(to as DocumentKey) ?? { nodes: 0, depth: 0 };
      extent.nodes += inner.nodes;
      extent.depth = Math.max(extent.depth, (attached.get(node ?? "") ?? 0) + inner.depth);
    }
    const refuse = (limit: string): void =>
      findingsOf(key).refuse(
        [],
        `With its subtrees expanded, the graph is over the limit of ${limit}. Call fewer of them.`,
      );
    if (extent.nodes > LIMITS.expandedNodes) refuse(`${withCommas(LIMITS.expandedNodes)} nodes`);
    else if (extent.depth > LIMITS.depth && !deepAlone) refuse(`${LIMITS.depth} levels deep`);
    return extent;
  };

  const reportCycle = (ring: readonly Reference[]): void => {
    const ids = ring.map(({ from }) => splitKey(from).id);
    const named = [...ids.slice(0, 12), ...(ids.length > 12 ? ["…"] : []), ids[0]].join(" → ");
    for (const { from, path } of ring) {
      findingsOf(from).error(path, `${fieldName(path)} makes a cycle: ${named}. Remove one of these references.`);
    }
  };

  for (const start of starts) {
    if (extents.has(start)) continue;
    const trail = [{ key: start, references: nestedIn(start), next: 0 }];
    const onTrail = new Map([[start, 0]]);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const to = top.references[top.next++]?.to;
      if (to === undefined) {
        extents.set(top.key, project.isGraph(top.key) ? measure(top.key) : { nodes: 0, depth: 0 });
        onTrail.delete(top.key);
        trail.pop();
      } else if (onTrail.has(to)) {
        reportCycle(trail.slice(onTrail.get(to)).map(({ references, next }) => references[next - 1] as Reference));
      } else if (!extents.has(to)) {
        onTrail.set(to, trail.length);
        trail.push({ key: to, references: nestedIn(to), next: 0 });
      }
    }
  }
}
