import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diffDocuments, mergeFiles, printDocument, readDocument, textOf, withValueAt } from "../index.ts";
import { main, node, over, projectOf, registry, when } from "../testing/plain-game.fixture.ts";

const { manifest } = registry;
const named = (name: string, outline) => ({ ...outline, name });
const BASE = main(
  named(
    "Choose",
    over(
      "selector#top",
      named("Attack", when("near")),
      named("Flee", node("succeed#flee")),
      node("wait", { seconds: 2 }),
    ),
  ),
  { near: false, speed: 1 },
);

/** The document with values set by their dotted paths. Undefined removes one. */
function edited(values, document = BASE) {
  return JSON.parse(
    JSON.stringify(
      Object.entries(values).reduce((each, [path, value]) => withValueAt(each, path.split("."), value), document),
    ),
  );
}

const children = (...ids: string[]) => ({ "nodes.top.children": ids });
const added = (id: string) => ({ [`nodes.${id}`]: { type: "fail", name: id } });

describe("diff", () => {
  const words = (before, after) =>
    diffDocuments(projectOf(), before, after).map((each) => textOf(each.words, (name) => `*${name}*`));

  test.each([
    [{ "nodes.wait.params.seconds": 3 }, ["*Wait*: seconds 2 -> 3"]],
    [{ "nodes.wait.params": undefined }, ["*Wait*: seconds 2 -> 1 (default)"]],
    [{ "nodes.condition.params.when.expr": "not near" }, ["*Attack*: when `near` -> `not near`"]],
    [{ "nodes.flee.disabled": true }, ["*Flee*: disabled false (default) -> true"]],
    [{ "nodes.flee.name": "Run" }, ['*Run*: name "Flee" -> "Run"']],
    [children("flee", "condition", "wait"), ["*Flee* moved before *Attack*"]],
    [children("condition", "flee"), ["*Wait 2 s* moved out of the graph"]],
    [
      { ...children("condition", "new", "flee", "wait"), ...added("new") },
      ["*new* added under *Choose*, before *Flee*"],
    ],
    [{ ...children("condition", "wait"), "nodes.flee": undefined }, ["*Flee* removed from *Choose*"]],
    [{ "blackboard.speed.default": 4 }, ["blackboard › speed › default 1 -> 4"]],
    [{ "blackboard.speed": undefined }, ['blackboard › speed removed: {"type":"number","default":1}']],
    [{ layout: { top: [5, 5] } }, []],
  ])("%j", (values, expected) => expect(words(BASE, edited(values))).toEqual(expected));

  test("an item of a list is known again after an edit, also with another put before it", () => {
    const steps = (...all) => ({ format: 1, kind: "test", id: "t", steps: all });
    const before = steps({ status: "running", times: 2 }, { status: "success", send: ["go"] });
    const after = steps({ status: "failure" }, { status: "running", times: 3 }, { status: "success", send: ["go"] });
    expect(words(before, after)).toEqual(['steps 1 added: {"status":"failure"}', "steps 2 › times 2 -> 3"]);
    expect(words(undefined, after)).toEqual(["The test *t* is new"]);
  });
});

