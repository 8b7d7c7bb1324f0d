import { Project, runGraphTest } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { importOf } from "../import.fixture.ts";

const file = (body: string, more = "", format = ' BTCPP_format="4"') =>
  `<root${format}>\n<BehaviorTree ID="Night round">\n${body}\n</BehaviorTree>${more}</root>`;
const one = (body: string, more = "", format?: string) => importOf({ "guard.xml": file(body, more, format) });
const child = [{ type: "succeed" }];

test.each([
  ['<Repeat num_cycles="-1">', "repeat", { times: "forever" }],
  ['<RetryUntilSuccesful num_attempts="2">', "retry", { times: 2 }],
  ['<Timeout msec="1500">', "timeout", { seconds: 1.5 }],
  ['<Parallel success_count="-2" failure_count="-1">', "parallel", { successes: 0, failures: "all" }],
  ['<Parallel threshold="1">', "parallel", { successes: 1, failures: 1 }],
  ['<RunOnce then_skip="false">', "runOnce", undefined],
  ['<Control ID="SequenceStar">', "resumingSequence", undefined],
])("%s is exactly a %s", (tag, type, params) => {
  const { outline, warnings } = one(`${tag}<AlwaysSuccess/></${/\w+/.exec(tag)}>`);
  expect([outline("Night round"), warnings]).toEqual([{ type, params, children: child }, []]);
});

test("other nodes are declared, from their models and their uses, in both spellings", () => {
  const model =
    '<TreeNodesModel><Condition ID="Sees"><input_port name="range" default="2.5">How far.</input_port></Condition><Action ID="Unused"/></TreeNodesModel>';
  const { outline, types, tree, warnings } = one(
    '<Rotate name="In turn"><Sees range="4"/><Action ID="Walk" to="{post}" code="007"/></Rotate>',
    model,
  );
  expect(outline("Night round")).toEqual({
    type: "Rotate",
    name: "In turn",
    children: [
      { type: "Sees", params: { range: 4 } },
      { type: "Walk", params: { to: { expr: "post" }, code: "007" } },
    ],
  });
  expect(types).toEqual({
    Rotate: { family: "composite" },
    Sees: { family: "condition", params: { range: { type: "number", default: 2.5, help: "How far." } } },
    Walk: { family: "action", params: { to: { type: "text" }, code: { type: "text" } } },
    Unused: { family: "action" },
  });
  expect([tree("Night round").blackboard, warnings]).toEqual([{ post: { type: "text" } }, []]);
});

test("a declared type can be stubbed, and asks for its code when it is run", () => {
  const { documents } = one('<Sequence><Walk name="go"/></Sequence>');
  const run = (stubs) => {
    const test = { format: 1, kind: "test", id: "t", graph: "Night round", stubs, steps: [{ status: "success" }] };
    return runGraphTest(test, new Project([...documents, test], gameRegistry.manifest), gameRegistry);
  };
  expect(run({ go: ["success"] }).passed).toBe(true);
  expect(run({}).message).toContain("is only declared, in guard.nodes.json");
});

test.each([
  ['<AlwaysSuccess _while="a && b < 2"/>', '_while="a && b < 2" has no equivalent'],
  ['<AlwaysSuccess colour="red"/>', 'colour="red" has no equivalent'],
  ['<Script code="x := 1"/>', "Its script is kept as text"],
  ["<RunOnce><AlwaysSuccess/></RunOnce>", "where the original is skipped"],
  ['<Repeat num_cycles="{n}"><AlwaysSuccess/></Repeat>', "With these ports it has no equivalent"],
  ['<SubTree ID="Gone"/>', 'The subtree "Gone" is missing'],
  ['<Walk to="{@goal}"/>', "a key cannot have that name"],
  ["<wait/>", 'Its type is "waitImported" here'],
])("%s is kept on its node, and reported with its line", (body, words) => {
  const { tree, diagnostics } = one(body);
  const { root, nodes } = tree("Night round");
  expect(nodes[root].note).toContain(words);
  expect(diagnostics).toEqual([
    { severity: "warning", file: "guard.xml", line: 3, node: root, message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['<SubTree ID="Call" whom="{chief}"/>', undefined, { expr: "chief" }],
  ['<SubTree ID="Call" whom="chief"/>', undefined, "chief"],
  ['<SubTree ID="Call" whom="chief"/>', "", { expr: "chief" }],
  ['<SubTreePlus ID="Call" whom="chief"/>', "", "chief"],
  ['<Call whom="chief"/>', "", { expr: "chief" }],
])("the port of %s, in format%s, becomes a parameter", (call, format, whom) => {
  const { outline, tree, warnings } = one(call, '<BehaviorTree ID="Call"><Shout at="{whom}"/></BehaviorTree>', format);
  expect(outline("Night round")).toEqual({ type: "subtree", params: { tree: "Call", args: { whom } } });
  expect([tree("Call").parameters, tree("Call").blackboard, warnings]).toEqual([
    { whom: { type: "text" } },
    undefined,
    [],
  ]);
});

test("includes are followed from their own folders, each once, and a missing one is a warning", () => {
  const { documents, warnings } = importOf({
    "ai/all.btproj": '<root><include path="parts\\a.xml"/><include path="gone.xml"/></root>',
    "ai/parts/a.xml": '<root><include path="../b.xml"/><BehaviorTree ID="A"><SubTree ID="B"/></BehaviorTree></root>',
    "ai/b.xml": '<root><include path="./parts/a.xml"/><BehaviorTree ID="B"><AlwaysSuccess/></BehaviorTree></root>',
  });
  expect(documents.map(({ id }) => id).sort()).toEqual(["A", "B"]);
  expect(warnings).toEqual(['The included file "gone.xml" is missing, and so are its trees.']);
});

test("an id that cannot name a file is changed, and says so", () => {
  const trees = ["../up", "CON", "a", "A"].map((id) => `<BehaviorTree ID="${id}"><AlwaysSuccess/></BehaviorTree>`);
  const { documents, warnings } = importOf({ "x.xml": `<root>${trees.join("")}</root>` });
  expect([documents.map(({ id }) => id), warnings.length]).toEqual([["-.-up", "_CON", "a", "A-2"], 3]);
});

test("entities are not expanded, and comments become notes", () => {
  const { tree, warnings } = importOf({
    "x.xml": `\n<?xml version="1.0"?><!DOCTYPE root [<!ENTITY big "lol">]>${file('<!-- Loud -- very --><Say text="&big; &amp; &#233;"/>')}`,
  });
  expect(Object.values(tree("Night round").nodes)).toEqual([
    { type: "Say", note: "Loud - - very", params: { text: "&big; & é" } },
  ]);
  expect(warnings).toEqual([expect.stringContaining("not expanded")]);
});

test.each([
  ["<svg/>", "its top element is <svg>"],
  ["<root><BehaviorTree></root>", "Its XML is broken"],
  ["<root/>", "no trees"],
  [file(`${"<Inverter>".repeat(300)}${"</Inverter>".repeat(300)}`), "256 levels"],
  [file(`${"<a>".repeat(100_000)}${"</a>".repeat(100_000)}`), "nested too deeply"],
  [file(`<Sequence>${"<a/>".repeat(20_000)}</Sequence>`), "20,000 nodes"],
  ["hello", "none of the files"],
  ['{"a": 1}', "none of the files"],
])("refusal %#", (text, words) => {
  expect(() => importOf({ "x.xml": text })).toThrow(words);
});
