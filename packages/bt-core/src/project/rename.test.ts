import { describe, expect, it } from "vitest";
import { createRegistry, defineFunction, Project, renameDocument, renameKey, renameParameter } from "../index.ts";
import { act, call, expr, main, node, over, projectOf, set, tree, when } from "../testing/plain-game.fixture.ts";

const trial = (fields: object) => ({ format: 1, kind: "test", id: "trial", graph: "main", ...fields });

describe("renaming a key", () => {
  const documents = (key: string) => [
    main(
      over(
        "sequence",
        when(`${key}.x > targets and exists( ${key} ) and "target" != "" and team.target == 1`),
        call("inner", { whom: expr(key) }),
        node("utilitySelector", { scores: { A: expr(`${key}.health`) } }, act("A")),
      ),
      { [key]: null, targets: 0, "team.target": 0 },
    ),
    tree("inner", set(key, expr("whom")), { [key]: null }, { whom: null }),
    trial({ steps: [{ set: { [key]: null }, status: "failure", expect: expr(`${key} == none`) }] }),
  ];

  it.each(["tree:main", "tree:inner"])("from %s reaches every use, but no other name, text or tree", (start) => {
    const project = projectOf(...documents("target"), tree("stranger", when("target > 1"), { target: 0 }));
    expect([...renameKey(project, start, "target", "prey").values()]).toEqual(documents("prey"));
  });

  it("leaves a parameter of the same name alone", () => {
    const project = projectOf(
      main(call("inner", { hp: expr("hp") }), { hp: 1 }),
      tree("inner", when("hp > 0"), {}, { hp: 0 }),
    );
    expect([...renameKey(project, "tree:main", "hp", "life").values()]).toEqual([
      main(call("inner", { hp: expr("life") }), { life: 1 }),
    ]);
  });

  it("that is shared leaves the agent's own key of that name alone", () => {
    const document = (key: string) => main(set(key, expr(`${key} + n`)), { n: 1, [key]: 2 });
    expect(renameKey(projectOf(document("team.n")), "tree:main", "team.n", "world.m").get("tree:main")).toEqual(
      document("world.m"),
    );
  });

  it("to nothing removes its declaration, and leaves its uses to be found", () => {
    const project = projectOf(main(when("hp > 0"), { hp: 1, other: 2 }));
    expect(renameKey(project, "tree:main", "hp", undefined).get("tree:main")).toEqual(
      main(when("hp > 0"), { other: 2 }),
    );
  });
});

describe("renaming a parameter", () => {
  const documents = (name: string) => [
    main(over("sequence", call("inner", { [name]: expr("range") }), call("other", { range: 2 })), { range: 1 }),
    tree("inner", call("other", { range: expr(`${name} * 2`) }), undefined, { [name]: 0 }),
  ];
  const project = projectOf(...documents("range"), tree("other", when("range > 0"), undefined, { range: 0 }));

  it("reaches its declaration, its uses and its calls, but no key or other parameter of that name", () => {
    expect([...renameParameter(project, "tree:inner", "range", "reach").values()]).toEqual(documents("reach"));
  });

  it("to nothing removes it from its calls", () => {
    const rewritten = renameParameter(project, "tree:inner", "range", undefined);
    expect(rewritten.get("tree:main")?.nodes.subtree.params.args).toEqual({});
    expect(rewritten.get("tree:inner")?.parameters).toEqual({});
  });
});

describe("renaming a document", () => {
  const runs = defineFunction({
    name: "runs",
    help: "Takes the id of a tree.",
    params: [{ name: "tree", type: "text", document: "tree" }],
    returns: "boolean",
    call: () => true,
  });
  const documents = (id: string) => [
    main(over("sequence", call(id), call(`tree:${id}`), when(`runs("${id}") and "inner" != ""`))),
    trial({ graph: id, steps: [{ status: "running" }] }),
    tree(id, node("log", { message: "inner" })),
  ];

  it("reaches calls, tests and ids in expressions, in the form that each had, and no other text", () => {
    const project = new Project(documents("inner"), createRegistry({ functions: [runs] }).manifest);
    const rewritten = renameDocument(project, "tree:inner", "patrol");
    expect([...rewritten.keys()]).toEqual(["tree:main", "test:trial", "tree:inner"]);
    expect([...rewritten.values()]).toEqual(documents("patrol"));
  });
});
