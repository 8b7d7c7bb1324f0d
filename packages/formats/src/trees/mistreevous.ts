// Mistreevous definitions, as text and as JSON. That library's own converter and validator read them.

import { isList, isObject, type Json, type JsonObject, messageOf, objectsIn, quote } from "@rehearse/bt-core";
import { convertMDSLToJSON, validateDefinition } from "mistreevous";
import { type Imported, ImportRefusal, stemOf } from "../source.ts";
import { Forest, kept, type Meaning, plainValue, type TreeDraft } from "./forest.ts";
import { textIn } from "./json-nodes.ts";

const HOOKS = ["while", "until", "entry", "step", "exit"];
const DECIDES_EARLY = "It decides as soon as one child does, where the original first ticks the others too.";
const PLAIN = new Map<Json | undefined, Meaning>([
  ["sequence", { type: "sequence" }],
  ["selector", { type: "selector" }],
  ["flip", { type: "invert" }],
  ["succeed", { type: "forceSuccess" }],
  ["fail", { type: "forceFailure" }],
  ["parallel", { type: "parallel", losses: [DECIDES_EARLY] }],
  ["race", { type: "parallel", params: { successes: 1, failures: "all" }, losses: [DECIDES_EARLY] }],
]);

export function isMdsl(text: string): boolean {
  return /^\s*root\b/i.test(text.slice(0, 20_000).replace(/\/\*.*?\*\//gs, ""));
}

export function isMistreevous(value: Json | undefined): boolean {
  return objectsIn(isList(value) ? value : [value ?? null]).some(({ type }) => type === "root");
}

function hooksOf(node: JsonObject): string[] {
  return HOOKS.filter((hook) => node[hook] !== undefined).map((hook) => kept(hook, node[hook]));
}

function rounds(type: string, count: Json | undefined): Meaning {
  if (count === undefined) return { type, params: { times: "forever" } };
  const late = "It ends with its last round, where the original takes one step more.";
  if (!isList(count)) return { type, params: { times: count }, losses: [late] };
  return {
    type,
    params: { times: count[1] },
    losses: [`It makes ${count[1]} rounds, where the original draws ${count[0]} to ${count[1]}.`, late],
  };
}

function waiting(duration: Json | undefined): Meaning {
  if (duration === undefined) return { type: "keepRunning" };
  const [min, max] = [duration].flat().map((milliseconds) => Number(milliseconds) / 1000);
  return max === undefined ? { type: "wait", params: { seconds: min } } : { type: "randomWait", params: { min, max } };
}

class Reader {
  readonly forest: Forest;
  readonly trees = new Map<string | undefined, TreeDraft>();

  constructor(path: string) {
    this.forest = new Forest(path);
  }

  private meaningOf(tree: TreeDraft, node: JsonObject, children: readonly string[]): Meaning {
    const { forest } = this;
    const { type, weights } = node;
    if (type === "repeat" || type === "retry") return rounds(type, node.iterations ?? node.attempts);
    if (type === "wait") return waiting(node.duration);
    if (type === "lotto") {
      const params = isList(weights)
        ? { weights: Object.fromEntries(children.map((child, at) => [child, weights[at]])) }
        : {};
      return {
        type: "weightedSelector",
        params,
        losses: ["If the child that it draws fails, it draws another, where the original fails."],
      };
    }
    if (type === "branch") {
      const [ref, callee] = [String(node.ref), this.trees.get(String(node.ref))];
      return callee
        ? { type: "subtree", params: { tree: callee.id } }
        : forest.declare(ref, {}, 0, `The subtree ${quote(ref)} is missing, so a declared type stands for it.`);
    }
    const plain = PLAIN.get(type);
    if (plain) return plain;
    const name = textIn(node.call) ?? String(type);
    const args = (isList(node.args) ? node.args : []).map((arg, at) => [
      `arg${at + 1}`,
      (isObject(arg) && tree.reading(String(arg.$))) || plainValue(arg),
    ]);
    forest.describe(name, {
      family: children.length > 0 ? "composite" : type === "condition" ? "condition" : "action",
    });
    return forest.declare(name, Object.fromEntries(args), children.length);
  }

  node(tree: TreeDraft, node: JsonObject, depth: number): string {
    const id = tree.mint(textIn(node.call) ?? String(node.type), depth);
    const children = objectsIn(node.children ?? [node.child ?? null]).map((child) => this.node(tree, child, depth + 1));
    const meaning = this.meaningOf(tree, node, children);
    return tree.add(id, { ...meaning, losses: [...(meaning.losses ?? []), ...hooksOf(node)], children });
  }
}

/** Takes the text of a definition, or its JSON. */
export function importMistreevous(path: string, definition: Json): Imported {
  let roots: JsonObject[];
  try {
    roots =
      typeof definition === "string"
        ? (convertMDSLToJSON(definition) as unknown as JsonObject[])
        : objectsIn([definition].flat());
    // A file of named roots alone is a library of subtrees, which the validator takes only beside a main one.
    const main = roots.some(({ id }) => id === undefined) ? [] : [{ type: "root", child: { type: "wait" } }];
    const { succeeded, errorMessage } = validateDefinition([...main, ...roots]);
    if (!succeeded) throw new Error(errorMessage);
  } catch (error) {
    throw new ImportRefusal(
      path,
      `Mistreevous cannot read it: ${error instanceof RangeError ? "it is nested too deeply" : messageOf(error)}.`,
    );
  }
  const reader = new Reader(path);
  for (const { id } of roots) reader.trees.set(textIn(id), reader.forest.plant(textIn(id) ?? stemOf(path), path));
  for (const root of roots) {
    const tree = reader.trees.get(textIn(root.id)) as TreeDraft;
    tree.root = reader.node(tree, root.child as JsonObject, 1);
    for (const loss of hooksOf(root)) tree.lose(loss);
  }
  return reader.forest.finish("Mistreevous");
}
