import {
  type DeclarationsField,
  type Document,
  type DocumentKey,
  documentsSharingKey,
  isObject,
  type JsonPath,
  nameFault,
  objectOr,
  own,
  type Project,
  type Rewritten,
  renameKey,
  renameParameter,
  sameJson,
  splitKey,
  type ValueType,
  valueAt,
  walkFields,
  withValueAt,
} from "@rehearse/bt-core";
import { commitRewritten } from "../../state/edits.ts";
import { currentProject } from "../../state/project-store.ts";

/** The blackboard or the parameters of one document. */
export interface Section {
  readonly key: DocumentKey;
  readonly name: string;
  readonly of: DeclarationsField["of"];
}

export type Owner = "agent" | "team" | "world";

export const OWNERS: Readonly<Record<Section["of"], readonly Owner[]>> = {
  keys: ["agent", "team", "world"],
  worldKeys: ["world"],
  parameters: ["agent"],
};

export function sectionOf(project: Project, key: DocumentKey, name: string): Section | undefined {
  const field = own(project.kinds.get(splitKey(key).kind)?.fields, name);
  return field?.kind === "declarations" ? { key, name, of: field.of } : undefined;
}

export function nounOf(section: Section): string {
  return section.of === "parameters" ? "parameter" : "key";
}

export function withOwner(name: string, owner: Owner): string {
  return (owner === "agent" ? "" : `${owner}.`) + name.replace(/^(team|world)\./, "");
}

/** Why a declaration cannot have this name. `from` is its present name, if it has one. */
export function nameRefusal(project: Project, section: Section, name: string, from?: string): string | undefined {
  const prefixes = OWNERS[section.of].map((owner) => withOwner("", owner));
  const fault = nameFault(name, prefixes);
  if (fault || name === from) return fault;
  const { key } = section;
  if (own(objectOr(project.documents.get(key)?.[section.name]), name) !== undefined) {
    return `There is already a ${nounOf(section)} "${name}".`;
  }
  const affected = from === undefined || section.of === "parameters" ? [key] : documentsSharingKey(project, key, from);
  for (const each of affected) {
    const taken = project.parametersOf(each).get(name) ?? project.visibleKeysOf(each).get(name);
    if (!taken) continue;
    const noun = project.parametersOf(each).has(name) ? "parameter" : "key";
    return `"${name}" is already a ${noun} of ${splitKey(taken.document).id}.`;
  }
  return undefined;
}

function rewritten(project: Project, section: Section, from: string, to: string | undefined): Rewritten {
  return (section.of === "parameters" ? renameParameter : renameKey)(project, section.key, from, to);
}

export function renameDeclaration(section: Section, from: string, to: string): void {
  if (from === to) return;
  const project = currentProject();
  const graphs = [...documentsSharingKey(project, section.key, from)];
  const rename = section.of === "parameters" ? undefined : ({ what: "key", graphs, from, to } as const);
  commitRewritten(`rename ${from}`, rewritten(project, section, from, to), rename);
}

export function deleteDeclaration(section: Section, name: string): void {
  commitRewritten(`delete ${name}`, rewritten(currentProject(), section, name, undefined));
}

/** One name has one type, so every graph that shares the key follows. The old default no longer fits, and goes. */
export function retypeDeclaration(section: Section, name: string, type: ValueType): void {
  const project = currentProject();
  const changed: Rewritten = new Map();
  for (const key of section.of === "parameters" ? [section.key] : documentsSharingKey(project, section.key, name)) {
    const document = project.documents.get(key);
    const entry = valueAt(document, [section.name, name]);
    if (entry === undefined) continue;
    const kept = Object.entries(objectOr(entry)).filter(([part]) => part !== "default");
    changed.set(key, withValueAt(document, [section.name, name], { ...Object.fromEntries(kept), type }) as Document);
  }
  commitRewritten(`change the type of ${name}`, changed);
}

export interface Use {
  readonly from: DocumentKey;
  readonly path: JsonPath;
  readonly node: string | undefined;
}

const HOLDERS = ["list", "map", "record", "perChild", "declarations"];

/** The fields that name a key or a parameter, which are those that renaming it would change. */
export function usesOf(project: Project, section: Section, name: string): Use[] {
  const uses: Use[] = [];
  for (const [from, after] of rewritten(project, section, name, `${name}$`)) {
    walkFields(project.documents.get(from) as Document, project, ({ field, value, path, node, parent }) => {
      const now = valueAt(after, path);
      if (HOLDERS.includes(field.kind) || sameJson(value, now)) return;
      const byEntry = field.kind === "overrides" || field.kind === "arguments";
      if (byEntry && isObject(now) && !Object.hasOwn(now, `${name}$`)) return;
      if (parent?.field.kind === "arguments" && now === undefined) return;
      uses.push({ from, path: byEntry ? [...path, name] : path, node: node?.id });
    });
  }
  return uses;
}
