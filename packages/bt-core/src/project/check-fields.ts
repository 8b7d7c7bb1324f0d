import { isValueType, typeInWords } from "../basics/values.ts";
import { didYouMean, quote } from "../basics/words.ts";
import { type Document, type DocumentKey, ownerOfKey, splitKey } from "../documents/document.ts";
import { isObject, type Json, type JsonObject, type JsonPath, objectOr, own, valueAt } from "../documents/json.ts";
import { checkExpression } from "../expressions/check.ts";
import { curveFault } from "../expressions/curve.ts";
import { nameFault, type Scope } from "../expressions/term.ts";
import { literalField, valueField } from "../fields/builders.ts";
import { type AssetKind, type DeclarationsField, expressionTypeOf, type Field } from "../fields/field.ts";
import { DECLARATION_FIELDS } from "../fields/frames.ts";
import { literalFault, typedLiteralFault } from "../fields/literal-fault.ts";
import { expressionAt, type FieldPlace, walkFields } from "../fields/walk.ts";
import { assetKindOf, EXTENSIONS_OF, matchAssets } from "./assets.ts";
import { nameIn } from "./file-names.ts";
import { type Findings, fieldName, warnOfUnknownFields } from "./findings.ts";
import type { Project } from "./project.ts";

interface Checking {
  readonly project: Project;
  readonly key: DocumentKey;
  readonly findings: Findings;
  readonly assets: readonly string[] | undefined;
}

/** The field as it is once the key or the parameter that gives it its type is known. */
function typedField(project: Project, key: DocumentKey, place: FieldPlace): Field {
  const { field, parent, siblings, path } = place;
  if (field.kind === "keyValue") {
    return valueField(project.scopeOf(key).keys.get(String(own(siblings, field.of)))?.type);
  }
  if (parent?.field.kind !== "arguments") return field;
  const callee = project.resolveSibling(parent, parent.field.of);
  return valueField(callee === undefined ? undefined : project.parametersOf(callee).get(String(path.at(-1)))?.type);
}

function checkDeclarations(findings: Findings, field: DeclarationsField, entries: JsonObject, at: JsonPath): void {
  const owners = { keys: undefined, worldKeys: ["world."], parameters: [""] }[field.of];
  for (const [name, entry] of Object.entries(entries)) {
    const path = [...at, name];
    const badName = nameFault(name, owners);
    if (badName) findings.error(path, `${quote(name)} cannot be a name in ${fieldName(at)}. ${badName}`);
    if (!isObject(entry) || entry.type === undefined) {
      findings.error(path, `${fieldName(path)} needs a "type", as in { "type": "number", "default": 0 }.`);
      continue;
    }
    const faults = {
      type: literalFault(DECLARATION_FIELDS.type, entry.type),
      default: isValueType(entry.type) && entry.default !== undefined && typedLiteralFault(entry.type, entry.default),
    };
    for (const [part, fault] of Object.entries(faults)) {
      if (fault) findings.error([...path, part], `${fieldName([...path, part])} ${fault}`);
    }
    warnOfUnknownFields(findings, entry, Object.keys(DECLARATION_FIELDS), path);
  }
}

function checkOverrides(findings: Findings, { keys }: Scope, entries: JsonObject, at: JsonPath, inTest: boolean): void {
  for (const [name, value] of Object.entries(entries)) {
    const path = [...at, name];
    const key = keys.get(name);
    if (!key) {
      const advice = didYouMean(name, keys.keys(), "Add it to the graph's blackboard, or remove it here.");
      findings.error(path, `${fieldName(at)} sets ${quote(name)}, which is not a key of the graph.${advice}`);
    } else if (ownerOfKey(name) !== "agent" && !inTest) {
      findings.error(path, `${quote(name)} is shared, so one agent cannot have its own value. Remove it here.`);
    } else if (value !== undefined && !(value === null && key.type === "entity")) {
      const fault = literalFault(literalField(key.type), value);
      if (fault) findings.error(path, `${fieldName(path)} ${fault}`);
    }
  }
}

function keyFault(name: string, types: readonly string[] | undefined, { keys, parameters }: Scope): string | undefined {
  const key = keys.get(name);
  if (parameters.has(name)) return `names ${quote(name)}, which is a parameter and can only be read. Use a key.`;
  if (!key) return `names the unknown key ${quote(name)}.${didYouMean(name, keys.keys(), "Add it to the blackboard.")}`;
  if (!types || types.includes(key.type)) return undefined;
  return `needs a key of type ${types.join(" or ")}, but ${quote(name)} is ${typeInWords(key.type)}.`;
}

const ASSET_IN_WORDS: Readonly<Record<AssetKind, string>> = { image: "an image", sound: "a sound" };

