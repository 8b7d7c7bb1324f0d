import { describe, expect, it } from "vitest";
import { type Document, LIMITS, parseFileName, printDocument, readDocument } from "../index.ts";
import { registry } from "../testing/plain-game.fixture.ts";
import { migrate } from "./migrations.ts";

const CANONICAL = `{
  "format": 1,
  "kind": "tree",
  "id": "sentry",
  "blackboard": {
    "alarm": { "type": "boolean", "default": false, "colour": "red" }
  },
  "root": "choose",
  "nodes": {
    "10": { "type": "fromTheFuture", "params": { "a": [1, null], "b": { "deep": true } } },
    "9": { "type": "wait", "name": "Räst 💤", "params": { "seconds": 0.1 }, "pinned": true },
    "choose": { "type": "reactiveSelector", "children": ["constructor", "9", "10"] },
    "constructor": { "type": "condition", "params": { "when": { "expr": "alarm" } } }
  },
  "author": { "tool": "another" },
  "layout": {
    "9": [-20, 80.5],
    "choose": [0, 0]
  }
}
`;
const sentry: Document = JSON.parse(CANONICAL);

const read = (content: string | Uint8Array) => readDocument("sentry.tree.json", content);
const print = (document: Document) => printDocument(document, registry.manifest);
const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe("reading", () => {
  it.each([
    ["UTF-8", Buffer.from(CANONICAL)],
    ["a byte-order mark", Buffer.from(`\uFEFF${CANONICAL}`)],
    ["a byte-order mark in text", `\uFEFF${CANONICAL}`],
    ["little-endian UTF-16", utf16(`\uFEFF${CANONICAL}`)],
    ["big-endian UTF-16", utf16(`\uFEFF${CANONICAL}`).swap16()],
    ["little-endian UTF-16 without a mark", utf16(CANONICAL)],
    ["big-endian UTF-16 without a mark", utf16(CANONICAL).swap16()],
    ["CRLF", CANONICAL.replaceAll("\n", "\r\n")],
    ["tabs", JSON.stringify(sentry, null, "\t")],
    ["one line with keys in another order", JSON.stringify(Object.fromEntries(Object.entries(sentry).reverse()))],
    ["trailing commas", CANONICAL.replace("[0, 0]", "[0, 0,],")],
  ])("takes %s as a clean file", (_, content) => {
    const { document, refusal, unkept } = read(content);
    expect({ document, refusal, unkept }).toEqual({ document: sentry });
  });

  it("takes comments, and says that printing would lose them", () => {
    expect(read(`// Ours\n${CANONICAL.replace('"root"', '/* top */ "root"')}`)).toMatchObject({
      document: sentry,
      unkept: "comments",
    });
  });

  it("does not mistake text for a comment or a conflict marker", () => {
    const note = "// see\n<<<<<<< here";
    expect(read(print({ ...sentry, note }))).toMatchObject({ document: { note }, unkept: undefined });
  });

  it("says that printing would change a very long number", () => {
    expect(read(CANONICAL.replace('"another"', "12345678901234567891")).unkept).toContain("too long");
  });

  it.each([
    ["a duplicate key", '"10": {', '"9": {', 11, 5, 'Duplicate key "9"'],
    ["the key __proto__", '"author"', '"__proto__"', 15, 3, '"__proto__" is not allowed'],
    ["merge-conflict markers", '  "root"', '<<<<<<< HEAD\n  "root"', 8, 1, "merge-conflict markers"],
    ["a missing comma", '"tree",', '"tree"', 4, 3, "A comma is missing"],
    ["single quotes", '"tree"', "'tree'", 3, 11, "double quotes"],
    ["a number beyond any range", "80.5", "1e999", 17, 16, '"1e999"'],
    ["a newer format", '"format": 1', '"format": 2', 2, 3, '"format" 2 is newer'],
    ["a quoted format", '"format": 1', '"format": "1"', 2, 3, "without quotes"],
    ["an empty id", '"sentry"', '""', 4, 3, '"id" is missing'],
    ["an id that leaves its folder", '"sentry"', '"../sentry"', 4, 3, "cannot name a file"],
  ])("refuses %s, with its line, column and cause", (_, from, to, line, column, cause) => {
    const { document, refusal } = read(CANONICAL.replace(from, to).replaceAll("\n", "\r\n"));
    expect(document).toBeUndefined();
    expect(refusal).toEqual({
      severity: "error",
      file: "sentry.tree.json",
      line,
      column,
      message: expect.stringContaining(cause),
    });
  });

  it.each([
    ["an empty file", new Uint8Array(), "The file is empty"],
    ["a file that is cut short within a word", '{ "format": 1, "draft": tr', "cut short"],
    ["a file that is cut short", CANONICAL.slice(0, -3), "cut short"],
    ["a list", "[]", "A document is an object"],
    ["another encoding", Buffer.from(CANONICAL, "latin1"), "neither UTF-8 nor UTF-16"],
    ["deep nesting", "[".repeat(100_000), "limit of 256 levels"],
    ["a file of more than 32 MB", new Uint8Array(LIMITS.documentBytes + 1), "limit of 32 MB"],
  ])("refuses %s by name", (_, content, cause) => {
    expect(read(content).refusal?.message).toContain(cause);
  });

  it("takes the id and kind from a file's name, dots in the id included", () => {
    expect(parseFileName("a.b/v1.2.tree.json")).toEqual({ id: "v1.2", kind: "tree" });
    expect(parseFileName("a.b/package.json")).toBeUndefined();
  });
});

describe("printing", () => {
  it("gives a canonical file back byte for byte, with its unknown fields and node types", () => {
    expect(print(read(CANONICAL).document)).toBe(CANONICAL);
  });

  it("changes one line for one edit", () => {
    const edited = print({ ...sentry, layout: { choose: [0, 0], 9: [1, 2] } }).split("\n");
    expect(edited.filter((line) => !CANONICAL.split("\n").includes(line))).toEqual(['    "9": [1, 2],']);
  });

  it("breaks a node that is too long for a line", () => {
    const children = Array.from({ length: 30 }, (_, index) => `child-${index}`);
    const lines = print({ ...sentry, nodes: { choose: { type: "sequence", children } } }).split("\n");
    expect(lines).toContain('        "child-29"');
  });
});

describe("migrating", () => {
  const migrations = [
    ({ top, ...rest }) => ({ ...rest, root: top }),
    (document) => ({ ...document, name: `From ${document.root}` }),
  ];

  it("takes a document through each later format in turn, and keeps its unknown fields", () => {
    const before = { format: 1, kind: "tree", id: "old", top: "a", extra: 1 };
    expect(migrate(before, migrations)).toEqual({
      format: 3,
      kind: "tree",
      id: "old",
      root: "a",
      name: "From a",
      extra: 1,
    });
  });

  it("skips the formats that a document is past", () => {
    const before = { format: 2, kind: "tree", id: "old", root: "b" };
    expect(migrate(before, migrations)).toEqual({ ...before, format: 3, name: "From b" });
    expect(migrate(sentry)).toBe(sentry);
  });
});
