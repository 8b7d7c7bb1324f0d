import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseFileName } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/steps/processes.js";
import { filesBelow } from "../scripts/steps/stamps.js";
import { documentOf, tree } from "./command.fixture.ts";

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));

// The schemas are found as a text editor finds them, by the file's name.
const ajv = new Ajv({ strictTypes: false });
const validators = new Map(
  readJson(".vscode/settings.json")["json.schemas"].map(({ fileMatch, url }) => [
    fileMatch[0],
    ajv.compile(readJson(url)),
  ]),
);

/** Where the schema of a kind finds fault with a document. */
function faultsOf(kind, document) {
  const validate = validators.get(`*.${kind}.json`);
  return validate(document) ? [] : validate.errors.map(({ instancePath }) => instancePath);
}

const withNode = (node) => tree("a", { n: node });
const withWait = (params) => withNode({ type: "wait", params });

test("every kind of document has a schema", () => {
  const inJson = gameRegistry.manifest.kinds.filter(({ kind }) => kind !== "mesh");
  expect([...validators.keys()]).toEqual(inJson.map(({ kind }) => `*.${kind}.json`));
});

test.each(filesBelow("examples").filter(parseFileName))("the schema accepts %s", (path) => {
  expect(faultsOf(parseFileName(path).kind, readJson(path))).toEqual([]);
});

test.each([
  withWait({ seconds: { expr: "1 + 1" } }),
  withNode({ type: "repeat", params: { times: "forever" }, children: [] }),
  tree("a", undefined, { fromAnotherTool: true }),
  documentOf("test", "a", {
    graph: "a",
    stubs: { n: ["running"] },
    steps: [{ status: "running", events: [["halt", "n"]] }],
  }),
])("the schema accepts sound documents beyond the examples: %#", (document) => {
  expect(faultsOf(document.kind, document)).toEqual([]);
});

test.each([
  ["/format", { ...tree("a"), format: 2 }],
  ["", { format: 1, kind: "tree" }],
  ["/nodes/n/type", withNode({ type: "wiat" })],
  ["/nodes/n/params", withWait({ secnds: 1 })],
  ["/nodes/n/params/seconds", withWait({ seconds: "2" })],
  ["/nodes/n/params/seconds", withWait({ seconds: -1 })],
  ["/nodes/n/children", withNode({ type: "sequence", children: ["m", "m"] })],
  ["/blackboard/k/type", tree("a", undefined, { blackboard: { k: { type: "float" } } })],
  ["/steps/0/status", documentOf("test", "a", { graph: "a", steps: [{ status: "done" }] })],
  ["/speed", documentOf("actor", "a", { speed: "fast" })],
  ["/look/color", documentOf("actor", "a", { look: { color: "red" } })],
  ["/spawns/0", documentOf("scenario", "a", { spawns: [{ position: [0, 0] }] })],
  ["/spawns/0/position", documentOf("scenario", "a", { spawns: [{ actor: "a", position: [0] }] })],
])("the schema rejects a wrong document at %j", (place, document) => {
  expect(faultsOf(document.kind, document)).toContain(place);
});
