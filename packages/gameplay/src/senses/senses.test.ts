import { NONE } from "@rehearse/bt-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { actor, at, node, play } from "../world/world.fixture.ts";

/** The seeker faces +x. Distances: shot 0.5, rock 1, friend 2, behind 3, beside 4, ahead 5. */
function field(root = node("keepRunning")) {
  const world = play(
    [
      actor("seeker", { team: "players", root, keys: { found: { type: "entity" } } }),
      actor("beast"),
      actor("wolf", { extends: "beast" }),
      actor("shot", { hittable: false }),
      actor("rock", { team: "" }),
      actor("absent"),
    ],
    {
      spawns: [
        at("seeker", 50, 50),
        at("shot", 50.5, 50),
        at("rock", 51, 50),
        at("beast", 52, 50, { name: "friend", team: "players" }),
        at("beast", 47, 50, { name: "behind" }),
        at("wolf", 50, 54, { name: "beside" }),
        at("wolf", 54, 47, { name: "ahead" }),
      ],
    },
  );
  return world;
}

test.each([
  ["findNearest", {}, "behind"],
  ["findNearest", { side: "allies" }, "friend"],
  ["findNearest", { side: "anyone" }, "shot"],
  ["findNearest", { actor: "beast" }, "friend"],
  ["findNearest", { actor: "beast", side: "enemies" }, "behind"],
  ["findNearest", { actor: "wolf" }, "beside"],
  ["findNearest", { actor: "seeker" }, "nobody"],
  ["findInRange", { range: 3 }, "behind"],
  ["findInRange", { range: 2.9 }, "nobody"],
  ["findInCone", { range: 9, angle: 90 }, "ahead"],
  ["findInCone", { range: 9, angle: 180 }, "beside"],
  ["findInCone", { range: 9, angle: 70 }, "nobody"],
  ["findInCone", { range: 4.9, angle: 90 }, "nobody"],
])("%s with %j finds %s", (type, params, name) => {
  const world = field(node(type, { ...params, store: "found" }));
  const did = world.watch("seeker");
  world.runtime.write(world.named("seeker"), "found", world.named("rock"));
  world.step();
  expect([world.value("found", "seeker"), did(type).status]).toEqual([
    world.named(name),
    name === "nobody" ? "failure" : "success",
  ]);
});

test.each([
  ['nearest("wolf") == named("beside")', true],
  ['nearest("absent")', NONE],
  ['nearestEnemy() == named("behind")', true],
  ['nearestAlly() == named("friend")', true],
  ['nearestOfTeam("enemies") == named("shot")', true],
  ['nearestOfTeam("pirates")', NONE],
  ['count("beast")', 4],
  ['count("actor:wolf")', 2],
  ['countTeam("players")', 2],
  ['countWithin("beast", 4)', 3],
  ["enemiesWithin(4)", 2],
  ['inRange(named("behind"), 3)', true],
  ['inRange(named("beside"), 3)', false],
  ["inRange(none, 3)", false],
  ['inCone(named("ahead"), 5, 90)', true],
  ['inCone(named("behind"), 5, 350)', false],
  ['isA(named("ahead"), "beast")', true],
  ['isA(named("behind"), "wolf")', false],
  ['isA(none, "wolf")', false],
  ['named("friend").team', "players"],
  ["self.radius", 0.4],
  ['named("nobody").health', undefined],
])("%s is %j", (source, value) => {
  expect(field().value(source, "seeker")).toBe(value);
});

test.each([
  ['inRange(named("beside"), 3)', "false: it was 4 m away, needs <= 3"],
  ['inRange(named("behind"), 3.5)', "true: it was 3 m away, which is <= 3.5"],
  ['inCone(named("beside"), 5, 70)', "false: it was 4 m away and 90° to the side, needs <= 35°"],
  ["inRange(none, self.radius)", "false: the target is none"],
])("%s says why it was %s", (expr, words) => {
  const world = field();
  expect(world.runtime.explain("scenario:play", { expr }, world.named("seeker"))).toBe(`${expr} was ${words}`);
});

test("a cone reaches across the seam at 180 degrees", () => {
  const world = play([actor("a")], { spawns: [at("a", 50, 50, { heading: 175 }), at("a", 40, 49, { name: "b" })] });
  expect([24, 20].map((angle) => world.value(`inCone(named("b"), 20, ${angle})`, "a"))).toEqual([true, false]);
});

test("counts within any range, through the grid, equal those of comparing all with all", () => {
  const metres = fc.integer({ min: 10, max: 200 }).map((tenths) => tenths / 10);
  fc.assert(
    fc.property(fc.array(fc.tuple(metres, metres), { minLength: 150, maxLength: 200 }), metres, (places, size) => {
      const range = size / 4 + 0.0123;
      const world = play([actor("a")], { spawns: places.map(([x, y], index) => at("a", x, y, { name: `a${index}` })) });
      for (const [index, [x, y]] of places.slice(0, 10).entries()) {
        const near = places.filter((other) => Math.hypot(other[0] - x, other[1] - y) <= range);
        expect(world.value(`countWithin("a", ${range})`, `a${index}`)).toBe(near.length - 1);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});
