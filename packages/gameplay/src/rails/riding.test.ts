import { describe, expect, test } from "vitest";
import { loadPhysics } from "../props/index.ts";
import { prop } from "../props/props.fixture.ts";
import { actor, at, expr, node, once, sequence } from "../world/world.fixture.ts";
import { line, railway, rider } from "./rails.fixture.ts";

const BEND = [
  [10, 10],
  [11, 10],
  [18, 14],
  [12, 19],
];

test("riders of one rail each have their own distance, direction and moving flag", () => {
  const spawns = [
    rider("on", 11),
    rider("back", 19, 12, { direction: "backwards" }),
    rider("still", 15, 9, { moving: false }),
  ];
  const world = railway([line()], spawns).run(10);
  expect(["on", "back", "still"].map((name) => world.place(name))).toEqual([
    [12, 10],
    [18, 10],
    [15, 10],
  ]);
  const read = (name) =>
    ["railDistance", "railDirection", "railMoving"].map((each) => world.value(`self.${each}`, name));
  expect([read("back"), read("still")]).toEqual([
    [expect.closeTo(8), -1, true],
    [expect.closeTo(5), 1, false],
  ]);
});

test("speed is true arc length, however unevenly the points lie", () => {
  const world = railway([line({ points: BEND, speed: 3 })], [rider("cart", 10)]);
  for (let tick = 0; tick < 300; tick++) {
    const { x, y, previousX, previousY } = world.run(1).of("cart");
    expect(Math.hypot(x - previousX, y - previousY)).toBeCloseTo(0.05, 3);
  }
});

test("a curve sets the speed along the rail", () => {
  const speed = {
    expr: "self.railShare",
    curve: [
      [0, 3],
      [0.499, 3],
      [0.499, 12],
    ],
  };
  const world = railway([line({ speed })], [rider("cart", 10)]);
  expect([world.run(100).xOf("cart"), world.run(10).xOf("cart")]).toEqual([15, 17]);
});

test.each([
  ["upright, facing its way", -90, "flip"],
  ["upright, keeping its heading", 30, "flip"],
  ["the rail's", -90, "rotate"],
])("with the rotation %s, a rider heads at %d° and its picture would %s", (rotation, heading, facing) => {
  const world = railway(
    [
      line({
        points: [
          [10, 10],
          [10, 20],
        ],
        rotation,
      }),
    ],
    [rider("cart", 10, 15, { direction: "backwards" }, { heading: 30 })],
  );
  expect(world.run(5).of("cart")).toMatchObject({ heading, look: { facing } });
});

test("the rail alone moves a rider, until it leaves", () => {
  const walk = node("timeout", { seconds: 0.5 }, node("moveTo", { target: [13, 40] }));
  const root = once(
    node("boardRail", { rail: "line" }),
    node("forceSuccess", {}, walk),
    node("leaveRail"),
    node("moveTo", { target: [13, 40] }),
  );
  const world = railway([line()], [at("walker", 10, 12)], [actor("walker", { root })]);
  expect(world.run(30).place("walker")).toEqual([13, 10]);
  expect([world.run(10).place("walker"), world.value("self.isRiding", "walker")]).toEqual([[13, 11], false]);
});

describe("going to the end", () => {
  const toEnd = (fields) => line({ behaviour: "go to the end", ...fields });

  test('300 m in 0.07 s: it stands exactly on the end when "finished" fires, which is once', () => {
    const world = railway(
      [
        toEnd({
          points: [
            [10, 10],
            [310, 10],
          ],
          speed: 300 / 0.07,
        }),
      ],
      [rider("cart", 10)],
      [],
      { width: 400 },
    );
    const places = [];
    world.stage.hear = (event) => places.push([event, world.tick, world.of("cart").x]);
    expect([world.run(60).value("self.railMoving", "cart"), places]).toEqual([false, [["finished", 4, 310]]]);
  });

  test("can destroy the rider", () => {
    const world = railway([toEnd({ atEnd: "be destroyed" })], [rider("cart", 19)]);
    expect([world.run(9).value('count("cart")'), world.run(1).value('kills("cart")')]).toEqual([1, 1]);
  });

  test.each([
    [
      "start",
      [
        [20, 10],
        [20, 30],
      ],
    ],
    [
      "end",
      [
        [20, 30],
        [20, 10],
      ],
    ],
    [
      "middle",
      [
        [20, 0],
        [20, 30],
      ],
    ],
  ])("can move it on to a linked rail, at that one's %s, with no loss of way", (_, points) => {
    const rails = [toEnd({ atEnd: "move to the linked rail", endLink: "next" }), line({ name: "next", points })];
    const world = railway(rails, [rider("cart", 19.05)]).run(20);
    expect([world.place("cart"), world.value('onRail(self, "next")', "cart")]).toEqual([[20, 11.05], true]);
  });

  test("a rider that has stopped there goes on when an edit makes the rail loop", () => {
    const world = railway([toEnd({})], [rider("cart", 19)]).run(30);
    world.edit({ "level:room": { rails: [line()] } });
    expect(world.run(10).xOf("cart")).toBe(11);
  });
});

