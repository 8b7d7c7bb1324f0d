import { chmodSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { LIMITS } from "@rehearse/bt-core";
import { describe, expect, test } from "vitest";
import { tree } from "./command.fixture.ts";
import { serve } from "./server.fixture.ts";

const A = "a.tree.json";
const paths = (entries) => entries.map(({ path }) => path);

describe("the listing", () => {
  test("has documents and assets, and no other tool's files", async () => {
    const { list, project } = await serve({
      "deep/er/a.tree.json": tree("a"),
      "broken.tree.json": "{",
      "misspelt.tre.json": { format: 1, kind: "tre", id: "misspelt" },
      "art/Hero.PNG": "png",
      "tsconfig.base.json": { compilerOptions: {} },
      "tsconfig.test.json": { compilerOptions: {} },
      "x.schema.json": { properties: { format: { const: 1 }, kind: { const: "tree" } } },
      "package.json": {},
      "node_modules/b.tree.json": tree("b"),
      ".git/c.tree.json": tree("c"),
      "._a.tree.json": "twin",
    });
    const listing = await list();
    expect(paths(listing.files)).toEqual(["broken.tree.json", "deep/er/a.tree.json", "misspelt.tre.json"]);
    expect(listing.files[1].text).toBe(project.read("deep/er/a.tree.json"));
    expect(paths(listing.assets)).toEqual(["art/Hero.PNG"]);
    expect(listing.name).toBe("project");
    expect(JSON.stringify(listing)).not.toContain(project.parent);
  });

  test("tells two folders of one name apart", async () => {
    expect((await (await serve()).list()).id).not.toBe((await (await serve()).list()).id);
  });

  test("decodes UTF-16, and says why a file has no text", async () => {
    const { list, project } = await serve({
      [A]: Buffer.from('\uFEFF{"name": "é"}', "utf16le"),
      "binary.tree.json": Buffer.from([0xc3, 0x28, 0xff]),
      "huge.tree.json": "",
    });
    truncateSync(project.path("huge.tree.json"), LIMITS.documentBytes + 1);
    expect((await list()).files).toMatchObject([
      { text: '{"name": "é"}' },
      { text: "", unreadable: expect.stringContaining("UTF-8") },
      { text: "", unreadable: expect.stringContaining("32 MB") },
    ]);
  });

  test("is not led round in circles by links", async () => {
    const { list, project } = await serve({ "in/a.tree.json": tree("a") });
    symlinkSync("..", project.path("in/up"));
    symlinkSync("self", project.path("self"));
    expect(paths((await list()).files)).toEqual(["in/a.tree.json"]);
  });
});

describe("a save", () => {
  test("creates, changes and deletes in order, and leaves no other file behind", async () => {
    const { save, project, revisionOf } = await serve();
    const path = "new folder/é.tree.json";
    const [created] = await save({ path, text: "one", base: null });
    expect(created).toEqual({ path, outcome: "saved", revision: await revisionOf(path) });
    const [changed] = await save({ path, text: "two", base: created.revision });
    expect(project.read(path)).toBe("two");
    const moved = await save({ path, text: null, base: changed.revision }, { path: A, text: "two", base: null });
    expect(moved).toMatchObject([{ outcome: "saved", revision: null }, { outcome: "saved" }]);
    expect(project.list()).toEqual([A]);
  });

  test("never overwrites or deletes a change on the disk", async () => {
    const { save, project, revisionOf } = await serve({ [A]: "first" });
    const base = await revisionOf(A);
    project.write(A, "theirs");
    const conflict = {
      path: A,
      outcome: "conflict",
      current: { path: A, text: "theirs", revision: await revisionOf(A) },
    };
    const writes = [
      { text: "mine", base },
      { text: null, base },
      { text: "mine", base: null },
    ];
    expect(await save(...writes.map((write) => ({ path: A, ...write })))).toEqual([conflict, conflict, conflict]);
    expect(project.read(A)).toBe("theirs");
    project.remove(A);
    expect(await save({ path: A, text: "mine", base })).toEqual([{ path: A, outcome: "conflict", current: null }]);
  });

  test("that is sent again succeeds, whatever its base", async () => {
    const { save } = await serve({ [A]: "same" });
    const results = await save(
      { path: A, text: "same", base: "old" },
      { path: "b.tree.json", text: null, base: "old" },
    );
    expect(results).toMatchObject([{ outcome: "saved" }, { outcome: "saved", revision: null }]);
  });

  test("has one winner among many from the same base", async () => {
    const { save, project, revisionOf } = await serve({ [A]: "first" });
    const base = await revisionOf(A);
    const results = await Promise.all(Array.from({ length: 20 }, (_, n) => save({ path: A, text: `text ${n}`, base })));
    const winners = results.flatMap(([{ outcome }], n) => (outcome === "saved" ? [`text ${n}`] : []));
    expect(winners).toEqual([project.read(A)]);
  });

  test("swaps in a whole new file, with the old one's permissions", async () => {
    const { save, project, revisionOf } = await serve({ [A]: "first" });
    chmodSync(project.path(A), 0o640);
    const before = statSync(project.path(A));
    await save({ path: A, text: "second", base: await revisionOf(A) });
    expect(statSync(project.path(A)).ino).not.toBe(before.ino);
    expect(statSync(project.path(A)).mode).toBe(before.mode);
  });

  test("refuses what is not a document, and names that some system cannot hold", async () => {
    const { save, project } = await serve({ "Rooms/Hall.tree.json": "hall", "tsconfig.base.json": "{}", file: "" });
    const before = project.list();
    const refused = {
      "package.json": "not a document",
      "run.sh": "not a document",
      "tsconfig.base.json": "not a document",
      ".vscode/a.tree.json": "other tools",
      "node_modules/a.tree.json": "other tools",
      "con.tree.json": "reserved on Windows",
      "LPT1/a.tree.json": "reserved on Windows",
      "what?.tree.json": '"?"',
      "a:b.tree.json": '":"',
      "dot./a.tree.json": "ends with a dot",
      [`${"a".repeat(250)}.tree.json`]: "too long",
      "Rooms/hall.tree.json": 'only in case from "Hall.tree.json"',
      "rooms/b.tree.json": 'only in case from "Rooms"',
      "file/a.tree.json": "is a file",
    };
    const text = JSON.stringify(tree("a"));
    expect(await save(...Object.keys(refused).map((path) => ({ path, text, base: null })))).toEqual(
      Object.entries(refused).map(([path, cause]) => ({
        path,
        outcome: "failed",
        message: expect.stringContaining(cause),
      })),
    );
    expect(project.list()).toEqual(before);
  });

  test("refuses a document over the limit, and a body that is not a save", async () => {
    const { save, send, project } = await serve();
    const [result] = await save({ path: A, text: " ".repeat(LIMITS.documentBytes + 1), base: null });
    expect(result.message).toContain("32 MB");
    for (const body of ["{", "null", '{"writes": [{"path": "a.tree.json", "text": "x"}]}']) {
      expect((await send("POST", "/api/save", { body })).status).toBe(400);
    }
    expect((await send("POST", "/api/save", { body: Buffer.alloc(97 * 1024 * 1024) })).status).toBe(413);
    expect((await send("GET", "/api/save")).status).toBe(405);
    expect(project.list()).toEqual([]);
  });
});

describe("an asset", () => {
  const address = "/api/assets/art/my%20hero.png";
  const body = Buffer.from([0x89, 0x50, 0, 0xff]);

  test("is stored and served byte for byte", async () => {
    const { send, list } = await serve();
    const stored = await send("PUT", address, { body });
    expect((await list()).assets).toEqual([JSON.parse(stored.text)]);
    expect(await send("GET", `${address}?v=1`)).toMatchObject({
      bytes: body,
      headers: { "content-type": "image/png" },
    });
  });

  test("is replaced only on request, and is then fetched anew", async () => {
    const { send, project } = await serve({ "art/my hero.png": body });
    const headers = { "If-None-Match": (await send("GET", address)).headers.etag };
    expect((await send("PUT", address, { body })).status).toBe(200);
    expect((await send("PUT", address, { body: "other" })).status).toBe(409);
    expect(readFileSync(project.path("art/my hero.png"))).toEqual(body);
    expect((await send("GET", address, { headers })).status).toBe(304);
    expect((await send("PUT", `${address}?replace`, { body: "other" })).status).toBe(200);
    expect((await send("GET", address, { headers })).text).toBe("other");
  });

  test("is an image: no other file is served or stored", async () => {
    const { send, project } = await serve({ "notes.txt": "private" });
    expect((await send("GET", "/api/assets/notes.txt")).status).toBe(404);
    expect((await send("PUT", "/api/assets/page.html", { body })).status).toBe(400);
    expect((await send("GET", "/api/assets/%E0.png")).status).toBe(400);
    expect(project.list()).toEqual(["notes.txt"]);
  });
});

test("a mesh is deleted only as it was last read, and no other file is", async () => {
  const { send, project } = await serve({ "maps/cave.obj": "v 0 0 0", "a.png": "png", [A]: tree("a") });
  const address = "/api/assets/maps/cave.obj";
  const asRead = async (route) => ({ headers: { "If-Match": (await send("GET", route)).headers.etag } });
  const stale = await asRead(address);
  project.write("maps/cave.obj", "v 10 0 0");
  expect((await send("DELETE", address)).status).toBe(412);
  expect(await send("DELETE", address, stale)).toMatchObject({ status: 412, text: expect.stringContaining("changed") });
  expect((await send("DELETE", "/api/assets/a.png", await asRead("/api/assets/a.png"))).status).toBe(400);
  expect((await send("DELETE", `/api/assets/${A}`)).status).toBe(400);
  expect(project.list()).toHaveLength(3);
  expect((await send("DELETE", address, await asRead(address))).status).toBe(204);
  expect(project.list()).toEqual(["a.png", A]);
  expect((await send("DELETE", address, stale)).status).toBe(404);
});
