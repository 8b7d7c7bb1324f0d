import { once } from "node:events";
import { REFUSED_CODE, RELAY_ROUTES, seal } from "@rehearse/bt-core";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { createDirector } from "../dist/library/core.js";
import { connect } from "../dist/library/link-node.js";
import { BATTERY, chargeCode, LINES } from "./code.fixture.ts";
import { tree } from "./command.fixture.ts";
import { serve } from "./server.fixture.ts";

const soon = { timeout: 20_000 };
const meter = (value) =>
  tree(
    "meter",
    { set: { type: "setValue", params: { key: "level", value } } },
    { blackboard: { level: { type: "number" } } },
  );

async function linkedGame() {
  const served = await serve({ "meter.tree.json": meter(2) });
  const [director, thing] = [createDirector({ documents: [meter(1)] }), {}];
  director.add(thing, { graph: "meter" });
  const link = connect(director, { url: served.server.url, name: "Meter" });
  onTestFinished(() => link.close());
  const level = () => {
    director.step();
    return director.read(thing, "level");
  };
  await expect.poll(level, soon).toBe(2);
  return { ...served, director, level };
}

async function editorOf(server) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}${RELAY_ROUTES.editor}`);
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(String(data))));
  await once(socket, "message");
  const games = () => heard.findLast((each) => each.games).games;
  return { socket, heard, games, send: (message) => socket.send(JSON.stringify(message)) };
}

test("a game in Node follows the files, keeps the last good one, and returns with the server", async () => {
  const { project, server, level, listen } = await linkedGame();
  const changes = await listen();
  project.write("meter.tree.json", meter("high"));
  await expect.poll(() => changes.length, soon).toBe(1);
  expect(level()).toBe(2);
  await server.stop();
  project.write("meter.tree.json", meter(3));
  await server.start();
  await expect.poll(level, soon).toBe(3);
});

test("an editor's documents and pause hold until it goes, and another can take the game over", async () => {
  const { server, director, level } = await linkedGame();
  const [first, second] = [await editorOf(server), await editorOf(server)];
  const [{ id }] = first.games();
  first.send({ take: id });
  first.send(seal({ type: "documents", version: 1, whole: true, changed: [meter(5)], removed: [], renames: [] }));
  await expect.poll(level, soon).toBe(5);
  expect(first.heard.some(({ message }) => message?.type === "hello")).toBe(true);
  second.send({ take: id });
  second.send(seal({ type: "pause" }));
  await expect
    .poll(() => [first.games(), director.paused], soon)
    .toMatchObject([[{ name: "Meter", editor: "another" }], true]);
  second.socket.close();
  await expect.poll(level, soon).toBe(2);
});

test.each([
  [RELAY_ROUTES.game, "http://localhost:5173", "open"],
  [RELAY_ROUTES.game, "https://example.com", "403"],
  [RELAY_ROUTES.game, "http://localhost.example.com", "403"],
  [RELAY_ROUTES.game, "null", "403"],
  [RELAY_ROUTES.editor, "http://localhost:5173", "403"],
])("%s with the Origin %s: %s", async (route, origin, outcome) => {
  const { server } = await serve();
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}${route}`, { origin });
  expect(await once(socket, "open").then(() => "open", String)).toContain(outcome);
});

test.each(["{", '{"rehearse":99,"message":{}}', JSON.stringify(seal({ type: "hello", manifest: 3 }))])(
  "a game that opens with %s is refused",
  async (text) => {
    const { server, list } = await serve({ "meter.tree.json": meter(1) });
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}${RELAY_ROUTES.game}`);
    await once(socket, "open");
    socket.send(text);
    expect((await once(socket, "close"))[0]).toBe(REFUSED_CODE);
    expect((await list()).files).toHaveLength(1);
  },
);

test("the server keeps the last good code, and follows the files that it imports", async () => {
  const code = chargeCode({ top: 'import { STEP } from "../step.ts";', step: "STEP" });
  const { project, list, send } = await serve({
    ...BATTERY,
    "battery.nodes.ts": code,
    "../step.ts": "export const STEP = 111;",
  });
  const served = async () => (await send("GET", (await list()).code.url)).text;
  expect(await served()).toContain("111");
  await expect
    .poll(
      () => {
        project.write("../step.ts", "export const STEP = 222;");
        return served();
      },
      { ...soon, interval: 300 },
    )
    .toContain("222");
  project.write("battery.nodes.ts", chargeCode({ step: "* 2" }));
  await expect.poll(async () => (await list()).code.diagnostics, soon).toMatchObject([{ line: LINES.step }]);
  expect(await served()).toContain("222");
  project.remove("battery.nodes.ts");
  await expect.poll(async () => (await list()).code, soon).toEqual({ url: "", diagnostics: [] });
});