test("a loop teleports to the start of an open rail, and is not drawn on the way", () => {
  const world = railway([line()], [rider("cart", 19.95)]).run(1);
  expect([world.xOf("cart"), world.of("cart").previousX, world.heard]).toEqual([10.05, 10, ["0 lapped"]]);
});

test("a loop goes round a closed rail, either way", () => {
  const square = line({
    points: [
      [10, 10],
      [14, 10],
      [14, 14],
      [10, 14],
    ],
    closed: true,
    smooth: false,
    onHit: "pass through",
  });
  const world = railway([square], [rider("on", 11), rider("back", 11, 10, { direction: "backwards" })]).run(180);
  expect([world.place("on"), world.place("back")]).toEqual([
    [13, 10],
    [10, 11],
  ]);
});

test.each(["loop", "reverse at the ends"])(
  "on a rail of no length that is set to %s, the rider stays put",
  (behaviour) => {
    const world = railway(
      [
        line({
          points: [
            [10, 10],
            [10, 10],
          ],
          closed: true,
          behaviour,
        }),
      ],
      [rider("cart", 12)],
    ).run(10);
    expect([world.place("cart"), world.value("self.railShare", "cart"), world.heard]).toEqual([[10, 10], 0, []]);
  },
);

test("reversing turns at each end, with no loss of way", () => {
  const world = railway([line({ behaviour: "reverse at the ends" })], [rider("cart", 19.05)]);
  expect([world.run(20).xOf("cart"), world.run(100).xOf("cart")]).toEqual([18.95, 11.05]);
});

test("following heads for the closest spot, rests there, and takes the shorter way round a loop", () => {
  const follow = { behaviour: "follow an actor", follows: expr('named("lure")') };
  const lure = actor("lure", { draggable: true });
  const world = railway([line(follow)], [rider("cart", 18), at("lure", 14, 30)], [lure]);
  expect([world.run(20).xOf("cart"), world.run(60).xOf("cart")]).toEqual([16, 14]);
  world.apply({ type: "place", entity: world.named("lure"), x: 50, y: 0 });
  expect(world.run(90).xOf("cart")).toBe(20);
  const square = line({
    ...follow,
    points: [
      [10, 10],
      [14, 10],
      [14, 14],
      [10, 14],
    ],
    closed: true,
    smooth: false,
  });
  expect(
    railway([square], [rider("cart", 11), at("lure", 5, 12)], [lure])
      .run(20)
      .place("cart"),
  ).toEqual([10, 11]);
});

test("a node changes a rail's behaviour while it runs, and gives it back", () => {
  const set = (behaviour) => node("setRailBehaviour", { rail: "line", behaviour });
  const root = once(set("reverse at the ends"), node("wait", { seconds: 0.5 }), set("what the level says"));
  const world = railway([line()], [rider("cart", 19), at("boss", 1, 1)], [actor("boss", { root })]);
  expect([world.run(20).xOf("cart"), world.value('railBehaviour("line")')]).toEqual([19, "reverse at the ends"]);
  expect([world.run(100).xOf("cart"), world.value('railBehaviour("line")')]).toEqual([19, "loop"]);
});

