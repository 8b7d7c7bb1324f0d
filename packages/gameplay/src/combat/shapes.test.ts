import { expect, test } from "vitest";
import { actor, at, document, expr, node, once, play, sequence, tree } from "../world/world.fixture.ts";

const dummy = actor("dummy", { health: 100, radius: 0.5 });
const hero = (root, more = {}) => actor("hero", { team: "players", root, ...more });
const healths = (world, count) => Array.from({ length: count }, (_, index) => world.of(`d${index}`).health);

/** The hero stands at (10, 10), facing +x unless told otherwise, among dummies at offsets from there. */
function arena(documents, offsets, level = {}, heading = 0) {
  const dummies = offsets.map(([x, y, z = 0], index) => ({
    name: `d${index}`,
    actor: "dummy",
    position: [10 + x, 10 + y, z],
  }));
  return play([...documents, dummy], { spawns: [at("hero", 10, 10, { heading }), ...dummies] }, level);
}

const struck = (type, params, offsets, level = {}, heading = 0) =>
  healths(arena([hero(once(node(type, params)))], offsets, level, heading).run(5), offsets.length).map(
    (left) => 100 - left,
  );

test("an arc reaches a body by its radius, at the rim, over an edge and at a corner", () => {
  const arc = { range: 2, angle: 90 };
  expect(
    struck("hitArc", arc, [
      [2.5, 0],
      [2.51, 0],
    ]),
  ).toEqual([1, 0]);
  // (0, y) is y / √2 from the edge at 45°, which is 0.5 at y = 0.707.
  expect(
    struck("hitArc", arc, [
      [0, 0.7],
      [0, -0.7],
      [0, 0.72],
    ]),
  ).toEqual([1, 1, 0]);
  // The corner is at (1.414, 1.414), and the apex at the hero's centre.
  expect(
    struck("hitArc", arc, [
      [Math.SQRT2, 1.91],
      [Math.SQRT2, 1.92],
      [-0.5, 0],
      [-0.51, 0],
    ]),
  ).toEqual([1, 0, 1, 0]);
  expect(
    struck("hitArc", { range: 2, angle: 270 }, [
      [-1.4, 1.4],
      [-2, 0],
    ]),
  ).toEqual([1, 0]);
  expect(
    struck(
      "hitArc",
      arc,
      [
        [0, -2],
        [2, 0],
      ],
      {},
      270,
    ),
  ).toEqual([1, 0]);
});

test("a box has round corners for a round body, and a circle can lie anywhere", () => {
  // 0.3 and 0.4 past the corner at (3, 1) make 0.5.
  const offsets = [
    [3.3, 1.4],
    [3.4, 1.4],
    [1, -1.5],
    [1, -1.51],
    [-0.6, 0],
  ];
  expect(struck("hitBox", { length: 3, width: 2, amount: 4 }, offsets)).toEqual([4, 0, 4, 0, 0]);
  expect(
    struck("hitCircle", { radius: 1, at: [20, 10] }, [
      [11.5, 0],
      [11.6, 0],
      [1, 0],
    ]),
  ).toEqual([1, 0, 0]);
});

test("a limit takes the nearest, and one target is hit alone and only within range and angle", () => {
  expect(
    struck("hitCircle", { radius: 5, victims: 2 }, [
      [3, 0],
      [-1, 0],
      [0, 2],
    ]),
  ).toEqual([0, 1, 1]);
  const swing = { target: expr('named("d0")'), range: 1, angle: 60 };
  expect(
    struck("hitTarget", swing, [
      [1.5, 0],
      [1, 0],
    ]),
  ).toEqual([1, 0]);
  expect(struck("hitTarget", swing, [[1.6, 0]])).toEqual([0]);
  expect(struck("hitTarget", swing, [[0, 1.2]])).toEqual([0]);
});

test("walls and other floors shield, and allies are spared unless they are asked for", () => {
  const level = {
    walls: [{ x: 11, y: 9, width: 0.1, height: 2 }],
    floors: [{ x: 5, y: 5, width: 4, height: 9, z: 3 }],
  };
  expect(
    struck(
      "hitCircle",
      { radius: 4 },
      [
        [2, 0],
        [-2, 0, 3],
        [0, 2],
      ],
      level,
    ),
  ).toEqual([0, 0, 1]);
  expect(struck("hitCircle", { side: "allies" }, [[1, 0]])).toEqual([0]);
  expect(struck("hitCircle", { side: "anyone" }, [[1, 0]])).toEqual([1]);
});

