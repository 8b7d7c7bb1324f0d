import { expect, test } from "vitest";
import { slotFor } from "../entities/index.ts";
import { actor, at, document, expr, node, once, play, tree } from "../world/world.fixture.ts";

const effect = (fields, id = "e") => document("effect", id, { seconds: 1, ...fields });
const dose = (id = "e", more = {}) => node("applyEffect", { effect: id, ...more });
const wait = (seconds) => node("wait", { seconds });
const walk = node("moveTo", { target: [90, 10], stopAt: 0 });

const under = (documents, steps, fields = {}) =>
  play([...documents, actor("a", { health: 100, root: once(...steps), ...fields })], { spawns: [at("a", 10, 10)] });

/** The bearer's top speed after each tick, as runs of [speed, ticks]. */
function speeds(world, ticks) {
  const runs = [];
  for (let tick = 0; tick < ticks; tick++) {
    const speed = world.run(1).value("self.topSpeed", "a");
    if (runs.at(-1)?.[0] === speed) runs.at(-1)[1]++;
    else runs.push([speed, 1]);
  }
  return runs;
}

test.each([
  [
    "refresh",
    [
      [3, 90],
      [6, 110],
    ],
  ],
  [
    "extend",
    [
      [3, 180],
      [6, 20],
    ],
  ],
  [
    "ignore",
    [
      [3, 60],
      [6, 140],
    ],
  ],
  // The third dose replaces the first, so two work from tick 15 until the second ends at 75.
  [
    "stack",
    [
      [3, 15],
      [1.5, 60],
      [3, 15],
      [6, 110],
    ],
  ],
])("doses of a second on ticks 0, 15 and 30 %s", (stacking, runs) => {
  const world = under(
    [effect({ speed: 0.5, stacking, maxStacks: 2 })],
    [dose(), wait(0.25), dose(), wait(0.25), dose()],
  );
  expect(speeds(world, 200)).toEqual(runs);
});

test("different effects multiply, and can be removed one by one or all at once", () => {
  const documents = [effect({ speed: 0.5 }), effect({ speed: 3 }, "f"), effect({ speed: 4 }, "g")];
  const steps = [
    dose(),
    dose("f"),
    dose("g"),
    wait(0.1),
    node("removeEffect", { effect: "f" }),
    wait(0.1),
    node("removeEffect"),
  ];
  expect(speeds(under(documents, steps), 20)).toEqual([
    [36, 6],
    [12, 6],
    [6, 8],
  ]);
});

test("a slow covers exactly its ticks of a walk, and haste does not overshoot", () => {
  expect(
    under([effect({ speed: 0.5 })], [dose(), walk])
      .run(90)
      .place("a"),
  ).toEqual([16, 10]);
  const short = node("moveTo", { target: [12.5, 10], stopAt: 0 });
  const hasty = under([effect({ speed: 10 })], [dose(), short]);
  expect([1, 1, 1, 1].map((ticks) => hasty.run(ticks).place("a")[0])).toEqual([11, 12, 12.5, 12.5]);
});

test("speed applies to input and to steering", () => {
  const driven = actor("a", { controls: "pad", root: once(dose(), node("moveByInput")) });
  const world = play([effect({ speed: 2 }), driven], { spawns: [at("a", 10, 10)], player: "a" });
  world.step([{ type: "move", action: "move", x: 1, y: 0 }]);
  expect(world.run(9).place("a")).toEqual([12, 10]);

  const steering = { ...tree("go", node("drive", {}, node("arrive", { target: [50, 10] }))), kind: "steering" };
  const caster = actor("c", { root: once(wait(1), dose("e", { target: expr('named("a")') })) });
  const steered = play([effect({ speed: 2, seconds: 99 }), steering, caster, actor("a", { graph: "go" })], {
    spawns: [at("a", 10, 10), at("c", 5, 5)],
  });
  expect([steered.run(59).of("a").speed, steered.run(61).of("a").speed]).toEqual([
    expect.closeTo(6),
    expect.closeTo(12),
  ]);
  const xs = Array.from({ length: 400 }, () => steered.run(1).of("a").x);
  expect(Math.max(...xs)).toBeLessThanOrEqual(50);
  expect(xs.at(-1)).toBeGreaterThan(49.7);
});

test("a stun holds the body for its time, and ending it leaves a node's stun alone", () => {
  const stunned = under([effect({ stuns: true })], [dose(), walk]);
  expect(stunned.run(60).of("a")).toMatchObject({ x: 10, stunned: true, stunnedAt: 0, stunnedUntil: 60 });
  expect(stunned.run(10).place("a")).toEqual([11, 10]);
  const steps = [dose(), node("stun", { target: expr("self"), seconds: 0.5 }), node("removeEffect"), walk];
  expect(
    under([effect({ stuns: true })], steps)
      .run(40)
      .place("a"),
  ).toEqual([11, 10]);
});

test("damage over time falls at the end of each interval, by the stacks, and a refresh keeps its beat", () => {
  const pulses = (stacking) => {
    const world = under([effect({ damage: 2, interval: 0.5, stacking })], [dose(), wait(0.75), dose()]);
    return Array.from({ length: 150 }, (_, tick) =>
      world.run(1).happenings.flatMap((each) => (each.type === "hit" ? [[tick, each.amount]] : [])),
    ).flat();
  };
  expect(pulses("refresh")).toEqual([
    [30, 2],
    [60, 2],
    [90, 2],
  ]);
  expect(pulses("stack")).toEqual([
    [30, 2],
    [60, 4],
    [90, 2],
  ]);
});

