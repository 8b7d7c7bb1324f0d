import { fillFields } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { actor, at, document, node, play } from "../world/world.fixture.ts";
import { CONTROLS_FIELDS, Devices, helpLines, pushOf, readPads } from "./index.ts";

const BINDINGS = {
  moves: {
    move: {
      stick: "left",
      up: ["KeyW", "PadUp"],
      left: ["KeyA", "PadLeft"],
      down: ["KeyS", "PadDown"],
      right: ["KeyD", "PadRight"],
    },
  },
  aims: { aim: { stick: "right", distance: 5 } },
  buttons: { fire: { keys: ["Space", "PadRightTrigger"] }, next: { keys: ["WheelDown"] }, taunt: { keys: ["PadY"] } },
};

/** By the standard mapping. */
const [RIGHT_TRIGGER, D_PAD_LEFT] = [7, 14];

function pad(axes: number[] = [], down: number[] = [], more = {}) {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
  return { connected: true, mapping: "standard", axes, buttons, ...more };
}

function atThePad() {
  const world = play(
    [actor("a", { root: node("moveByInput"), controls: "both" }), document("controls", "both", BINDINGS)],
    {
      spawns: [at("a", 10, 10, { heading: 90 })],
      player: "a",
    },
  );
  const devices = new Devices();
  const tick = (...pads) => {
    devices.feel(readPads(pads), world.controls);
    const inputs = devices.take(world);
    world.step(inputs);
    return inputs.filter(({ type }) => type !== "aim");
  };
  return { world, devices, tick };
}

test("pads count as one, and one that is unplugged or has no standard mapping is left out", () => {
  const strange = pad([1, 1, 1, 1], [1], { mapping: "" });
  const gone = pad([1, 1, 1, 1], [2], { connected: false });
  expect(
    readPads([null, strange, gone, pad([0.1, 0, 0, -1], [0]), pad([0, 0.5, Number.NaN], [RIGHT_TRIGGER])]),
  ).toEqual({
    connected: true,
    down: ["PadA", "PadRightTrigger"],
    left: { x: 0, y: 0.5 },
    right: { x: 0, y: -1 },
  });
});

test("a push grows from nothing at the dead zone to full just short of the rim, and keeps its direction", () => {
  expect([0.15, 0.2, 0.575, 0.95, 1].map((x) => pushOf({ x, y: 0 }, 0.2).x)).toEqual([0, 0, 0.5, 1, 1]);
  expect(pushOf({ x: -0.9, y: 1.2 }, 0.2)).toEqual({ x: -0.6, y: 0.8 });
});

test("a stick walks as fast as it is pushed, its jitter is no input, and the d-pad overrules it", () => {
  const { world, devices, tick } = atThePad();
  expect([tick(pad([0.1, -0.1])), devices.usesPad]).toEqual([[], false]);
  tick(pad([0.575, 0]));
  expect(tick(pad([0.576, 0.001]))).toEqual([]);
  expect([world.place("a"), devices.usesPad]).toEqual([[10.1, 10], true]);
  tick(pad([0.575, 0], [D_PAD_LEFT]));
  expect(world.place("a")).toEqual([10, 10]);
});

test("unplugging lets go of what the pad held, but not of what a key holds too", () => {
  const { devices, tick } = atThePad();
  tick(pad([1, 0], [RIGHT_TRIGGER]));
  expect(tick(null)).toEqual([
    { type: "move", action: "move", x: 0, y: 0 },
    { type: "release", action: "fire" },
  ]);
  devices.press("Space");
  tick(pad([], [RIGHT_TRIGGER]));
  expect(tick(null)).toEqual([]);
});

test("the device that was used last aims, and a stick's point goes with the player once it springs back", () => {
  const { world, devices, tick } = atThePad();
  const aim = () => ["x", "y"].map((axis) => Math.round(world.value('aim("aim")', "a")[axis] * 1e6) / 1e6);
  devices.pointAt(1, 2);
  tick(pad());
  expect(aim()).toEqual([1, 2]);
  tick(pad([], [RIGHT_TRIGGER]));
  expect(aim()).toEqual([10, 15]);
  tick(pad([0, 0, 0.3, -0.4]));
  expect(aim()).toEqual([13, 6]);
  tick(pad([1, 0]));
  tick(pad([1, 0]));
  expect(aim()).toEqual([13.1, 6]);
  devices.press("MouseLeft");
  tick(pad([1, 0]));
  expect(aim()).toEqual([1, 2]);
});

test("the help shows the captions of the device in use, or the other's where it has none", () => {
  const captions = (usesPad: boolean) =>
    helpLines(fillFields(CONTROLS_FIELDS, BINDINGS), usesPad).map(({ keys }) => keys);
  expect(captions(false)).toEqual([["W A S D"], ["Mouse"], ["Space"], ["Wheel down"], ["Pad Y"]]);
  expect(captions(true)).toEqual([
    ["Left stick", "D-pad"],
    ["Right stick"],
    ["Right trigger"],
    ["Wheel down"],
    ["Pad Y"],
  ]);
});
