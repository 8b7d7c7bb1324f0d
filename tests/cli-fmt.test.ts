import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { projectOf, rehearse, tree } from "./command.fixture.ts";

const CANONICAL = `{
  "format": 1,
  "kind": "tree",
  "id": "a",
  "root": "top",
  "nodes": {
    "rest": { "type": "wait", "params": { "seconds": 2 } },
    "top": { "type": "sequence", "children": ["rest"] }
  },
  "layout": {
    "top": [0, 0]
  }
}
`;

const SHUFFLED = `{"layout":{"top":[0,0]},"nodes":{"top":{"children":["rest",],"type":"sequence"},\r
\t"rest":{"params":{"seconds":2.0},"type":"wait"}},"root":"top","id":"a","kind":"tree","format":1}`;

test.each([
  ["shuffled keys", SHUFFLED],
  ["a byte-order mark", `\uFEFF${CANONICAL}`],
  ["UTF-16", Buffer.from(`\uFEFF${CANONICAL}`, "utf16le")],
  ["CRLF", CANONICAL.replaceAll("\n", "\r\n")],
])("a file with %s becomes the canonical bytes", (_, content) => {
  const project = projectOf({ "a.tree.json": content });
  expect(rehearse(project, "fmt", "--json")).toMatchObject({ status: 0, json: { changed: ["a.tree.json"] } });
  expect(readFileSync(project.path("a.tree.json"))).toEqual(Buffer.from(CANONICAL));
  expect(project.list()).toEqual(["a.tree.json"]);
});

test("a canonical file is not written again", () => {
  const project = projectOf({ "a.tree.json": CANONICAL });
  const { ino, mtimeMs } = statSync(project.path("a.tree.json"));
  expect(rehearse(project, "fmt", "--check").status).toBe(0);
  expect(rehearse(project, "fmt").stdout).toBe("0 files formatted, 1 already formatted.\n");
  expect(statSync(project.path("a.tree.json"))).toMatchObject({ ino, mtimeMs });
});

test("--check names the file, fails, and writes nothing", () => {
  const project = projectOf({ "a.tree.json": SHUFFLED });
  const { status, stdout } = rehearse(project, "fmt", "--check");
  expect(status).toBe(1);
  expect(stdout).toContain("Not formatted: a.tree.json");
  expect(project.read("a.tree.json")).toBe(SHUFFLED);
});

test("a file with comments is left alone, with the reason", () => {
  const text = `// Mine.\n${SHUFFLED}`;
  const project = projectOf({ "a.tree.json": text });
  const { status, stdout } = rehearse(project, "fmt");
  expect(status).toBe(0);
  expect(stdout).toContain("a.tree.json: warning: Left alone: it has comments");
  expect(project.read("a.tree.json")).toBe(text);
});

test("files that cannot be read fail and stay as they are, while the rest are formatted", () => {
  const unreadable = {
    "cut.tree.json": SHUFFLED.slice(0, -1),
    "newer.tree.json": SHUFFLED.replace('"format":1', '"format":2'),
    "twice.tree.json": SHUFFLED.replace('"id"', '"id":"b","id"'),
  };
  const project = projectOf({ ...unreadable, "z/a.tree.json": SHUFFLED, "tsconfig.base.json": "{ }" });
  const { status, json } = rehearse(project, "fmt", "--json");
  expect(status).toBe(1);
  expect(json.diagnostics.map(({ file }) => file)).toEqual(Object.keys(unreadable));
  for (const [path, text] of Object.entries(unreadable)) expect(project.read(path)).toBe(text);
  expect(project.read("z/a.tree.json")).toBe(CANONICAL);
  expect(project.read("tsconfig.base.json")).toBe("{ }");
});

test("a document with errors is formatted, and loses nothing", () => {
  const document = tree(
    "a",
    { odd: { type: "mystery", params: { z: [null] }, children: ["gone"] } },
    { extra: { b: 1 } },
  );
  const project = projectOf({ "a.tree.json": JSON.stringify(document) });
  expect(rehearse(project, "fmt", "--json")).toMatchObject({ status: 0, json: { changed: ["a.tree.json"] } });
  expect(project.readJson("a.tree.json")).toEqual(document);
});

test.each([100_000, 1_200_000])("a file that indenting would take over the limit is left alone: %i items", (items) => {
  const nested = `${"[".repeat(250)}${"1,".repeat(items)}${"]".repeat(250)}`;
  const project = projectOf({ "a.tree.json": SHUFFLED.replace('"id"', `"extra":${nested},"id"`) });
  const { changed, diagnostics } = rehearse(project, "fmt", "--json").json;
  expect(changed).toEqual([]);
  expect(diagnostics[0].message).toContain("size limit");
});
