import { expect, test } from "vitest";
import { actor, at, expr, node, once, play } from "../world/world.fixture.ts";

const clips = {
  idle: { from: 0, to: 1, fps: 60 },
  move: { from: 2 },
  hit: { from: 3, to: 4, fps: 60, loop: false },
  stunned: { from: 5 },
  wave: { from: 6, to: 8, fps: 60, loop: false },
};
const ticks = (count) => node("wait", { seconds: count / 60 });

function staged(steps, look = { sheet: { columns: 9 }, clips }) {
  return play([actor("a", { root: once(...steps), look })], { spawns: [at("a", 10, 10)] });
}

const frames = (world, count) => Array.from({ length: count }, () => world.run(1).of("a").frame);

test("idle loops, and move, hit and stunned play by the agent's state", () => {
  const world = staged([
    ticks(3),
    node("flyStraight", { distance: 0.2 }),
    node("damage", { target: expr("self") }),
    node("standStunned", { seconds: 5 / 60 }),
  ]);
  expect(frames(world, 12)).toEqual([0, 1, 0, 2, 2, 5, 3, 4, 5, 5, 0, 1]);
});

test("a node plays a clip through once, or holds it for a time", () => {
  expect(frames(staged([node("playClip", { clip: "wave" })]), 5)).toEqual([6, 7, 8, 1, 0]);
  expect(frames(staged([node("playClip", { clip: "wave", seconds: 4 / 60 })]), 5)).toEqual([6, 7, 8, 8, 0]);
});

test("a clip that the look lacks shows nothing and changes nothing in the run", () => {
  const steps = [node("playClip", { clip: "wave" }), node("flyStraight")];
  const bare = staged(steps, {}).run(2);
  expect(bare.of("a")).toMatchObject({ clip: undefined, frame: 0 });
  expect(bare.hash()).toBe(staged(steps).run(2).hash());
});
