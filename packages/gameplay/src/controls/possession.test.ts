import { NONE } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { actor, at, document, expr, node, once, play, sequence } from "../world/world.fixture.ts";
import { Devices } from "./index.ts";

const fire = { type: "press", action: "fire" };
const east = { type: "move", action: "move", x: 1, y: 0 };

const maybe = (...steps) => node("forceSuccess", {}, sequence(...steps));

/** Walks, hands over while a button is held, and logs the events that it is sent. */
const swapping = (action: string, target: string) =>
  node(
    "reactiveSequence",
    {},
    ...["possessed", "released"].map((event) => maybe(node("onEvent", { event }), node("log", { message: event }))),
    maybe(node("onInput", { action, state: "held" }), node("possess", { target: expr(target) })),
    node("moveByInput"),
  );

const wheel = document("controls", "wheel", {
  moves: { move: { right: ["KeyD"] } },
  buttons: { leave: { keys: ["Space"] } },
});

const pair = (b = {}, scenario = {}) =>
  play(
    [
      actor("a", { root: swapping("fire", 'named("b")'), controls: "pad" }),
      actor("b", { root: swapping("fire", 'named("a")'), ...b }),
      wheel,
    ],
    { spawns: [at("a", 10, 10), at("b", 20, 20, { team: "other" })], player: "a", ...scenario },
  );

const car = { root: swapping("leave", 'named("a")'), controls: "wheel" };

test("the player, the camera and the scenario's self follow, and a held move drives the new one alone", () => {
  const world = pair({ health: 7 }, { hud: [{ label: "Health", value: expr("self.health") }] });
  world.step([east, fire]);
  const b = world.named("b");
  expect([world.player, world.value("player()"), world.camera.follow, world.hud()[0].value]).toEqual([b, b, b, 7]);
  world.run(10);
  expect([world.place("a"), world.place("b")]).toEqual([
    [10.1, 10],
    [21, 20],
  ]);
});

test("the first player is possessed too, and each hand-over tells both on the next tick", () => {
  const world = pair().run(2);
  world.step([fire]);
  world.run(2);
  expect(world.notes.map(({ tick, label, text }) => `${tick} ${label} ${text}`)).toEqual([
    "0 A 1 possessed",
    "3 A 1 released",
    "3 B 1 possessed",
  ]);
});

test("the possessed one's graph starts afresh", () => {
  const world = pair({ root: once(node("log", { message: "start" })) }).run(2);
  world.step([fire]);
  world.run(3);
  expect(world.notes.filter(({ text }) => text === "start").map(({ tick }) => tick)).toEqual([0, 3]);
});

test("a button that is held through the hand-over must be pressed again, also by a script", () => {
  const world = pair(
    {},
    {
      inputs: [
        { action: "fire", hold: 0.5 },
        { action: "fire", at: 1 },
      ],
    },
  );
  const players = Array.from({ length: 90 }, () => world.run(1).player);
  expect(players).toEqual([...Array(60).fill(world.named("b")), ...Array(30).fill(world.named("a"))]);
});

test("the controls follow, and a key that is still down presses nothing in them", () => {
  const world = pair(car);
  const devices = new Devices();
  const actionsAfter = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) world.step(devices.take(world));
    return Object.keys(world.controls.buttons);
  };
  devices.press("Space");
  expect([actionsAfter(1), actionsAfter(1), actionsAfter(1)]).toEqual([["leave"], ["leave"], ["leave"]]);
  devices.release("Space");
  devices.press("Space");
  expect(actionsAfter(1)).toEqual(["fire"]);
});

test("a script may name the actions of any controls that possession can bring, and no others", () => {
  const world = pair(car, { inputs: [{ action: "fire" }, { action: "leave", at: 0.5 }] });
  expect([world.run(30).player, world.run(1).player]).toEqual([world.named("b"), world.named("a")]);
  expect(() => pair(car, { inputs: [{ action: "leaves" }] })).toThrow(/does not have.*"leave"/);
});

test("one that is left behind gets no input, though the player owns it", () => {
  const hero = sequence(
    maybe(node("runOnce", {}, node("spawn", { actor: "drone", store: "drone" }))),
    swapping("fire", "drone"),
  );
  const world = play(
    [
      actor("hero", { root: hero, keys: { drone: { type: "entity" } }, controls: "pad" }),
      actor("drone", { root: swapping("fire", "self.owner") }),
    ],
    { spawns: [at("hero", 10, 10)], player: "hero" },
  );
  world.step([fire]);
  expect(world.view(world.player).actor.id).toBe("drone");
  world.step([{ ...fire, type: "release" }, fire]);
  world.step([east]);
  expect(world.views().map(({ x }) => x)).toEqual([10.1, 10]);
});

test("a restore brings back the player with its controls, and an edit reaches the controls in use", () => {
  const world = pair(car).run(1);
  const [before, hashBefore] = [world.snapshot(), world.hash()];
  world.step([east, fire]);
  const after = world.snapshot();
  const hashLater = world.run(5).hash();
  world.edit({ "controls:wheel": { buttons: { leave: { keys: ["KeyQ"] } } } });
  expect([world.player, world.controls.buttons.leave.keys, world.needsRestart]).toEqual([
    world.named("b"),
    ["KeyQ"],
    null,
  ]);
  world.restore(before);
  expect([world.player, world.hash(), Object.keys(world.controls.buttons)]).toEqual([
    world.named("a"),
    hashBefore,
    ["fire"],
  ]);
  const fresh = pair(car);
  fresh.restore(after);
  expect([fresh.run(5).hash(), fresh.controls.buttons.leave.keys]).toEqual([hashLater, ["Space"]]);
});

test("a player that hands over as it dies loses nothing, and a successor that dies takes nothing", () => {
  const last = (target: string) => sequence(node("possess", { target: expr(target) }), node("die"));
  const run = (a, b) =>
    play([actor("a", { root: a }), actor("b", { root: b })], {
      spawns: [at("a", 10, 10), at("b", 20, 20)],
      player: "a",
      loss: { when: expr("not exists(player())") },
    }).run(1);
  const heir = run(last('named("b")'), node("keepRunning"));
  expect([heir.player, heir.outcome, heir.named("a")]).toEqual([heir.named("b"), null, NONE]);
  const kept = run(node("keepRunning"), last("self"));
  expect([kept.player, kept.outcome]).toEqual([kept.named("a"), null]);
});
