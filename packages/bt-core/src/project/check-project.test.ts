import { describe, expect, it } from "vitest";
import {
  checkFiles,
  checkProject,
  createRegistry,
  type Document,
  field,
  LIMITS,
  Project,
  printDocument,
  readDocument,
} from "../index.ts";
import {
  act,
  call,
  expr,
  Game,
  main,
  node,
  off,
  over,
  problemsOf,
  registry,
  set,
  tree,
  when,
} from "../testing/plain-game.fixture.ts";

const raw = (nodes: object, more: object = {}): Document => ({
  format: 1,
  kind: "tree",
  id: "main",
  root: "top",
  nodes,
  ...more,
});
const parent = (...children: string[]) => ({ type: "sequence", children });
const leaf = { type: "succeed" };
const finding = (severity: string, message: string, more = {}) =>
  expect.objectContaining({ severity, message: expect.stringContaining(message), ...more });

describe("checking a tree", () => {
  it("finds nothing in a sound one, whatever its ids", () => {
    const ids = ["constructor", "toString", "a b/c", "0", "💤"];
    const document = raw({ top: parent(...ids), ...Object.fromEntries(ids.map((id) => [id, leaf])) });
    expect(problemsOf(document)).toEqual([]);
    expect(new Game([document]).tick()).toBe("S");
  });

  it.each([
    ["a dangling child", { top: parent("lefa"), leaf }, "top", '"lefa" is not in "nodes". Did you mean "leaf"?'],
    ["a dangling child named like a method", { top: parent("toString") }, "top", '"toString" is not in "nodes"'],
    ["a child listed twice", { top: parent("a", "a"), a: leaf }, "top", '"a" is listed twice'],
    [
      "two parents",
      { top: parent("a", "b"), a: parent("c"), b: parent("c"), c: leaf },
      "b",
      '"c" has two parents, "a" and "b"',
    ],
    ["a cycle", { top: parent("a"), a: parent("b"), b: parent("a") }, "b", "makes a cycle"],
    ["a node that is its own child", { top: parent("top") }, "top", "makes a cycle"],
    ["a cycle of detached nodes", { top: leaf, a: parent("b"), b: parent("a") }, "a", "makes a cycle"],
    ["a misspelt type", { top: { type: "sequense" } }, "top", 'Did you mean "sequence"?'],
    ["a missing type", { top: {} }, "top", '"type" of the node "top" is missing'],
    ["a node that is no object", { top: leaf, a: 3 }, "a", '"a" must be an object'],
    ["children that are no list", { top: { type: "sequence", children: "a" } }, "top", '"children" must be a list'],
    ["a dangling root", { tpo: leaf }, undefined, 'The "root" "top" is not in "nodes". Did you mean "tpo"?'],
  ])("names %s", (_, nodes, id, message) => {
    expect(problemsOf(raw(nodes))).toContainEqual(finding("error", message, id && { node: id }));
  });

  it.each([
    [node("wait", { secnds: 1 }), 'Wait has no parameter "secnds". Did you mean "seconds"?'],
    [node("wait", { seconds: "2" }), '"seconds" must be a number, but it is the text "2". Remove the quotes.'],
    [node("wait", { seconds: -1 }), '"seconds" is out of range: -1 is below the minimum of 0.'],
    [node("wait", { seconds: null }), '"seconds" must be a number'],
    [node("repeat", { times: 1.5 }, act("A")), '"times" must be a whole number'],
    [node("repeat", { times: "always" }, act("A")), 'a whole number or "forever"'],
    [node("parallel", { successes: 2 }, act("A"), off(act("B"))), '"successes" is out of range'],
    [node("sendEvent", { event: "a", to: "teem" }), 'Did you mean "team"?'],
    [node("sendEvent"), '"event" is required'],
    [node("condition", { when: "hp < 3" }), 'An expression is written { "expr": "hp < 3" }'],
    [when("hq < 3"), 'In the expression of "when": Unknown key "hq". Did you mean "hp"?'],
    [set("hq", 1), '"key" names the unknown key "hq"'],
    [set("hp", true), '"value" must be a number'],
    [node("onEvent", { event: "a", sender: "hp" }), '"sender" needs a key of type entity'],
    [over("invert"), "Invert needs a child"],
    [over("invert", act("A"), act("B")), "Invert takes one child, but has 2"],
    [over("wait", act("A")), "Wait takes no children"],
    [over("ifThenElse", act("A")), "needs 2 children"],
    [call("iner"), 'names the tree "iner", which does not exist. Did you mean "inner"?'],
    [call("inner", { rang: 1 }), '"inner" has no parameter "rang". Did you mean "range"?'],
    [call("inner", { range: expr("true") }), "The result must be a number"],
    [call("main"), "makes a cycle: main → main"],
  ])("names the fault in node %#, and only warns of it while the node is disabled or detached", (outline, message) => {
    const inner = tree("inner", act("A"), {}, { range: 1 });
    const document = main(outline, { hp: 3 });
    expect(problemsOf(document, inner)).toEqual([finding("error", message, { node: document.root })]);
    const detached = { ...document, root: "top", nodes: { ...document.nodes, top: leaf } };
    expect(problemsOf(detached, inner).filter(({ severity }) => severity === "error")).toEqual([]);
    if (outline.type !== "parallel") {
      expect(problemsOf(main(off(outline), { hp: 3 }), inner).filter(({ severity }) => severity === "error")).toEqual(
        [],
      );
    }
  });

  it.each([
    [{ hp: { type: "numbr" } }, 'Did you mean "number"?'],
    [{ hp: 3 }, '"blackboard.hp" needs a "type"'],
    [{ hp: { type: "number", default: "3" } }, '"blackboard.hp.default" must be a number'],
    [{ self: { type: "number" } }, '"self" is a reserved word'],
    [{ "hit points": { type: "number" } }, "Use letters, digits and _"],
  ])("names the fault in the blackboard %j", (blackboard, message) => {
    expect(problemsOf(raw({ top: leaf }, { blackboard }))).toEqual([finding("error", message)]);
  });

  it("only warns of a detached node, an unknown field and a bad layout", () => {
    expect(problemsOf(raw({ top: leaf, loose: leaf }, { blackbord: {}, layout: { top: "here" } }))).toEqual([
      finding("warning", 'Did you mean "blackboard"?'),
      finding("warning", "laid out automatically"),
      finding("warning", '"loose" is detached'),
    ]);
  });

  it("names a misspelt kind", () => {
    expect(problemsOf(raw({}, { kind: "tre" }))).toEqual([finding("error", 'Did you mean "tree"?')]);
  });
});

