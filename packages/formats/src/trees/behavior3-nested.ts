// Trees of the second editor that is called behavior3, whose nodes lie inside each other.

import { isList, isObject, type JsonObject, objectOr, objectsIn, parseJson, quote } from "@rehearse/bt-core";
import { type Imported, pathBeside, readText, type Source, stemOf } from "../source.ts";
import { Forest, type Meaning, type TreeDraft } from "./forest.ts";
import { type Equivalent, meaningOf, secondsIn, textIn } from "./json-nodes.ts";

const MOST_FILES = 1000;

/** Unlike the other Behavior3, its composites go on at the running child. */
const EQUIVALENTS = new Map<string, Equivalent>(
  Object.entries({
    Sequence: { type: "sequence" },
    Selector: { type: "selector" },
    Not: { type: "invert" },
    Inverter: { type: "invert" },
    AlwaysSuccess: { type: "forceSuccess" },
    AlwaysFail: { type: "forceFailure" },
    Log: { type: "log", from: ["message", (message) => (typeof message === "string" ? { message } : undefined)] },
    Wait: {
      type: "wait",
      from: ["time", secondsIn(1)],
      differs: "Its time is taken as seconds, while the original's unit is up to the game.",
    },
  } satisfies Record<string, Equivalent>),
);

export function isNestedBehavior3({ root }: JsonObject): boolean {
  return isObject(root) && typeof root.name === "string";
}

class Reader {
  readonly forest: Forest;
  private readonly trees = new Map<string, TreeDraft>();

  constructor(private readonly source: Source) {
    this.forest = new Forest(source.path);
  }

  /** Its path runs from the editor's working folder, which is the first file's own or one above it. */
  private call(named: string): Meaning {
    for (const up of this.trees.size < MOST_FILES ? ["", "../", "../../"] : []) {
      const path = pathBeside(this.source.path, up + named);
      const parsed = parseJson(readText(this.source, path) ?? "");
      const file = parsed.fault ? {} : objectOr(parsed.value);
      if (isNestedBehavior3(file)) return { type: "subtree", params: { tree: this.tree(path, file).id } };
    }
    return this.forest.declare(
      stemOf(named),
      {},
      0,
      `The subtree ${quote(named)} is missing, so a declared type stands for it.`,
    );
  }

  private node(tree: TreeDraft, node: JsonObject, depth: number): string {
    const [type, path] = [textIn(node.name) ?? "Untyped", textIn(node.path)];
    const id = tree.mint(type, depth);
    const children = objectsIn(node.children).map((child) => this.node(tree, child, depth + 1));
    const variables = (["input", "output"] as const).flatMap((side) => {
      const names = node[side];
      return isList(names) && names.length > 0 ? [[side, names.join(", ")]] : [];
    });
    const properties = { ...objectOr(node.args), ...Object.fromEntries(variables) };
    const isLeaf = children.length === 0 && type.startsWith("Always") && EQUIVALENTS.has(type);
    const equivalent = isLeaf ? { type: type === "AlwaysFail" ? "fail" : "succeed" } : EQUIVALENTS.get(type);
    const meaning =
      path && children.length === 0
        ? this.call(path)
        : meaningOf(this.forest, type, equivalent, properties, children.length);
    return tree.add(id, { ...meaning, name: textIn(node.desc), disabled: node.disabled === true, children });
  }

  tree(path: string, file: JsonObject): TreeDraft {
    const known = this.trees.get(path);
    if (known) return known;
    const tree = this.forest.plant(textIn(file.name) ?? stemOf(path), path);
    this.trees.set(path, tree);
    tree.notes.push(...[textIn(file.desc) ?? []].flat());
    tree.root = this.node(tree, objectOr(file.root), 1);
    return tree;
  }
}

export function importNestedBehavior3(source: Source, file: JsonObject): Imported {
  const reader = new Reader(source);
  reader.tree(source.path, file);
  return reader.forest.finish("nested behavior3");
}
