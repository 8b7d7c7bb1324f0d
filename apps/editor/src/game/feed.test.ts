import { expect, test } from "vitest";
import { byKey, projectOf, waitTree } from "../state/documents.fixture.ts";
import { Feed } from "./feed.ts";

const [a, b] = [waitTree("a"), waitTree("b")];
const broken = waitTree("a", -1);

test("only what changed is sent, under a new version", () => {
  const feed = new Feed(byKey(a, b));
  expect(feed.update(projectOf(a, b), [])).toBeUndefined();
  expect(feed.update(projectOf(waitTree("a", 2)), [])).toMatchObject({
    version: 1,
    changed: [waitTree("a", 2)],
    removed: ["tree:b"],
  });
});

test("a broken document is held back while edits to others go through", () => {
  const feed = new Feed(byKey(a, b));
  expect(feed.update(projectOf(broken, b), [])).toBeUndefined();
  expect(feed.update(projectOf(broken, waitTree("b", 3)), []).changed).toEqual([waitTree("b", 3)]);
  expect([...feed.heldBack]).toEqual(["tree:a"]);
  expect(feed.whole().changed).toEqual([a, waitTree("b", 3)]);
});

test("a key that is renamed in a broken graph is announced when the graph is mended", () => {
  const feed = new Feed(byKey(a, b));
  const rename = { what: "key", graphs: ["tree:a"], from: "x", to: "y" };
  expect(feed.update(projectOf(broken, waitTree("b", 3)), [rename]).renames).toEqual([]);
  expect(feed.update(projectOf(waitTree("a", 2), b), []).renames).toEqual([rename]);
});