describe("the limits", () => {
  const wide = (id: string, count: number, child: object = leaf) => {
    const ids = Array.from({ length: count - 1 }, (_, index) => `n${index}`);
    return raw({ top: parent(...ids), ...Object.fromEntries(ids.map((each) => [each, child])) }, { id });
  };
  const deep = (id: string, depth: number, last: object = leaf) => {
    const nodes = Array.from({ length: depth }, (_, level) => [
      level ? `n${level}` : "top",
      level + 1 < depth ? { type: "forceSuccess", children: [`n${level + 1}`] } : last,
    ]);
    return raw(Object.fromEntries(nodes), { id });
  };
  const calling = (id: string) => ({ type: "subtree", params: { tree: id } });

  it("let a graph of 20,000 nodes and one of 256 levels run", () => {
    expect(new Game([wide("main", LIMITS.graphNodes)]).tick()).toBe("S");
    expect(new Game([deep("main", LIMITS.depth)]).tick()).toBe("S");
  });

  it.each([
    ["nodes", () => [wide("main", LIMITS.graphNodes + 1)], "limit of 20,000 nodes"],
    ["depth", () => [deep("main", LIMITS.depth + 1)], "limit of 256 levels"],
    ["depth, however far beyond", () => [deep("main", 15_000)], "limit of 256 levels"],
    ["depth through subtrees", () => [deep("main", 200, calling("b")), deep("b", 57)], "limit of 256 levels"],
    ["expanded nodes", () => [wide("main", 500, calling("b")), wide("b", 400)], "limit of 200,000 nodes"],
  ])("refuse too much by name: %s", (_, documents, message) => {
    expect(problemsOf(...documents())).toEqual([finding("error", message, { document: "tree:main" })]);
  });

  it("refuse subtrees that double at each of 60 levels, without expanding them", () => {
    const levels = Array.from({ length: 60 }, (_, level) =>
      wide(`t${level}`, 3, level < 59 ? calling(`t${level + 1}`) : leaf),
    );
    expect(() => new Game(levels)).toThrow("limit of 200,000 nodes");
  });
});

