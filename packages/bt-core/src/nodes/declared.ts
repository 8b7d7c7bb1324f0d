// Node types that a document declares, and whose code lives elsewhere. They can be edited and stubbed, but not run.

import { compareText, quote } from "../basics/words.ts";
import { type Document, type DocumentKey, documentKey, splitKey } from "../documents/document.ts";
import { isObject, type JsonObject, objectOr } from "../documents/json.ts";
import { field } from "../fields/builders.ts";
import type { Field } from "../fields/field.ts";
import { defineNode, type NodeDefinition } from "./define.ts";
import type { DocumentKind, Manifest, NodeType } from "./manifest.ts";

const FAMILIES = ["action", "condition", "decorator", "composite"] as const;
const TYPES = ["text", "number", "boolean", "any"] as const;

export type DeclaredFamily = (typeof FAMILIES)[number];

export const nodesKind: DocumentKind = {
  kind: "nodes",
  title: "Node types",
  help: "Declares node types whose code lives elsewhere. They can be edited and stubbed, and ask for code only when run.",
  fields: {
    types: field.map(
      field.record({
        family: field.choice(FAMILIES, { help: "Decides its colour, and how many children it takes." }),
        help: field.text({ multiline: true, help: "What it does." }),
        params: field.map(
          field.record({
            type: field.choice(TYPES, { help: "What the parameter holds." }),
            default: field.expression("any", { help: "Its value where a node gives none." }),
            help: field.text({ help: "What it is for." }),
          }),
          { label: "Parameters", help: "By name." },
        ),
      }),
      { help: "By the name that nodes give as their type. A type that has code is the code's." },
    ),
  },
};

function fieldOf(declarations: readonly JsonObject[]): Field {
  const [type, other] = new Set(declarations.map((each) => TYPES.find((known) => known === each.type) ?? "text"));
  const { help, default: fallback } = Object.assign({}, ...declarations.toReversed()) as JsonObject;
  const bare = type === undefined || type === "any" || other ? field.expression("any") : field[type]();
  const fits = bare.kind === "expression" || typeof fallback === (type === "text" ? "string" : type);
  return {
    ...bare,
    ...(typeof help === "string" && { help }),
    ...(fits && fallback !== undefined && { default: fallback }),
  } as Field;
}

/** Several files may declare one type, each as far as it saw it used. The result allows all those uses. */
function typeOf(type: string, declarations: readonly (readonly [DocumentKey, JsonObject])[]): NodeType {
  const entries = declarations.map(([, entry]) => entry);
  const families = new Set(entries.map(({ family }) => FAMILIES.find((known) => known === family) ?? "action"));
  const family = FAMILIES.findLast((each) => families.has(each)) as DeclaredFamily;
  const params = new Map<string, JsonObject[]>();
  for (const [name, param] of entries.flatMap((entry) => Object.entries(objectOr(entry.params))))
    params.set(name, [...(params.get(name) ?? []), objectOr(param)]);
  const { manifest } = defineNode(family, {
    type,
    title: type,
    group: "Declared",
    help: String(entries.find(({ help }) => typeof help === "string")?.help ?? "It is declared, and has no code yet."),
    params: Object.fromEntries(Array.from(params, ([name, all]) => [name, fieldOf(all)])),
    ...((families.has("action") || families.has("condition")) && { minChildren: 0 }),
  });
  return { ...manifest, declaredIn: declarations.map(([key]) => key) };
}

const bases = new WeakMap<Manifest, Manifest>();
const latest = new WeakMap<Manifest, { readonly sources: readonly Document[]; readonly manifest: Manifest }>();

/** The manifest as the game gave it. */
export function withoutDeclared(manifest: Manifest): Manifest {
  return bases.get(manifest) ?? manifest;
}

/** It stays the same object while the declaring documents do, since all that is worked out from a manifest is cached by it. */
export function withDeclared(given: Manifest, documents: Iterable<Document>): Manifest {
  const base = withoutDeclared(given);
  const sources = [...documents].filter(({ kind }) => kind === nodesKind.kind).sort((a, b) => compareText(a.id, b.id));
  if (sources.length === 0) return base;
  const known = latest.get(base);
  if (known?.sources.length === sources.length && known.sources.every((each, at) => each === sources[at]))
    return known.manifest;
  const coded = new Set(base.nodes.map(({ type }) => type));
  const declared = new Map<string, [DocumentKey, JsonObject][]>();
  for (const source of sources)
    for (const [type, entry] of Object.entries(objectOr(source.types)))
      if (type !== "" && !coded.has(type) && isObject(entry))
        declared.set(type, [...(declared.get(type) ?? []), [documentKey(source), entry]]);
  const manifest = { ...base, nodes: [...base.nodes, ...Array.from(declared, ([type, all]) => typeOf(type, all))] };
  bases.set(manifest, base);
  latest.set(base, { sources, manifest });
  return manifest;
}

/** What runs in the place of a declared type. */
export function askingForCode(manifest: NodeType): NodeDefinition {
  const where = `${splitKey(manifest.declaredIn?.[0] ?? "").id}.nodes.json`;
  return {
    manifest,
    memory: {},
    tick() {
      throw new Error(
        `${quote(manifest.type)} is only declared, in ${where}, and has no code. Define that type in a *.nodes.ts file, change the node's type, or stub it in a test.`,
      );
    },
  };
}
