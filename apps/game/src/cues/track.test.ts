import { expect, test } from "vitest";
import { cued, VIEW } from "./cues.fixture.ts";
import { nearnessOf, shakeAt } from "./nearness.ts";
import { particlesOf } from "./particles.ts";

const born = (run) => run.cues.puffs.reduce((sum, { count }) => sum + count, 0);

test("a burst flies within its fan and its speeds, falls, and is gone at the end of its life", () => {
  const particles = { count: 20, speed: 4, direction: 90, spread: 60, height: 0, life: 1, gravity: 8, ahead: 0.5 };
  const { run, step } = cued({ particles: { ...particles, colors: ["#ff0000", "#00ff00"] } });
  step(1);
  const [puff] = run.cues.puffs;
  const halfway = particlesOf(puff, 30);
  expect(halfway).toHaveLength(20);
  for (const { x, y } of halfway) {
    // They set off from (1.5, 5), and in half a second they fall 8 × 0.5² / 2 = 1 m.
    const [across, down] = [x - 1.5, y - 5 - 1];
    expect(Math.hypot(across, down)).toBeGreaterThanOrEqual(1);
    expect(Math.hypot(across, down)).toBeLessThanOrEqual(2);
    expect(Math.abs((Math.atan2(down, across) * 180) / Math.PI - 90)).toBeLessThanOrEqual(30);
  }
  expect(new Set(halfway.map(({ color }) => color)).size).toBe(2);
  expect([particlesOf(puff, -1), particlesOf(puff, 60)]).toEqual([[], []]);
  step(60);
  expect(run.cues.puffs).toEqual([]);
});

test.each([
  ["once", 0.25, 5],
  ["held", 0.25, 10],
])("a stream of 20 a second, played %s, follows its entity for as long as it lasts", (how, seconds, count) => {
  const { run, step } = cued({ seconds, particles: { count: 20, emit: "stream", life: 5 } }, how);
  step(90);
  expect(born(run)).toBe(count);
  // One is born every 3 ticks, in which the walker makes 0.3 m.
  expect(run.cues.puffs[3].x - run.cues.puffs[2].x).toBeCloseTo(0.3);
});

test("a jump back in time forgets what was in the air, and what is held flows on", () => {
  const { run, step } = cued({ particles: { count: 60, emit: "stream", life: 5 } }, "held");
  step(5);
  const early = run.world.snapshot();
  step(50);
  run.world.restore(early);
  step(2);
  expect(run.cues.puffs.map(({ tick }) => tick)).toEqual([5, 6]);
});

test("ticks that run silently show their particles and make no sound", () => {
  const fields = { particles: { count: 3 }, sound: { preset: "hit" } };
  const [heard, quiet] = [cued(fields), cued(fields)];
  heard.step(2);
  quiet.run.cues.silently(() => quiet.step(2));
  expect([heard, quiet].map(({ run }) => [born(run), run.cues.takeSounds().length])).toEqual([
    [3, 1],
    [3, 0],
  ]);
});

test("a shake starts at its strength and settles, and is weaker from afar", () => {
  const { run, step } = cued({ shake: { strength: 0.4, seconds: 0.5 } });
  step(1);
  const around = { left: -3, top: 2, right: 5, bottom: 8 };
  const thrown = (now, view = around) => Math.hypot(...Object.values(shakeAt(run.cues.shakes, now, view)));
  expect(thrown(0)).toBeCloseTo(0.4);
  expect(thrown(15)).toBeLessThanOrEqual(0.1 * Math.SQRT2);
  expect([thrown(30), thrown(0, { ...around, left: 20, right: 28 })]).toEqual([0, 0]);
});

test("a cue is at full strength near the middle of the view, and gone at twice the distance of a corner", () => {
  const at = (x) => nearnessOf({ x, y: 3, z: 0 }, VIEW);
  expect([4, 6.5, 10.25, 14].map((x) => at(x).strength)).toEqual([1, 1, 0.5, 0]);
  expect([0, 4, 14].map((x) => at(x).side)).toEqual([-1, 0, 1]);
});