function assetFault(name: string, wanted: AssetKind, all: readonly string[]): string | undefined {
  const given = assetKindOf(name);
  if (given !== undefined && given !== wanted) {
    const endings = EXTENSIONS_OF[wanted].join(", ");
    return `needs ${ASSET_IN_WORDS[wanted]}, but ${quote(name)} is ${ASSET_IN_WORDS[given]}. Name a file that ends in one of: ${endings}.`;
  }
  const assets = all.filter((path) => assetKindOf(path) === wanted);
  const matches = matchAssets(name, assets);
  if (matches.length > 1) return `could mean ${matches.map(quote).join(" or ")}. Give more of the path.`;
  if (matches.length === 1) return undefined;
  const names = assets.map((path) => nameIn(path));
  return `names the missing asset ${quote(name)}.${didYouMean(name, names, "Add the file to the project.")}`;
}

function nodeFault(id: string, types: readonly string[], project: Project, key: DocumentKey): string | undefined {
  const { nodes } = project.shapeOf(key);
  const fitting = [...nodes.values()].filter(({ type }) => types.includes(type));
  if (fitting.some((node) => node.id === id)) return undefined;
  const wanted = project.nodeTypes.get(types[0] ?? "")?.title.toLowerCase() ?? "node";
  if (nodes.has(id)) return `names ${quote(id)}, which is no ${wanted}. Pick one that is.`;
  const named = fitting.find(({ name }) => name === id);
  const ids = fitting.map((node) => node.id);
  const advice = named ? ` Write its id, ${quote(named.id)}.` : didYouMean(id, ids, "Pick another.");
  return `names the ${wanted} ${quote(id)}, which is not in "nodes".${advice}`;
}

function rootFault(project: Project, graph: DocumentKey | undefined, type: string): string | undefined {
  if (graph === undefined) return undefined;
  const { nodes, root = "" } = project.shapeOf(graph);
  const title = project.nodeTypes.get(type)?.title ?? type;
  return nodes.get(root)?.type === type
    ? undefined
    : `names ${quote(splitKey(graph).id)}, whose root is not ${title}. Pick another, or make a new ${title.toLowerCase()}.`;
}

/** Checks what a literal of the right form says: the keys, children and assets that it names. */
function checkMeaning({ project, key, findings, assets }: Checking, place: FieldPlace, scope: () => Scope): void {
  const { field, value, path, node } = place;
  const complain = (fault: string | undefined): void => {
    if (fault) findings.error(path, `${fieldName(path)} ${fault}`);
  };
  const entries = objectOr(value);
  if (field.kind === "key" && value) complain(keyFault(String(value), field.types, scope()));
  if (field.kind === "asset" && value && assets) complain(assetFault(String(value), field.of ?? "image", assets));
  if (field.kind === "node" && value) complain(nodeFault(String(value), field.types, project, key));
  if (field.kind === "document" && field.root)
    complain(rootFault(project, project.resolve(field.of, value), field.root));
  if (field.kind === "record") warnOfUnknownFields(findings, entries, Object.keys(field.fields), path);
  if (field.kind === "declarations") checkDeclarations(findings, field, entries, path);
  if (field.kind === "overrides") checkOverrides(findings, scope(), entries, path, splitKey(key).kind === "test");
  if (field.kind === "perChild") {
    const children = new Set(node?.children);
    for (const child of Object.keys(entries).filter((id) => !children.has(id))) {
      findings.warning([...path, child], `${fieldName(path)} has an entry for ${quote(child)}, which is not a child.`);
    }
  }
  const callee = field.kind === "arguments" ? project.resolveSibling(place, field.of) : undefined;
  if (callee !== undefined) {
    const parameters = project.parametersOf(callee);
    for (const name of Object.keys(entries).filter((given) => !parameters.has(given))) {
      const advice = didYouMean(name, parameters.keys(), "Declare it there, or remove it here.");
      findings.error([...path, name], `${quote(splitKey(callee).id)} has no parameter ${quote(name)}.${advice}`);
    }
  }
}

function checkCurve(findings: Findings, curve: Json | undefined, type: string, path: JsonPath): void {
  if (curve === undefined) return;
  const fault = type === "number" ? curveFault(curve) : "cannot be used, since only a number can have one. Remove it.";
  if (fault) findings.error([...path, "curve"], `The "curve" of ${fieldName(path)} ${fault}`);
}

function checkPlace(checking: Checking, place: FieldPlace): void {
  const { project, key, findings } = checking;
  const { value, path } = place;
  if (value === undefined || (value === "" && place.field.required)) {
    if (place.field.required && (valueAt(project.inherited(key), path) ?? "") === "") {
      findings.error(path, `${fieldName(path)} is required. Give it a value.`);
    }
    return;
  }
  const field = typedField(project, key, place);
  const scope = (): Scope => project.scopeOf(key, project.subjectAt(place));
  const source = expressionAt(place);
  const type = expressionTypeOf(field, place.dynamic);
  if (source !== undefined && type !== undefined) {
    const { fault } = checkExpression(source, type, scope());
    if (fault) findings.error(path, `In the expression of ${fieldName(path)}: ${fault.message}`);
    checkCurve(findings, objectOr(value).curve, type, path);
    return;
  }
  const fault = literalFault(field, value);
  if (fault) findings.error(path, `${fieldName(path)} ${fault}`);
  else checkMeaning(checking, place, scope);
}

export function checkFields(document: Document, checking: Checking): void {
  walkFields(document, checking.project, (place) => checkPlace(checking, place));
}