test("a miss succeeds, unless it must hit", () => {
  const statusOf = (params) => {
    const world = arena([hero(once(node("hitTarget", params)))], []);
    const last = world.watch("hero");
    world.run(1);
    return last("hitTarget");
  };
  expect(statusOf({}).status).toBe("success");
  expect(statusOf({ mustHit: true })).toMatchObject({ status: "failure", reason: "it hit nobody" });
});

test("a lasting hit goes along with its agent, hits each once, and leaves nothing when it is halted", () => {
  const charge = node(
    "parallel",
    { successes: 1 },
    node("hitCircle", { radius: 1, lasts: true }),
    node("flyStraight", { distance: 6 }),
  );
  const world = arena(
    [hero(once(charge))],
    [
      [1, 0],
      [5, 1],
      [9, 0],
    ],
  ).run(90);
  expect(healths(world, 3)).toEqual([99, 99, 100]);
  expect(world.stage.combat.sweeps.size).toBe(0);
});

test("a hit serves as a state's graph and as a command", () => {
  const lasting = node("hitArc", { lasts: true, amount: 2 });
  const machine = { ...tree("brain", node("machine", {}, node("state", {}, lasting))), kind: "machine" };
  const commands = { ...tree("chop", node("commandSequence", {}, node("hitBox", { amount: 3 }))), kind: "commands" };
  const inState = arena([machine, actor("hero", { team: "players", graph: "brain" })], [[1, 0]]);
  const ordered = arena([commands, hero(once(node("queueCommands", { commands: "chop" })))], [[1, 0]]);
  expect([inState, ordered].map((world) => world.run(20).of("d0").health)).toEqual([98, 97]);
});

test.each(["damage", "damageTouching", "hitArc", "hitCircle", "hitBox", "hitTarget"])(
  "%s carries the whole payload",
  (type) => {
    const chill = document("effect", "chill", { speed: 0.5 });
    const payload = { amount: 7, knockback: 2, effect: "chill", event: "ouch" };
    const listener = actor("dummy", { health: 100, root: sequence(node("onEvent", { event: "ouch" }), node("heal")) });
    const world = play([hero(once(node(type, payload))), chill, listener], {
      spawns: [at("hero", 10, 10), at("dummy", 10.5, 10)],
    }).run(60);
    expect([world.of("dummy").health, world.place("dummy"), world.value("self.topSpeed", "dummy")]).toEqual([
      94,
      [12.5, 10],
      3,
    ]);
  },
);

function hitTicks(root, ticks) {
  const world = arena([hero(once(root))], [[1, 0]]);
  const last = world.watch("hero");
  const landed = Array.from({ length: ticks }, (_, tick) => tick).filter(() =>
    world.run(1).happenings.some(({ type }) => type === "hit"),
  );
  return { landed, last: last("every") };
}

test("an interval is exact in ticks, whether its child is instant, fails or still runs", () => {
  const beats = [1, 16, 31, 46];
  const every = (child) => hitTicks(node("every", { seconds: 0.25 }, child), 50).landed;
  expect(every(node("hitArc"))).toEqual(beats);
  expect(every(node("invert", {}, node("hitArc")))).toEqual(beats);
  expect(every(node("hitArc", { lasts: true }))).toEqual(beats);
});

test("an interval of 0 is an error, and one that an expression gives lasts a tick", () => {
  const every = (seconds) => hitTicks(node("every", { seconds }, node("hitArc")), 4).landed;
  expect(() => every(0)).toThrow("below the minimum of 0.02");
  expect(every(expr("self.speed"))).toEqual([1, 2, 3]);
});

test("an interval can wait first, and succeeds with its last run", () => {
  const { landed, last } = hitTicks(node("every", { seconds: 0.1, times: 3, waitFirst: true }, node("hitArc")), 40);
  expect(landed).toEqual([7, 13, 19]);
  expect(last).toMatchObject({ status: "success", tick: 18 });
});

test("a spin turns the body while a move keeps its course, and then the heading follows the move again", () => {
  const both = node("parallel", {}, node("spin", { speed: 600, seconds: 0.2 }), node("moveTo", { target: [30, 10] }));
  const world = arena([hero(once(both))], []).run(12);
  expect([world.of("hero").heading, world.place("hero")]).toEqual([120, [11.2, 10]]);
  expect(world.run(1).of("hero").heading).toBe(0);
});