describe("checking files", () => {
  const file = (path: string, document: Document) => readDocument(path, printDocument(document, registry.manifest));

  it("gives each problem its file, node and line, and keeps the good documents beside bad ones", () => {
    const bad = file("b/main.tree.json", main(over("sequence", node("wait", { seconds: -1 }))));
    const files = [bad, readDocument("a/cut.tree.json", "{"), file("good.tree.json", tree("good", act("A")))];
    const { project, diagnostics } = checkFiles(files, registry.manifest);
    const line = 1 + bad.text.split("\n").findIndex((text) => text.includes("-1"));
    expect(diagnostics).toMatchObject([
      { file: "a/cut.tree.json", line: 1 },
      { file: bad.path, node: "wait", line },
    ]);
    expect([...project.documents.keys()]).toContain("tree:good");
  });

  it("puts an unreadable file before what follows from it, and does not call its document missing", () => {
    const caller = file("main.tree.json", main(over("sequence", call("torn"), call("absent"))));
    const { diagnostics } = checkFiles([caller, readDocument("z/torn.tree.json", "{")], registry.manifest);
    expect(diagnostics[0].file).toBe("z/torn.tree.json");
    expect(
      diagnostics
        .slice(1)
        .map(({ message }) => message)
        .sort(),
    ).toEqual([
      expect.stringContaining('"absent", which does not exist'),
      expect.stringContaining('"torn", but z/torn.tree.json cannot be read'),
    ]);
  });

  it("names both files of a duplicate id, and a file that is not named after its document", () => {
    const files = [
      file("copy.tree.json", main(act("A"))),
      file("z/main.tree.json", main(act("A"))),
      file("x.tree.json", tree("y", act("A"))),
    ];
    expect(checkFiles(files, registry.manifest).diagnostics).toEqual([
      finding("error", 'Duplicate id: z/main.tree.json is also the tree "main"', { file: "copy.tree.json" }),
      finding("warning", 'should be named "y.tree.json"', { file: "x.tree.json" }),
    ]);
  });
});

describe("a game's own kind of document", () => {
  const fields = { base: field.document("unit"), cost: field.number({ required: true }), image: field.asset() };
  const { manifest } = createRegistry({
    kinds: [{ kind: "unit", title: "Unit", help: "A unit.", inherits: "base", fields }],
  });
  const unit = (id: string, more: object) => ({ format: 1, kind: "unit", id, ...more });
  const check = (...units: Document[]) => checkProject(new Project(units, manifest), ["art/elf.png"]);

  it("inherits a required value, even if it is 0", () => {
    expect(check(unit("a", { cost: 0 }), unit("b", { base: "a" }))).toEqual([]);
    expect(check(unit("b", {}))).toEqual([finding("error", '"cost" is required')]);
  });

  it("cannot inherit from itself", () => {
    expect(check(unit("a", { base: "b", cost: 1 }), unit("b", { base: "a" }))).toContainEqual(
      finding("error", "a → b → a"),
    );
  });

  it("has its missing assets named", () => {
    expect(check(unit("a", { cost: 1, image: "elf.png" }), unit("b", { cost: 1, image: "elk.png" }))).toEqual([
      finding("error", 'missing asset "elk.png". Did you mean "elf.png"?'),
    ]);
  });
});
