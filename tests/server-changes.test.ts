import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { serve } from "./server.fixture.ts";

const PATIENCE = { timeout: 20_000, interval: 5 };

/** Waits until a client that began with `first` and followed the changes holds exactly `texts`. */
function expectToFollow(changes, first, texts) {
  const follow = () => {
    const held = { ...first };
    for (const { files, removed } of changes) {
      for (const { path, text } of files) held[path] = text;
      for (const path of removed) delete held[path];
    }
    return held;
  };
  return expect.poll(follow, PATIENCE).toEqual(texts);
}

test("files that are added, changed and removed on the disk are announced", async () => {
  const first = { "a.tree.json": "a", "b.tree.json": "b" };
  const { project, listen } = await serve(first);
  const changes = await listen();
  project.write("a.tree.json", "changed");
  project.remove("b.tree.json");
  project.write("new/deep/c.tree.json", "c");
  await expectToFollow(changes, first, { "a.tree.json": "changed", "new/deep/c.tree.json": "c" });
});

test("the last of quick writes is never lost, whether they are made in place or by renaming", async () => {
  const { project, listen } = await serve({ "a.tree.json": "" });
  const changes = await listen();
  for (let round = 0; round < 20; round++) {
    for (const text of [`first ${round}`, `final ${round}`]) {
      project.write(round % 2 ? "a.tree.json" : "a.tmp", text);
      if (round % 2 === 0) renameSync(project.path("a.tmp"), project.path("a.tree.json"));
    }
    await expectToFollow(changes, {}, { "a.tree.json": `final ${round}` });
  }
});

test("a folder that is renamed or removed takes its files along", async () => {
  const first = { "old/in/a.tree.json": "a" };
  const { project, listen } = await serve(first);
  const changes = await listen();
  renameSync(project.path("old"), project.path("new"));
  await expectToFollow(changes, first, { "new/in/a.tree.json": "a" });
  project.remove("new");
  await expectToFollow(changes, first, {});
});

test("the writes of one save come as one change, with the revisions that the save gave", async () => {
  const { save, listen, revisionOf } = await serve({ "a.tree.json": "a" });
  const changes = await listen();
  const [, { revision }] = await save(
    { path: "a.tree.json", text: null, base: await revisionOf("a.tree.json") },
    { path: "b.tree.json", text: "b", base: null },
  );
  const change = { files: [{ path: "b.tree.json", revision, text: "b" }], assets: [], removed: ["a.tree.json"] };
  await expect.poll(() => changes, PATIENCE).toEqual([change]);
});

test("a changed asset gets a new revision, and other tools' files are not announced", async () => {
  const { project, listen, list } = await serve({ "a.png": "one" });
  const [before] = (await list()).assets;
  const changes = await listen();
  for (const path of ["notes.txt", "tsconfig.base.json", ".git/a.tree.json", "a.png"]) project.write(path, "{}");
  const [after] = (await list()).assets;
  expect(after.revision).not.toBe(before.revision);
  await expect.poll(() => changes, PATIENCE).toEqual([{ files: [], assets: [after], removed: [] }]);
});