describe("a swept move", () => {
  test("that would hit something off the rail does not advance, is told once, and goes on when the way is clear", () => {
    const post = actor("post", { solid: true, speed: 0, radius: 0.5, draggable: true });
    const world = railway([line({ onHit: "wait" })], [rider("cart", 10.05), at("post", 13, 10)], [post]).run(60);
    expect([world.xOf("cart"), world.value("self.railBlocked", "cart"), world.heard]).toEqual([
      11.95,
      true,
      ["19 blocked", "19 bumped"],
    ]);
    world.apply({ type: "place", entity: world.named("post"), x: 13, y: 20 });
    expect(world.run(10).xOf("cart")).toBe(12.95);
  });

  test.each([
    ["turn round", 10.35, true],
    ["stop", 12.45, false],
    ["pass through", 14.65, true],
  ])("at a wall, on a rail that says %s, ends at x = %d", (onHit, x, moving) => {
    const world = railway([line({ onHit })], [rider("cart", 10.05)], [], {
      walls: [{ x: 13, y: 5, width: 0.01, height: 10 }],
    }).run(46);
    expect([world.xOf("cart"), world.value("self.railMoving", "cart")]).toEqual([x, moving]);
  });

  test("cannot jump a body or a prop, however fast", async () => {
    await loadPhysics();
    for (const thing of [actor("thing", { solid: true, speed: 0, radius: 0.05 }), prop("thing", { length: 0.05 })]) {
      const world = railway(
        [line({ speed: 540, onHit: "wait" })],
        [rider("cart", 10), at("thing", 15, 10)],
        [thing],
      ).run(5);
      expect(world.xOf("cart")).toBe(10);
    }
  });

  test("turns both of two that meet, on the same tick", () => {
    const world = railway([line()], [rider("a", 13.02), rider("b", 17, 10, { direction: "backwards" })]).run(15);
    expect([world.value("self.railDirection", "a"), world.value("self.railDirection", "b"), world.heard]).toEqual([
      -1,
      1,
      ["14 blocked", "14 blocked"],
    ]);
  });

  test.each([
    ["on one spot", [15, 15, 15]],
    ["overlapping", [15, 15.3, 14.9]],
    ["apart", [10, 14, 20]],
  ])("never leaves riders stuck that began %s", (_, places) => {
    const spawns = places.map((x, index) =>
      rider(`r${index}`, x, 10, { direction: index === 1 ? "backwards" : "forwards" }),
    );
    const world = railway([line({ behaviour: "reverse at the ends" })], spawns).run(60);
    for (let second = 0; second < 30; second++) {
      const gone = [0, 0, 0];
      for (let tick = 0; tick < 60; tick++) {
        const views = world.run(1).views();
        for (const [index, { speed }] of views.entries()) gone[index] += speed / 60;
        const [a, b, c] = views.map(({ x }) => x).sort((p, q) => p - q);
        expect(Math.min(b - a, c - b)).toBeGreaterThan(1 - 1e-9);
      }
      expect(Math.min(...gone)).toBeGreaterThan(4);
    }
  });

  test("can be answered by the rider's graph", () => {
    const root = sequence(node("waitForEvent", { event: "blocked" }), node("controlRider", { action: "turn round" }));
    const spawns = [rider("clever", 10.05, 10, {}, { actor: "clever" }), rider("still", 13, 10, { moving: false })];
    const world = railway([line({ onHit: "wait" })], spawns, [actor("clever", { solid: true, radius: 0.5, root })]);
    expect(world.run(30).xOf("clever")).toBe(10.95);
  });
});

describe("an edit", () => {
  const riding = () => railway([line({ name: "spare", points: [[1, 1]] }), line()], [rider("cart", 11.5)]).run(10);

  test("of the points takes the rider along, and an added point leaves it where it is", () => {
    const world = riding();
    world.edit({
      "level:room": {
        rails: [
          line({
            points: [
              [10, 20],
              [30, 20],
            ],
          }),
        ],
      },
    });
    expect(world.place("cart")).toEqual([15, 20]);
    world.edit({
      "level:room": {
        rails: [
          line({
            points: [
              [0, 20],
              [10, 20],
              [30, 20],
            ],
            speed: 12,
          }),
        ],
      },
    });
    expect(world.run(5).place("cart")).toEqual([16, 20]);
  });

  test("of the walls, the actor or the rail's name leaves it riding, and deleting its rail sets it down", () => {
    const world = riding();
    world.edit({ "level:room": { walls: [{ x: 50, y: 50 }] }, "actor:cart": { radius: 0.3 } });
    const rails = [line({ name: "spare", points: [[1, 1]] }), line({ name: "main" })];
    world.edit({ "level:room": { rails }, "scenario:play": { spawns: [rider("cart", 11.5, 10, { rail: "main" })] } }, [
      { what: "name", kind: "rail", scopes: ["scenario:play"], from: "line", to: "main" },
    ]);
    expect([world.run(5).xOf("cart"), world.needsRestart]).toEqual([13, null]);
    world.edit({ "level:room": { rails: [] } });
    expect([world.run(5).xOf("cart"), world.value("self.onFloor and not self.isRiding", "cart")]).toEqual([13, true]);
  });
});

test("a spawner's actors start on its rail", () => {
  const spawners = [{ actor: "cart", places: [[10, 11]], total: 1, ride: { rail: "line" } }];
  expect(railway([line()], [], [], {}, { spawners }).run(10).views()).toMatchObject([{ x: expect.closeTo(11), y: 10 }]);
});
