import { nextRandom } from "@rehearse/bt-core";
import { loadPhysics, runScenario, World } from "@rehearse/gameplay";
import { beforeAll, expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";
import { off, testExample } from "./example-tests.fixture.ts";

const example = readExample("cargo-bay");
const { documents, edited } = example;

beforeAll(loadPhysics);

/** Each test scenario, a change to what it is about, and the words with which it must then fail. */
const SUBJECTS = [
  ["loader-stows-the-cargo", "machine:bay-robot", off("throw"), "thrown across the gap"],
  ["loader-stows-the-cargo", "machine:bay-robot", off("leap"), "Nobody falls in"],
  ["loader-stows-the-cargo", "machine:bay-plate", off("add"), "should be won"],
  ["loader-falls-three-times", "machine:bay-robot", off("loses-footing"), "in the state for that"],
  ["no-jump-while-carrying", "machine:bay-robot", off("takes-hold"), "It still holds the crate"],
  [
    "no-jump-while-carrying",
    "machine:bay-robot",
    { "nodes.drop.params": { always: true } },
    "It still holds the crate",
  ],
  ["wheel-sets-the-distance", "machine:bay-robot", off("extend"), "Three notches out"],
  ["girder-turns-square", "actor:bay-plank", { "prop.grab": "hit point" }, "It lies across"],
  ["crate-swings", "machine:bay-robot", off("look"), "It trails the turn"],
];

testExample(example, SUBJECTS);

test("a won game gives the same hashes when it is restored into fresh worlds along the way", () => {
  const result = runScenario(documents, "loader-stows-the-cargo", { verify: true });
  expect([result.outcome, result.divergence]).toEqual(["won", undefined]);
});

test("the loader goes through each of its states, and each has its own clip", () => {
  const world = new World({ documents, scenario: "loader-stows-the-cargo" });
  const state = world.runtime.evaluator(world.scenario.key, { expr: "stateName(self)" }, "text");
  const seen = new Map();
  while (world.tick < 400) {
    world.step();
    seen.set(state(world.player), world.view(world.player).clip);
  }
  expect(Object.fromEntries(seen)).toEqual({
    Idle: "idle",
    Walk: "move",
    Jump: "jump",
    Fall: "fall",
    Hold: "hold",
    Haul: "haul",
  });
});

test.each([1, 2, 3])(
  "two minutes of wild input, of seed %d, leave every prop finite and on its own side of the walls",
  (seed) => {
    const notes = [];
    const inHold = edited("scenario:cargo-bay", { "spawns.0.position": [13, 7] });
    const world = new World({ documents: inHold, scenario: "cargo-bay", onNote: (note) => notes.push(note) });
    const dice = Uint32Array.of(seed);
    const roll = (count: number) => Math.floor(nextRandom(dice, 0) * count);
    let grabs = 0;
    while (world.tick < 7200) {
      const props = world.views().filter(({ actor }) => actor.prop.shape !== "none");
      const [me, lure] = [world.view(world.player), props[roll(props.length)]];
      const action = ["grab", "grab", "throw", "jump", "holdFurther", "holdNearer"][roll(6)];
      const aim = { type: "aim", action: "aim", x: lure.x, y: lure.y };
      world.step([aim, { type: "move", action: "move", x: lure.x - me.x, y: lure.y - me.y }]);
      for (let tick = roll(40); tick > 0; tick--) {
        world.step(
          tick === 1
            ? [
                { type: "press", action },
                { type: "release", action },
              ]
            : [],
        );
        grabs += Number(world.arm(world.player).holds !== undefined);
        for (const { label, x, y, z, previousX, previousY } of world.views()) {
          expect(Number.isFinite(x + y + z) && x > 0.3 && x < 23.7 && y > 2.4, label).toBe(true);
          const isThroughWall =
            (x - 16.2) * (previousX - 16.2) < 0 && Math.abs(y - 7.3) > 1.5 && Math.abs(previousY - 7.3) > 1.5;
          expect(isThroughWall, label).toBe(false);
        }
      }
    }
    expect([notes, grabs > 500]).toEqual([[], true]);
  },
);
