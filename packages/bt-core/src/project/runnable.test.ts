import { describe, expect, it } from "vitest";
import { type Document, runnableDocuments } from "../index.ts";
import { act, call, main, over, projectOf, tree, when } from "../testing/plain-game.fixture.ts";

const top = main(over("sequence", call("a"), call("b")), { hp: 1 });
const a = tree("a", when("hp > 0"));
const b = tree("b", act("B"));
const newB = tree("b", act("New"));

function expectRunnable(now: Document[], expected: Document[], heldBack: string[], lastGood = [top, a, b]) {
  const runnable = runnableDocuments(projectOf(...now), projectOf(...lastGood).documents);
  expect(runnable.documents).toEqual(projectOf(...expected).documents);
  expect([...runnable.heldBack].sort()).toEqual(heldBack.map((id) => `tree:${id}`));
}

describe("the documents that are fit to run", () => {
  it("are all of a sound project, without those that it has deleted", () => {
    expectRunnable([newB], [newB], []);
  });

  it("keep a broken document's last good version, and take a good edit beside it", () => {
    expectRunnable([top, tree("a", over("invert")), newB], [top, a, newB], ["a"]);
  });

  it("keep a deleted subtree that is still called, and take a good edit of another", () => {
    expectRunnable([top, newB], [top, a, newB], ["a"]);
  });

  it("take a good edit of the caller of a deleted subtree", () => {
    const edited = main(over("selector", call("a"), call("b")), { hp: 1 });
    expectRunnable([edited, b], [edited, a, b], ["a"]);
  });

  it("hold back the edit that closes a cycle", () => {
    expectRunnable([top, tree("a", call("main")), newB], [top, a, newB], ["a"]);
  });

  it("hold back an edit that is sound by itself but takes a key from a subtree", () => {
    expectRunnable([main(over("sequence", call("a"), call("b"))), a, newB], [top, a, newB], ["main"]);
  });

  it("hold back a new caller that would break a subtree for its other callers", () => {
    expectRunnable([top, a, b, tree("c", call("a"), { hp: "full" })], [top, a, b], ["c"]);
  });

  it("leave out a document that has never been good, with those that need it", () => {
    expectRunnable([top, tree("a", over("invert")), b], [b], ["a", "main"], []);
  });
});
