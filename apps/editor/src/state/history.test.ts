import { renameDocument } from "@rehearse/bt-core";
import { beforeEach, expect, test } from "vitest";
import { byKey, callTree, projectOf, waitTree } from "./documents.fixture.ts";
import { commitRewritten, setValue } from "./edits.ts";
import { commitView, redo, undo, useHistory } from "./history.ts";
import { currentProject, updateProject, useProject } from "./project-store.ts";
import { useToasts } from "./toasts.ts";
import { openDocument } from "./view-store.ts";

const SECONDS = ["nodes", "w", "params", "seconds"];
const current = () => currentProject().documents.get("tree:a");

beforeEach(() => {
  useProject.setState({ project: projectOf(waitTree("a"), callTree("b", "a")) });
  useHistory.setState({ done: [], undone: [] });
});

test("the edits of one gesture are one step, and the next gesture is another", () => {
  const [first, second] = [{}, {}];
  for (const seconds of [2, 3, 4]) setValue("tree:a", SECONDS, seconds, "drag", { gesture: first });
  setValue("tree:a", SECONDS, 5, "drag", { gesture: second });
  undo();
  expect(current()).toEqual(waitTree("a", 4));
  undo();
  expect(current()).toEqual(waitTree("a", 1));
  redo();
  expect(current()).toEqual(waitTree("a", 4));
});

test("a gesture that ends where it began leaves no step", () => {
  const gesture = {};
  for (const seconds of [2, 1]) setValue("tree:a", SECONDS, seconds, "drag", { gesture });
  expect(useHistory.getState().done).toEqual([]);
});

test("removing the last parameter removes the empty object, but not the node", () => {
  setValue("tree:a", SECONDS, undefined, "reset");
  expect(current().nodes).toEqual({ w: { type: "wait" } });
});

test("undo keeps a change that came from the disk after the edit", () => {
  setValue("tree:a", SECONDS, 2, "set");
  updateProject({ changes: byKey(waitTree("a", 2, { note: "theirs" })) });
  undo();
  expect(current()).toEqual(waitTree("a", 1, { note: "theirs" }));
});

test("undo takes an item out of a list whose other items have changed on disk, but not one that has itself", () => {
  const level = (...markers) => ({ format: 1, kind: "level", id: "town", markers });
  const at = (name, x) => ({ name, position: [x, 0] });
  const afterUndo = (...onDisk) => {
    useProject.setState({ project: projectOf(level(at("well", 1))) });
    setValue("level:town", ["markers", 1], at("mine", 2), "add a marker");
    updateProject({ changes: byKey(level(...onDisk)) });
    undo();
    return currentProject().documents.get("level:town").markers;
  };
  expect(afterUndo(at("spring", 5), at("mine", 2))).toEqual([at("spring", 5)]);
  expect(afterUndo(at("well", 1), at("mine", 3))).toEqual([at("well", 1), at("mine", 3)]);
});

test("undo skips an edit whose value has since been changed on disk, and says so", () => {
  setValue("tree:a", SECONDS, 2, "set seconds");
  updateProject({ changes: byKey(waitTree("a", 9)) });
  undo();
  expect(current()).toEqual(waitTree("a", 9));
  expect(useToasts.getState().toasts.at(-1).text).toContain("set seconds");
});

test("a rename and its references are one step, whose undo carries the opposite rename", () => {
  const rename = { what: "document", kind: "tree", from: "a", to: "z" };
  commitRewritten("rename", renameDocument(currentProject(), "tree:a", "z"), rename);
  expect(currentProject().documents).toEqual(byKey(waitTree("z"), callTree("b", "z")));
  undo();
  expect(currentProject().documents).toEqual(byKey(waitTree("a"), callTree("b", "a")));
  expect(useProject.getState().renames).toEqual([{ ...rename, from: "z", to: "a" }]);
});

test("a change of the view is a step of its own, which leaves the project and the undone edits alone", () => {
  for (const seconds of [2, 3]) setValue("tree:a", SECONDS, seconds, "set");
  undo();
  const project = currentProject();
  const calls = [];
  commitView("fold", { apply: () => calls.push("apply"), revert: () => calls.push("revert") });
  undo();
  redo();
  expect(calls).toEqual(["apply", "revert", "apply"]);
  expect(currentProject()).toBe(project);
  redo();
  expect(current()).toEqual(waitTree("a", 3));
});

test("undo and redo name the document only when another was open", () => {
  useToasts.setState({ toasts: [] });
  openDocument("tree:a");
  setValue("tree:a", SECONDS, 2, "set seconds");
  undo();
  redo();
  expect(useToasts.getState().toasts).toEqual([]);
  for (const travel of [undo, redo]) {
    openDocument("tree:b");
    travel();
  }
  const texts = useToasts.getState().toasts.map(({ text }) => text);
  expect(texts).toEqual(['Undid "set seconds" in a.', 'Redid "set seconds" in a.']);
});
