import { symlinkSync } from "node:fs";
import { LIMITS } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { documentOf, filesOf, projectOf, rehearse, tree, wideNodes } from "./command.fixture.ts";

const wait = { type: "wait" };
const over = (...children) => ({ type: "sequence", children });
const call = (id) => ({ type: "subtree", params: { tree: id } });
const waitWith = (params) => tree("a", { rest: { type: "wait", params } });
const condition = (expr) => tree("a", { test: { type: "condition", params: { when: { expr } } } });
const chain = (depth) =>
  tree(
    "a",
    Object.fromEntries(Array.from({ length: depth }, (_, n) => [`n${n}`, n + 1 < depth ? over(`n${n + 1}`) : wait])),
  );
const SOUND = JSON.stringify(tree("a"), null, 2);

test("a problem is given with its file, line, column, node, cause and mend", () => {
  const text = SOUND.replace('"wait"', '"wiat"');
  const project = projectOf({ "game/trees/a.tree.json": text });
  const message = 'Unknown node type "wiat". Did you mean "wait"?';
  expect(text.split("\n")[7]).toBe('      "type": "wiat"');
  expect(rehearse(project, "check", "game")).toMatchObject({
    status: 1,
    stdout: `game/trees/a.tree.json:8:7: error: node "rest": ${message}\nChecked 1 document: 1 error, 0 warnings.\n`,
  });
  expect(rehearse(project, "check", "game", "--json").json).toEqual({
    diagnostics: [{ severity: "error", file: "trees/a.tree.json", line: 8, column: 7, node: "rest", message }],
  });
});

test("warnings fail only with --strict", () => {
  const project = projectOf(filesOf(tree("a", { rest: wait, spare: wait })));
  expect(rehearse(project, "check", "--json")).toMatchObject({
    status: 0,
    json: { diagnostics: [{ severity: "warning", node: "spare" }] },
  });
  expect(rehearse(project, "check", "--strict").status).toBe(1);
});

test.each(
  Object.entries({
    "a byte-order mark": `\uFEFF${SOUND}`,
    "UTF-16": Buffer.from(`\uFEFF${SOUND}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\uFEFF${SOUND}`, "utf16le").swap16(),
    "CRLF and tabs": JSON.stringify(tree("a"), null, "\t").replaceAll("\n", "\r\n"),
    "comments and trailing commas": `// Rests.\n${SOUND.replace('"wait"', '"wait", /* long */')}`,
    "ids that objects inherit": tree("a", { constructor: over("toString"), toString: wait }),
    "the most nodes": tree("a", wideNodes(LIMITS.graphNodes)),
    "the deepest graph": chain(LIMITS.depth),
    "the longest expression": condition("true".padEnd(LIMITS.expressionCharacters)),
  }),
)("a file with %s is clean", (_, content) => {
  const { status, stdout } = rehearse(projectOf({ "a.tree.json": content }), "check");
  expect({ status, stdout }).toEqual({ status: 0, stdout: "Checked 1 document: 0 errors, 0 warnings.\n" });
});

test.each([
  ['Duplicate key "id"', SOUND.replace('"id"', '"id": "b", "id"')],
  ['child "gone" is not in "nodes"', tree("a", { top: over("gone") })],
  ['tree "gone", which does not exist', tree("a", { top: call("gone") })],
  ["makes a cycle", tree("a", { top: over("low"), low: over("top") })],
  ["a → a", tree("a", { top: call("a") })],
  ["two parents", tree("a", { top: over("mid", "rest"), mid: over("rest"), rest: wait })],
  ["merge-conflict markers", SOUND.replace("\n", "\n<<<<<<< ours\n=======\n>>>>>>> theirs\n")],
  ['"format" 2 is newer', { ...tree("a"), format: 2 }],
  ['"secnds". Did you mean "seconds"?', waitWith({ secnds: 1 })],
  ["Remove the quotes", waitWith({ seconds: "2" })],
  ['"seconds" is out of range', waitWith({ seconds: -1 })],
  ['"__proto__" is not allowed', SOUND.replaceAll("rest", "__proto__")],
  ["Only functions can be called", condition("self.constructor.constructor('1')()")],
  ["The file is empty", ""],
  ["Markdown code fence", `\`\`\`json\n${SOUND}\n\`\`\``],
  ["not a number that JSON can hold", SOUND.replace("1", "NaN")],
  ["U+00A0", SOUND.replace(" ", "\u00a0")],
  ["straight double quotes", SOUND.replace('"tree"', "“tree”")],
  ["limit of 32 MB", SOUND.padEnd(LIMITS.documentBytes + 1)],
  ["limit of 20,000 nodes", tree("a", wideNodes(LIMITS.graphNodes + 1))],
  ["limit of 256 levels", chain(LIMITS.depth + 1)],
  ["limit of 256 levels", "[".repeat(1_000_000)],
  ["limit of 2,000 characters", condition("true".padEnd(LIMITS.expressionCharacters + 1))],
])("a bad file gets one error, and hides nothing beside it: %s", (cause, content) => {
  const project = projectOf({ "a.tree.json": content, ...filesOf(tree("b", { rest: wait, spare: wait })) });
  const { status, json } = rehearse(project, "check", "--json");
  expect(json.diagnostics).toMatchObject([
    { severity: "error", file: "a.tree.json", message: expect.stringContaining(cause) },
    { severity: "warning", file: "b.tree.json" },
  ]);
  expect(status).toBe(1);
});