describe("merge", () => {
  const file = (document) =>
    readDocument("main.tree.json", typeof document === "string" ? document : printDocument(document, manifest));
  const merge = (ours, theirs, base = BASE) => mergeFiles(file(base), file(ours), file(theirs), { manifest });
  /** What is left when every conflict is settled for one side. */
  const side = (text: string, group: string) =>
    JSON.parse(text.replace(/<{7} ours\n(.*?)={7}\n(.*?)>{7} theirs\n/gs, group));

  test.each([
    ["different nodes", { "nodes.wait.params.seconds": 3 }, { "nodes.flee.disabled": true }],
    ["different fields of a node", { "nodes.wait.params.seconds": 3 }, { "nodes.wait.name": "Rest" }],
    ["different keys", { "blackboard.a": { type: "number" } }, { "blackboard.b": { type: "text" } }],
    ["an edit and a move of one node", { "nodes.wait.params.seconds": 3 }, children("wait", "condition", "flee")],
  ])("%s merge cleanly", (_, ours, theirs) => {
    const whole = printDocument(edited({ ...ours, ...theirs }), manifest);
    expect(merge(edited(ours), edited(theirs))).toEqual({ text: whole, conflicts: [] });
    expect(merge(edited(theirs), edited(ours))).toEqual({ text: whole, conflicts: [] });
  });

  test.each([
    [
      ["a", "condition", "flee", "wait"],
      ["condition", "flee", "wait", "b"],
      ["a", "condition", "flee", "wait", "b"],
    ],
    [
      ["condition", "a", "flee", "wait"],
      ["condition", "flee", "b", "wait"],
      ["condition", "a", "flee", "b", "wait"],
    ],
    [
      ["condition", "wait"],
      ["condition", "flee", "b", "wait"],
      ["condition", "b", "wait"],
    ],
    [
      ["wait", "condition", "flee"],
      ["condition", "b", "flee", "wait"],
      ["wait", "condition", "b", "flee"],
    ],
  ])("the children %j and %j give %j", (ours, theirs, merged) => {
    const withChildren = (ids: string[]) =>
      edited(Object.assign(children(...ids), ...ids.filter((id) => id.length === 1).map(added)));
    const { text, conflicts } = merge(withChildren(ours), withChildren(theirs));
    expect([JSON.parse(text).nodes.top.children, conflicts]).toEqual([merged, []]);
  });

  test("layout never conflicts, and goes with its node", () => {
    const base = edited({ layout: { top: [0, 0], flee: [1, 1] } });
    const ours = edited({ "layout.top": [5, 0], "layout.flee": [2, 2] }, base);
    const theirs = edited(
      { "layout.top": [0, 5], "layout.flee": undefined, "nodes.flee": undefined, ...children("condition", "wait") },
      base,
    );
    expect(JSON.parse(merge(ours, theirs, base).text).layout).toEqual({ top: [5, 0] });
  });

  test("a conflict is named, keeps both sides, and has all else merged", () => {
    const { text, conflicts } = merge(
      edited({ "nodes.wait.params.seconds": 3, note: "ours" }),
      edited({ "nodes.wait.params.seconds": 4, name: "Theirs" }),
    );
    expect(conflicts).toEqual(['"Wait 3 s" › Seconds is changed differently on each side.']);
    const rest = { note: "ours", name: "Theirs" };
    expect([side(text, "$1"), side(text, "$2")]).toEqual(
      [3, 4].map((seconds) => edited({ "nodes.wait.params.seconds": seconds, ...rest })),
    );
  });

  const inverted = (id: string, child: string) => ({ [`nodes.${id}`]: { type: "invert", children: [child] } });
  test.each([
    [
      /changed on one side and removed on the other/,
      { "nodes.flee.note": "keep" },
      { "nodes.flee": undefined, ...children("condition", "wait") },
    ],
    [
      /same place/,
      { ...children("condition", "flee", "wait", "a"), ...added("a") },
      { ...children("condition", "flee", "wait", "b"), ...added("b") },
    ],
    [
      /not valid.*Unknown key "speed"/,
      { "blackboard.speed": undefined },
      { "nodes.wait.params.seconds": { expr: "speed" } },
    ],
    [
      /not valid.*two parents/,
      { ...children("a", "condition", "wait"), ...inverted("a", "flee") },
      { ...children("condition", "wait", "b"), ...inverted("b", "flee") },
    ],
  ])("%s", (words, ours, theirs) => {
    const { text, conflicts } = merge(edited(ours), edited(theirs));
    expect(conflicts.join(" ")).toMatch(words);
    expect(side(text, "$1")).toMatchObject(edited(ours));
    expect(side(text, "$2")).toMatchObject(edited(theirs));
  });

  test("a side that cannot be read, or has comments, is kept whole", () => {
    const ours = `// mine\n${JSON.stringify(BASE)}\n`;
    expect(merge(ours, edited({ note: "x" }))).toEqual({
      text: expect.stringContaining(ours),
      conflicts: [expect.stringContaining("comments")],
    });
    expect(merge(edited({ note: "x" }), "{ nonsense").text).toContain("{ nonsense\n>>>>>>> theirs");
  });

  test("whatever two sides do to different items of a list, all of it is in the result", () => {
    const deed = fc.constantFrom("keep", "edit", "remove", "insert");
    fc.assert(
      fc.property(fc.array(fc.tuple(deed, fc.boolean()), { maxLength: 8 }), (deeds) => {
        const version = (does: (isOurs: boolean) => boolean) => ({
          format: 1,
          kind: "other",
          id: "list",
          items: deeds.flatMap(([what, isOurs], index) => {
            const item = { name: `item ${index}`, size: 1, mass: 2 };
            if (what === "keep" || !does(isOurs)) return [item];
            return { edit: [{ ...item, size: 9 }], remove: [], insert: [item, { name: `new ${index}`, odd: index }] }[
              what
            ];
          }),
        });
        const { text, conflicts } = merge(
          version((isOurs) => isOurs),
          version((isOurs) => !isOurs),
          version(() => false),
        );
        expect([JSON.parse(text), conflicts]).toEqual([version(() => true), []]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