test("With effect holds it for as long as its child runs, and leaves a timed dose its time", () => {
  const holding = (seconds) => node("timeout", { seconds }, node("withEffect", { effect: "e" }, node("keepRunning")));
  expect(speeds(under([effect({ speed: 0.5 })], [holding(2)]), 130)).toEqual([
    [3, 120],
    [6, 10],
  ]);
  expect(speeds(under([effect({ speed: 0.5 })], [dose(), holding(0.5)]), 70)).toEqual([
    [3, 60],
    [6, 10],
  ]);
});

test("an effect ends with its bearer, and the next in that slot has none", () => {
  const world = under(
    [effect({ speed: 0.5, stuns: true, damage: 1, interval: 0.1, seconds: 9 }), actor("b")],
    [dose()],
    { health: 1 },
  );
  const { entity } = world.of("a");
  expect(world.run(7).views()).toEqual([]);
  world.step([{ type: "drop", actor: "b", x: 5, y: 5 }]);
  const [heir] = world.run(30).views();
  expect(slotFor(heir.entity)).toBe(slotFor(entity));
  expect(heir).toMatchObject({ spells: [], stunned: false, health: 3 });
  expect([world.stage.effects.topSpeed(slotFor(entity)), world.snapshot().effects.spells.size]).toEqual([6, 0]);
});

test("an edit applies at once and keeps the time, a rename changes nothing, and a deletion ends it", () => {
  const slowed = () => under([effect({ speed: 0.5 })], [dose()]).run(30);
  const edited = slowed();
  edited.edit({ "effect:e": { speed: 0.25, seconds: 9 } });
  expect(speeds(edited, 40)).toEqual([
    [1.5, 30],
    [6, 10],
  ]);

  const renamed = slowed();
  const changes = { "effect:e": null, "effect:f": effect({ speed: 0.5 }, "f"), "tree:a": tree("a", once(dose("f"))) };
  expect(renamed.edit(changes, [{ what: "document", kind: "effect", from: "e", to: "f" }]).applied).toBe(true);
  expect(speeds(renamed, 40)).toEqual([
    [3, 30],
    [6, 10],
  ]);

  const deleted = slowed();
  expect(deleted.edit({ "effect:e": null, "tree:a": tree("a", once(wait(1))) }).applied).toBe(true);
  expect([deleted.value("self.topSpeed", "a"), deleted.of("a").spells]).toEqual([6, []]);
});

test("a broken edit of an effect in force is refused, even if nothing names it any more", () => {
  const world = under([effect({ speed: 0.5 })], [dose()]).run(30);
  expect(world.edit({ "effect:e": { speed: -1 }, "tree:a": tree("a", once(wait(1))) }).applied).toBe(false);
  expect(world.value("self.topSpeed", "a")).toBe(3);
});

test("a running With effect follows an edit of which effect it holds", () => {
  const holding = (id) => node("withEffect", { effect: id }, node("keepRunning"));
  const world = under([effect({ speed: 0.5 }), effect({ speed: 2 }, "f")], [holding("e")]).run(5);
  world.edit({ "tree:a": tree("a", once(holding("f"))) });
  expect(speeds(world, 5)).toEqual([[12, 5]]);
});

test("effects are in the snapshot and in the hash, but their looks are not", () => {
  const lasting = (fields) => under([effect(fields)], [dose()]).run(10);
  expect(lasting({ seconds: 2 }).hash()).not.toBe(lasting({}).hash());
  expect(lasting({ tint: "#ff0000" }).hash()).toBe(lasting({}).hash());
  const world = under([effect({ speed: 0.5, damage: 1, interval: 0.25 })], [dose(), walk]).run(20);
  const midway = world.snapshot();
  const hash = world.run(70).hash();
  world.restore(midway);
  expect([world.run(70).hash(), world.of("a").health]).toEqual([hash, 96]);
});

test("tempo speeds a clip up with no jump as it comes and goes, and shortens one that plays once", () => {
  const look = { sheet: { columns: 99 }, clips: { idle: { to: 49, fps: 60 }, wave: { from: 50, to: 55, fps: 60 } } };
  const frames = (steps, count) => {
    const world = under([effect({ tempo: 2, seconds: 0.05 })], steps, { look });
    return Array.from({ length: count }, () => world.run(1).of("a").frame);
  };
  expect(frames([wait(0.05), dose()], 9)).toEqual([0, 1, 2, 3, 5, 7, 9, 10, 11]);
  expect(frames([dose(), node("playClip", { clip: "wave" })], 4)).toEqual([50, 52, 54, 6]);
});

test("its cue is held for as long as it lasts", () => {
  const world = under([effect({ cue: "frost" }), document("cue", "frost")], [dose()]).run(1);
  expect(world.happenings).toMatchObject([{ type: "cue", cue: "frost", held: true }]);
  expect(world.run(59).cueHolders()).toMatchObject([{ cues: [{ id: "frost" }] }]);
  expect(world.run(1).cueHolders()).toEqual([]);
});
