// Trees and projects of the Behavior3 editor, whose nodes lie in a table by id.

import { isList, isObject, type Json, type JsonObject, objectOr, objectsIn, quote } from "@rehearse/bt-core";
import { type Imported, stemOf } from "../source.ts";
import { Forest, kept, plainValue, type TreeDraft } from "./forest.ts";
import { type Equivalent, meaningOf, numberIn, secondsIn, textIn } from "./json-nodes.ts";

function loops(value: Json | undefined): JsonObject | undefined {
  const count = value === undefined ? -1 : numberIn(value);
  return count === undefined || !Number.isInteger(count) ? undefined : { times: count < 0 ? "forever" : count };
}

const SLOWER = "It takes a tick for each round that ends at once, where the original loops within one tick.";

/** Its plain composites start from their first child on every tick. */
const EQUIVALENTS = new Map<string, Equivalent>(
  Object.entries({
    Sequence: { type: "reactiveSequence" },
    Priority: { type: "reactiveSelector" },
    Selector: { type: "reactiveSelector" },
    MemSequence: { type: "sequence" },
    MemPriority: { type: "selector" },
    MemSelector: { type: "selector" },
    Inverter: { type: "invert" },
    Succeeder: { type: "succeed" },
    Failer: { type: "fail" },
    Runner: { type: "keepRunning" },
    Wait: { type: "wait", from: ["milliseconds", secondsIn(1000)] },
    MaxTime: { type: "timeout", from: ["maxTime", secondsIn(1000)] },
    Repeater: {
      type: "repeat",
      from: ["maxLoop", loops],
      differs: `It stops when its child fails, where the original goes on. ${SLOWER}`,
    },
    RepeatUntilFailure: { type: "repeat", from: ["maxLoop", loops], differs: SLOWER },
    RepeatUntilSuccess: { type: "retry", from: ["maxLoop", loops], differs: SLOWER },
    Limiter: {
      type: "runLimit",
      from: ["maxLoop", (value) => (typeof loops(value)?.times === "number" ? loops(value) : undefined)],
      differs:
        "It counts the runs of the agent's whole life. Some engines of Behavior3 count anew each time it starts.",
    },
  } satisfies Record<string, Equivalent>),
);

const FAMILIES = ["action", "condition", "decorator", "composite"] as const;

function projectIn(file: JsonObject): JsonObject {
  return isObject(file.data) ? file.data : file;
}

function treesIn(file: JsonObject): JsonObject[] {
  const project = projectIn(file);
  return (isList(project.trees) ? objectsIn(project.trees) : [project]).filter(({ nodes }) => isObject(nodes));
}

export function isBehavior3(file: JsonObject): boolean {
  return treesIn(file).some((tree) => "root" in tree);
}

function convert(
  forest: Forest,
  source: JsonObject,
  tree: TreeDraft,
  trees: ReadonlyMap<string | undefined, TreeDraft>,
): void {
  const nodes = new Map(Object.entries(objectOr(source.nodes)).map(([id, node]) => [id, objectOr(node)]));
  // One dialect has the type in the title, and a name only where a node was given one.
  const titlesAreTypes = [...nodes.values()].some(({ name, title }) => !textIn(name) && textIn(title));
  for (const [id, node] of nodes) {
    const [name, title] = [textIn(node.name)?.trim(), textIn(node.title)?.trim()];
    const [type = "Untyped", label] = titlesAreTypes ? [title ?? name, name] : [name, title];
    const properties = { ...objectOr(node.parameters), ...objectOr(node.properties) };
    const named = [node.children ?? [], node.child ?? []].flat().flatMap((child) => textIn(child) ?? []);
    const children = named.filter((child) => nodes.has(child));
    const callee = trees.get(type);
    const family = FAMILIES.find((each) => each === node.category);
    const isMissing = !callee && node.category === "tree";
    const isBranch = children.length > 0 && ["Succeeder", "Failer"].includes(type);
    const equivalent = callee
      ? { type: "subtree" }
      : isBranch
        ? { type: type === "Failer" ? "forceFailure" : "forceSuccess" }
        : EQUIVALENTS.get(type);
    const meaning = meaningOf(forest, type, equivalent, properties, children.length);
    if (!equivalent) forest.describe(type, { family });
    const [x, y] = [objectOr(node.display).x, objectOr(node.display).y].map(numberIn);
    tree.mint(type, 1);
    tree.add(id, {
      ...meaning,
      ...(callee && { params: { tree: callee.id } }),
      // A title such as "Wait <milliseconds>ms" is the type's own, and ours says the same.
      name:
        label === type || (equivalent && /<\w+>/.test(label ?? ""))
          ? undefined
          : label?.replace(/<(\w+)>/g, (whole, key) => textIn(properties[key]) ?? whole),
      note: textIn(node.description),
      losses: [
        ...(meaning.losses ?? []),
        ...(isMissing ? ["Its subtree is missing, so a declared type stands for it."] : []),
        ...named.filter((child) => !nodes.has(child)).map((child) => `Its child ${quote(child)} is missing.`),
      ],
      children,
      place: typeof x === "number" && typeof y === "number" ? [Math.round(x), Math.round(y)] : undefined,
    });
  }
  tree.root = [textIn(source.root)].find((root) => nodes.has(root ?? ""));
  tree.notes.push(...[textIn(source.description) ?? []].flat());
  for (const [name, value] of Object.entries(objectOr(source.properties))) tree.lose(kept(name, value));
}

export function importBehavior3(path: string, file: JsonObject): Imported {
  const forest = new Forest(path);
  const planted = treesIn(file).map(
    (source) => [source, forest.plant(textIn(source.title) ?? textIn(source.id) ?? stemOf(path), path)] as const,
  );
  const trees = new Map(planted.map(([{ id }, tree]) => [textIn(id), tree]));
  for (const { name, category, description, properties } of [projectIn(file), ...treesIn(file)].flatMap((each) =>
    objectsIn(each.custom_nodes),
  )) {
    const params = Object.entries(objectOr(properties)).map(
      ([key, value]) => [key, { default: plainValue(value as Json) }] as const,
    );
    if (typeof name === "string" && name !== "" && !EQUIVALENTS.has(name))
      forest.describe(name, {
        family: FAMILIES.find((each) => each === category),
        help: textIn(description),
        params: new Map(params),
      });
  }
  for (const [source, tree] of planted) convert(forest, source, tree, trees);
  return forest.finish("Behavior3");
}
