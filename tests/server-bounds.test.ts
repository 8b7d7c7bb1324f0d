import { readdirSync, symlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { rehearse } from "./command.fixture.ts";
import { DevServer } from "./project.fixture.ts";
import { serve } from "./server.fixture.ts";

const OUTSIDE = { "../outside/a.tree.json": "private", "../outside/a.png": "private" };

test("requests and sockets with another Host or Origin are refused", async () => {
  const { send, listen, server, project } = await serve();
  const body = JSON.stringify({ writes: [{ path: "a.tree.json", text: "a", base: null }] });
  for (const headers of [
    { Host: `other.test:${server.port}` },
    { Host: "localhost.other.test" },
    { Origin: "http://other.test" },
    { Origin: `http://127.0.0.1:${server.port + 1}` },
    { Origin: "null" },
  ]) {
    expect((await send("GET", "/", { headers })).status).toBe(403);
    expect((await send("GET", "/api/project", { headers })).status).toBe(403);
    expect((await send("POST", "/api/save", { headers, body })).status).toBe(403);
    await expect(listen(headers)).rejects.toThrow("403");
  }
  expect(project.list()).toEqual([]);
});

test("our own pages are answered, as localhost and through a forwarded port too", async () => {
  const { send, listen, server } = await serve();
  for (const Host of [`127.0.0.1:${server.port}`, `localhost:${server.port}`, "localhost:9000"]) {
    const headers = { Host, Origin: `http://${Host}` };
    expect((await send("GET", "/api/project", { headers })).status).toBe(200);
    await expect(listen(headers)).resolves.toEqual([]);
  }
});

test("no path reaches outside the project", async () => {
  const { send, save, project } = await serve(OUTSIDE);
  for (const folder of ["../outside", "in/../../outside", "..\\outside", project.path("../outside")]) {
    expect(await save({ path: `${folder}/b.tree.json`, text: "b", base: null })).toMatchObject([{ outcome: "failed" }]);
    for (const path of [folder, encodeURIComponent(folder)]) {
      expect((await send("GET", `/api/assets/${path}/a.png`)).status).toBe(404);
      expect((await send("PUT", `/api/assets/${path}/b.png`, { body: "b" })).status).toBe(400);
    }
  }
  expect(readdirSync(project.path("../outside"))).toEqual(["a.png", "a.tree.json"]);
});

test("no link reaches outside the project", async () => {
  const { send, save, list, project } = await serve(OUTSIDE);
  symlinkSync("../outside", project.path("door"));
  for (const name of ["a.tree.json", "a.png", "new.tree.json"]) symlinkSync(`../outside/${name}`, project.path(name));

  const listing = await list();
  expect(listing.assets).toEqual([]);
  expect(listing.files).toMatchObject([
    { path: "a.tree.json", text: "", unreadable: expect.stringContaining("outside the project") },
    { path: "new.tree.json", text: "", unreadable: expect.stringContaining("leads nowhere") },
  ]);
  for (const path of ["a.png", "door/a.png"]) {
    expect((await send("GET", `/api/assets/${path}`)).status).toBe(404);
    expect((await send("PUT", `/api/assets/${path}?replace`, { body: "b" })).status).toBe(400);
  }
  for (const path of ["a.tree.json", "new.tree.json", "door/b.tree.json"]) {
    expect(await save({ path, text: "b", base: null })).toMatchObject([{ outcome: "failed" }]);
  }
  expect(readdirSync(project.path("../outside"))).toEqual(["a.png", "a.tree.json"]);
  expect(Object.keys(OUTSIDE).map((path) => project.read(path))).toEqual(["private", "private"]);
});

test("a link within the project is read and saved through", async () => {
  const { save, revisionOf, project } = await serve({ "store/kept": "first" });
  symlinkSync("store/kept", project.path("a.tree.json"));
  await save({ path: "a.tree.json", text: "second", base: await revisionOf("a.tree.json") });
  expect(project.read("store/kept")).toBe("second");
});

test("nothing but the apps is served beside the project's routes", async () => {
  const { send } = await serve({ "a.tree.json": "a" });
  for (const path of [
    "/a.tree.json",
    "/../cli/rehearse.js",
    "/game/..%2fcli/rehearse.js",
    "/%",
    "/%00",
    "/api/other",
  ]) {
    expect((await send("GET", path)).status).toBe(404);
  }
  expect((await send("GET", "/game?scenario=a")).headers.location).toBe("/game/?scenario=a");
});

test("a taken port is an error when it was asked for", async () => {
  const { server, project } = await serve();
  const { status, stderr } = rehearse(project, "dev", "--port", String(server.port));
  expect(stderr).toBe(`error: Port ${server.port} is already in use. Choose another with --port.\n`);
  expect(status).toBe(1);
});

test("without --port, a second server takes another port", async () => {
  const { project } = await serve();
  const servers = [new DevServer(project.folder), new DevServer(project.folder)];
  for (const server of servers) {
    onTestFinished(() => server.stop());
    await server.start([]);
  }
  expect(servers[1].port).not.toBe(servers[0].port);
  expect((await fetch(`${servers[1].url}api/project`)).status).toBe(200);
});