function messagesOf(files) {
  return rehearse(projectOf(files), "check", "--json").json.diagnostics.map(
    ({ file, message }) => `${file}: ${message}`,
  );
}

test("a duplicate id and a misspelt kind are named, and other tools' files are left alone", () => {
  const files = { "a.tree.json": SOUND, "copy/a.tree.json": SOUND, "tsconfig.base.json": {}, "x.schema.json": "{" };
  expect(messagesOf({ ...files, ...filesOf(documentOf("tre", "b")) })).toEqual([
    'b.tre.json: Unknown "kind" "tre". Did you mean "tree"?',
    expect.stringContaining("copy/a.tree.json: Duplicate id: a.tree.json"),
  ]);
});

test("subtrees that multiply past the limit are refused without being expanded", () => {
  const trees = Array.from({ length: 40 }, (_, n) => tree(`t${n}`, wideNodes(3, n < 39 ? call(`t${n + 1}`) : wait)));
  expect(messagesOf(filesOf(...trees))[0]).toMatch(/^t0.tree.json: .* limit of 200,000 nodes/);
});

test("a graph far over the limit has that one error", () => {
  expect(messagesOf(filesOf(tree("a", wideNodes(LIMITS.expandedNodes + 1))))).toEqual([
    expect.stringContaining("200,001 nodes, over the limit of 20,000"),
  ]);
});

test("a document of nothing but mistakes lists the first 500, and says so", () => {
  const ids = Array.from({ length: 100_000 }, (_, n) => `gone-${n}`);
  const unknownFields = Object.fromEntries(ids.map((id) => [id, 0]));
  const messages = messagesOf(filesOf(tree("a", { top: { type: "sequence", children: ids } }, unknownFields)));
  expect(messages).toHaveLength(2 * 501);
  expect(messages.filter((message) => /Only the first 500 (errors|warnings)/.test(message))).toHaveLength(2);
});

test("a missing asset is named, and so is what only the world can see", () => {
  const files = filesOf(
    documentOf("actor", "drawn", { look: { image: "here.png" } }),
    documentOf("actor", "undrawn", { look: { image: "absent.svg" } }),
    documentOf("scenario", "play", { player: "nobody" }),
  );
  expect(messagesOf({ ...files, "art/here.png": "" })).toEqual([
    expect.stringMatching(/^play.scenario.json: "player" names the spawn "nobody"/),
    expect.stringMatching(/^undrawn.actor.json: .* missing asset "absent.svg"/),
  ]);
});

test("values that the world could not compute with are named by the check", () => {
  const files = filesOf(
    documentOf("actor", "odd", { look: { sheet: { columns: { toString: 1 } }, clips: { idle: {} } } }),
    documentOf("scenario", "play", { spawns: [{ actor: "odd", position: [1e300, 0] }] }),
  );
  expect(messagesOf(files)).toEqual([
    'odd.actor.json: "look.sheet.columns" must be a number, but it is an object.',
    'play.scenario.json: "spawns[0].position" is out of range: 1e+300 is further than 1,000,000,000 from 0.',
  ]);
});

test("a linked folder that lies outside is not passed over in silence", () => {
  const project = projectOf({ "../shared/a.tree.json": SOUND });
  symlinkSync("../shared", project.path("shared"));
  expect(rehearse(project, "check").stdout).toContain("shared: warning: The folder is a link that leads outside");
});
