import { ProjectFeed } from "@rehearse/api";
import { fileNameOf } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { DOCUMENTS, document, linkedSession, walker, yard } from "../session/session.fixture.ts";

const fileOf = (content, text = JSON.stringify(content)) => ({ path: fileNameOf(content), revision: text, text });

function fed() {
  const link = linkedSession();
  const feed = new ProjectFeed(gameManifest, (message) => link.session.receive(message));
  feed.replace({ files: DOCUMENTS.map((each) => fileOf(each)), assets: [] });
  link.session.receive({ type: "start", scenario: "yard", paused: false });
  return { ...link, feed, write: (...files) => feed.change({ files, assets: [], removed: [] }) };
}

test.each([
  ["half written", fileOf(walker(), '{ "format": 1, "ki')],
  ["invalid", fileOf(walker({ speed: "fast" }))],
])("a file that is %s is named and stays at its last good version, while others change", (_, bad) => {
  const { session, feed, write, first } = fed();
  write(bad, fileOf(yard({ goal: "Walk" })));
  expect(feed.heldBack).toEqual(["walker.actor.json"]);
  expect([first()?.actor.speed, session.world?.scenario.goal]).toEqual([6, "Walk"]);
  write(fileOf(walker({ speed: 2 })));
  expect([first()?.actor.speed, feed.heldBack]).toEqual([2, []]);
});

test("a new listing drops the files that went while the server was away", () => {
  const { feed, write } = fed();
  write(fileOf(document("scenario", "other")));
  feed.replace({ files: DOCUMENTS.map((each) => fileOf(each)), assets: [] });
  expect(feed.running.documentsOf("scenario").map(({ id }) => id)).toEqual(["yard"]);
});

test("an asset's address escapes its name and changes with its content", () => {
  const sent = [];
  const feed = new ProjectFeed(gameManifest, (message) => sent.push(message));
  feed.replace({ files: [], assets: [{ path: "art/cat #1.png", revision: "abc" }] });
  expect(sent).toEqual([{ type: "assets", urls: { "art/cat #1.png": "/api/assets/art/cat%20%231.png?revision=abc" } }]);
});

test("only the mesh that a level names is fetched, and it stays at its last good version while it is broken", async () => {
  const feed = new ProjectFeed(gameManifest, () => {});
  const fetched = [];
  const save = async (revision, text) => {
    const assets = ["cave.obj", "statue.obj"].map((path) => ({ path, revision }));
    feed.change({ files: [fileOf(document("level", "deep", { mesh: "cave" }))], assets, removed: [] });
    await feed.readMeshes(async (url) => {
      fetched.push(url);
      return new Response(text);
    });
    return [feed.running.documents.get("mesh:cave")?.source, feed.heldBack];
  };
  const good = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3";
  expect(await save("a", good)).toEqual([good, []]);
  expect(await save("b", "v 0 0")).toEqual([good, ["cave.obj"]]);
  expect(fetched).toEqual(["/api/assets/cave.obj?revision=a", "/api/assets/cave.obj?revision=b"]);
});
