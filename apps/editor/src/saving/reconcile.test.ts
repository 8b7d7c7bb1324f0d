import { readDocument } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { byKey, waitTree } from "../state/documents.fixture.ts";
import { reconcile } from "./reconcile.ts";

const PATH = "a.tree.json";
const KEY = "tree:a";

/** Each side is a wait's seconds, or undefined for no document. `disk` may be text too. */
function compare({ base, sent, editor, disk, path = PATH }) {
  const version = (seconds) => (seconds === undefined ? undefined : waitTree("a", seconds));
  const text = typeof disk === "string" ? disk : JSON.stringify(version(disk));
  return reconcile(
    editor === undefined ? new Map() : byKey(version(editor)),
    new Map([[KEY, { path: PATH, revision: base ? "old" : null, document: version(base), sent: version(sent) }]]),
    new Map(disk === undefined ? [] : [[path, { ...readDocument(path, text), revision: "new" }]]),
  );
}

test("a change on disk is taken in when the editor has none", () => {
  expect(compare({ base: 1, editor: 1, disk: 2 }).changes).toEqual(byKey(waitTree("a", 2)));
  expect(compare({ base: 1, editor: 1 }).changes).toEqual(new Map([[KEY, undefined]]));
});

test.each([
  ["both changed it", { base: 1, editor: 2, disk: 3 }],
  ["it was edited here and deleted there", { base: 1, editor: 2 }],
  ["it was deleted here and edited there", { base: 1, disk: 3 }],
  ["both created it", { editor: 2, disk: 3 }],
  ["it was edited here and is unreadable there", { base: 1, editor: 2, disk: "{" }],
])("neither side is touched when %s", (_, sides) => {
  const { changes, conflicts, bases } = compare(sides);
  expect([...conflicts.keys()]).toEqual([KEY]);
  expect(changes.size).toBe(0);
  expect(bases.get(KEY).revision).not.toBe("new");
});

test.each([
  ["the file was only reformatted", { base: 1, editor: 2, disk: 1 }],
  ["both sides made the same change", { base: 1, editor: 2, disk: 2 }],
  ["the file holds a save whose answer was lost", { base: 1, sent: 2, editor: 3, disk: 2 }],
  ["the edit was undone after a save whose answer was lost", { base: 1, sent: 2, editor: 1, disk: 2 }],
  ["the file moved to another folder", { base: 1, editor: 2, disk: 1, path: `moved/${PATH}` }],
])("the edit stays, to be saved over the new revision, when %s", (_, sides) => {
  const { changes, conflicts, bases } = compare(sides);
  expect(changes.size + conflicts.size).toBe(0);
  expect(bases.get(KEY)).toMatchObject({ revision: "new", path: sides.path ?? PATH });
});

test("a file caught half written leaves its document as it was", () => {
  const { changes, stranded } = compare({ base: 1, editor: 1, disk: '{ "format": 1, "ki' });
  expect(changes.size).toBe(0);
  expect([...stranded]).toEqual([KEY]);
});
