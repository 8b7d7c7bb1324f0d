import { fillFields } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { actor, at, node, once, play } from "../world/world.fixture.ts";
import { CONTROLS_FIELDS, Devices, helpLines, isBound } from "./index.ts";

const press = { type: "press", action: "fire" };
const release = { type: "release", action: "fire" };

const driven = (root = node("keepRunning"), scenario = {}) =>
  play([actor("a", { root, controls: "pad" }), actor("pet")], {
    spawns: [at("a", 10, 10, { heading: 90 }), at("a", 20, 20, { name: "twin" })],
    player: "a",
    ...scenario,
  });

test.each([
  ["pressed", [false, true, false, false, false, true]],
  ["held", [false, true, true, false, false, true]],
  ["released", [false, false, false, true, false, true]],
])("the input condition tells when a button is %s, also in a tap shorter than a tick", (state, expected) => {
  const world = driven(node("onInput", { action: "fire", state }));
  const did = world.watch("a");
  const seen = [[], [press], [press], [release], [], [press, release]].map((inputs) => {
    world.step(inputs);
    return did("onInput").status === "success";
  });
  expect(seen).toEqual(expected);
});

test("input reaches the player and what the player owns, and nobody else", () => {
  const world = driven(once(node("spawn", { actor: "pet" })));
  world.step([press]);
  const held = world.runtime.evaluator("scenario:play", { expr: 'held("fire")' }, "boolean");
  expect(world.views().map(({ entity }) => held(entity))).toEqual([true, false, true, false]);
  expect(world.value("player()")).toBe(world.named("a"));
});

test("the aim lies straight ahead until the player has aimed, and a point that is no place is ignored", () => {
  const world = driven();
  expect(world.value('aim("aim")', "a")).toEqual({ x: 10, y: 11, z: 0 });
  world.step([
    { type: "aim", action: "aim", x: 3, y: 4 },
    { type: "aim", action: "aim", x: Number.NaN, y: 0 },
  ]);
  expect(world.value('aim("aim")', "a")).toEqual({ x: 3, y: 4, z: 0 });
});

test("the help has a line for each bound action, with its label and the caps of its keys", () => {
  const controls = fillFields(CONTROLS_FIELDS, {
    buttons: { unbound: {}, dash: { label: "Dash ahead", keys: ["ShiftLeft", "MouseRight", "Digit1"] } },
    aims: { lookAround: {} },
    moves: { walk: { up: ["KeyW", "ArrowUp"], left: ["KeyA", "ArrowLeft"], down: ["KeyS"], right: ["KeyD"] } },
  });
  expect(helpLines(controls)).toEqual([
    { action: "walk", label: "Walk", keys: ["W A S D", "↑ ←"] },
    { action: "lookAround", label: "Look around", keys: ["Mouse"] },
    { action: "dash", label: "Dash ahead", keys: ["Shift Left", "Right click", "1"] },
  ]);
  expect(["KeyA", "Digit1", "KeyQ"].map((code) => isBound(controls, code))).toEqual([true, true, false]);
});

function atTheKeys(world = driven()) {
  const devices = new Devices();
  const tick = () => {
    const inputs = devices.take(world);
    world.step(inputs);
    return inputs;
  };
  return { devices, tick };
}

test("devices give only what has changed, and let go of everything when the focus is lost", () => {
  const { devices, tick } = atTheKeys();
  for (const code of ["KeyW", "KeyD", "Space"]) devices.press(code);
  devices.pointAt(0, 0);
  expect(tick()).toEqual([
    { type: "move", action: "move", x: 1, y: -1 },
    { type: "aim", action: "aim", x: 0, y: 0 },
    press,
  ]);
  devices.press("Space");
  expect(tick()).toEqual([]);
  devices.releaseAll();
  expect(tick()).toEqual([{ type: "move", action: "move", x: 0, y: 0 }, release]);
  expect(tick()).toEqual([]);
});

test("every click counts, even if it is over before the next tick", () => {
  const { devices, tick } = atTheKeys();
  const click = () => {
    devices.press("MouseLeft");
    devices.release("MouseLeft");
    return tick();
  };
  expect([click(), click(), tick()]).toEqual([[press], [release, press], [release]]);
});

test("devices at rest leave a scripted hold alone", () => {
  const { tick } = atTheKeys(driven(undefined, { inputs: [{ action: "fire", hold: 1 }] }));
  expect([tick(), tick(), tick()]).toEqual([[], [], []]);
});
