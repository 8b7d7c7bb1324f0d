import fc from "fast-check";
import { expect, test } from "vitest";
import { gameManifest } from "../world/index.ts";
import { actor, at, expr, game, node, once, play, TestWorld, tree } from "../world/world.fixture.ts";

const steering = (id: string, ...children) => ({ ...tree(id, node("drive", {}, ...children)), kind: "steering" });
const steered = (id: string, children, fields = {}) => [
  steering(id, ...children),
  ...actor(id, { graph: id, ...fields }),
];
const WALL = { x: 10, y: 0, width: 1, height: 15 };

test("a steering graph can drive an actor, and its behaviours head for the player unless they are told otherwise", () => {
  const world = play([steered("dog", [node("arrive")]), actor("hero")], {
    spawns: [at("dog", 5, 5), at("hero", 9, 8)],
    player: "hero",
  }).run(180);
  expect(world.value('distance(self, named("hero"))', "dog")).toBeLessThanOrEqual(0.25);
  expect(world.of("dog").heading).toBeCloseTo(36.87, 1);
  expect(world.value("self.home", "dog")).toEqual({ x: 5, y: 5, z: 0 });
});

test("arriving by path goes round a wall at which plain arriving stays", () => {
  const endOf = (byPath) =>
    play(
      [steered("dog", [node("arrive", { target: [15, 5], byPath })])],
      { spawns: [at("dog", 5, 5)] },
      { walls: [WALL] },
    )
      .run(480)
      .place("dog")
      .map(Math.round);
  expect([endOf(true), endOf(false)]).toEqual([
    [15, 5],
    [10, 5],
  ]);
});

test.each(["avoidWalls", "avoidEdges"])(
  "with %s first, a wanderer in a small room keeps moving and hardly ever bumps",
  (type) => {
    const sides = [
      [0, 0, 12, 1],
      [0, 11, 12, 1],
      [0, 0, 1, 12],
      [11, 0, 1, 12],
    ];
    const walls = sides.map(([x, y, width, height]) => ({ x, y, width, height }));
    const bumpsWith = (...first) => {
      const roamer = steered("dog", [node("priority", {}, ...first, node("wander"))], { speed: 2 });
      const world = play([roamer], { spawns: [at("dog", 6, 6)] }, { width: 12, height: 12, walls }).run(30);
      return Array.from({ length: 3600 }, () => world.run(1).stage.motion.drive.bumped[0]).filter(Boolean).length;
    };
    expect(bumpsWith(node(type))).toBeLessThan(36);
    expect(bumpsWith()).toBeGreaterThan(360);
  },
);

test("it hides behind a solid body that cannot move, or behind a small wall", () => {
  const hider = steered("cat", [node("hide", { target: [10, 20], gap: 0.5, stopRadius: 0.01 })], { radius: 0.5 });
  const pillar = actor("pillar", { speed: 0, solid: true, radius: 1 });
  expect(
    play([hider, pillar], { spawns: [at("cat", 18, 24), at("pillar", 14, 20)] })
      .run(240)
      .place("cat"),
  ).toEqual([expect.closeTo(16, 1), expect.closeTo(20, 1)]);
  // The wall fits in a circle of radius 2.5.
  const walls = [{ x: 12.5, y: 18, width: 3, height: 4 }];
  expect(
    play([hider], { spawns: [at("cat", 18, 24)] }, { walls })
      .run(240)
      .of("cat").x,
  ).toBeCloseTo(17.5, 1);
});

test.each([
  ["anyone", ["twin", "friend", "foe", "stray"]],
  ["allies", ["twin", "friend"]],
  ["enemies", ["foe"]],
  ["kin", ["twin"]],
])("as %s count: %j", (whom, counted) => {
  const cast = [
    steered("bird", [node("separation", { whom })]),
    ...[
      ["friend", {}],
      ["foe", { team: "players" }],
      ["stray", { team: "" }],
      ["arrow", { hittable: false }],
    ].map(([id, fields]) => actor(id, fields)),
  ];
  const others = { twin: at("bird", 51, 50, { name: "twin" }), above: at("friend", 51, 50, { position: [51, 50, 3] }) };
  const floors = [{ x: 50.5, y: 45, width: 5, height: 10, z: 3 }];
  const moves = (name) =>
    play(cast, { spawns: [at("bird", 50, 50), others[name] ?? at(name, 51, 50)] }, { floors })
      .run(1)
      .of("bird").x < 50;
  expect(["twin", "friend", "foe", "stray", "arrow", "above"].filter(moves)).toEqual(counted);
});

test("one owner moves a body: steering gives way to a later move, and a stun holds it still", () => {
  const steer = node("steer", { steering: "east" });
  const later = node("sequence", {}, node("wait", { seconds: 0.5 }), node("moveTo", { target: [0, 50], stopAt: 0 }));
  const east = steering("east", node("seek", { target: [99, 50] }));
  const root = node("parallel", { failures: "all", successes: 1 }, steer, later);
  const world = play([east, actor("dog", { root })], { spawns: [at("dog", 50, 50)] }).run(30);
  const drive = world.watch("dog");
  const { x } = world.of("dog");
  expect(world.run(2).of("dog").x).toBeCloseTo(x - 0.2);
  expect(drive("drive")?.reason).toBe("another node has taken over moving the agent");

  const stunned = once(node("stun", { target: expr("self") }), steer);
  expect(
    play([east, actor("dog", { root: stunned })], { spawns: [at("dog", 50, 50)] })
      .run(60)
      .place("dog"),
  ).toEqual([50, 50]);
});

test("going from one steering graph to another keeps the body's speed", () => {
  const east = (id) => steering(id, node("seek", { target: [99, 50] }));
  const root = node(
    "sequence",
    {},
    node("steer", { steering: "a", until: expr("time() >= 1") }),
    node("steer", { steering: "b" }),
  );
  const world = play([east("a"), east("b"), actor("dog", { root })], { spawns: [at("dog", 5, 50)] }).run(58);
  expect([1, 2, 3, 4].map(() => world.run(1).of("dog").speed)).toEqual(Array(4).fill(expect.closeTo(6)));
});

const TYPES = gameManifest.nodes.filter(
  ({ usedIn, type }) => usedIn === "steering" && type !== "drive" && type !== "subSteering",
);
const place = fc.tuple(fc.integer({ min: -4, max: 24 }), fc.integer({ min: -4, max: 24 }));
const FORMULAS = ["distance(self, player())", "1 / distance(self, self.home)", "self.speed", "0 / 0"];

function valueFor(field) {
  const entity = fc.constantFrom("player()", "self", "nearestAlly()", "none").map(expr);
  if (field.kind === "choice") return fc.constantFrom(...field.options);
  if (field.kind === "boolean") return fc.boolean();
  if (field.kind === "list") return fc.array(place, { minLength: 2, maxLength: 4 });
  if (field.type === "boolean") return fc.constantFrom("time() % 1 < 0.5", "self.x > 10").map(expr);
  if (field.kind === "expression") return field.type === "entity" ? entity : fc.oneof(entity, place);
  const extremes = [field.min ?? -1e6, field.max ?? 1e6, field.default ?? 0];
  return fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...extremes) }, fc.constantFrom(...FORMULAS).map(expr));
}

const paramsFor = ({ params }) =>
  fc.record(
    Object.fromEntries(
      Object.entries(params).flatMap(([name, field]) => (field.kind === "perChild" ? [] : [[name, valueFor(field)]])),
    ),
  );

function branch(depth: number) {
  const fitting = TYPES.filter(({ minChildren }) => depth > 0 || minChildren === 0);
  const options = fitting.map((type) => {
    const children =
      type.minChildren === 0
        ? fc.constant([])
        : fc.array(branch(depth - 1), { minLength: 1, maxLength: type.maxChildren ?? 3 });
    const arbitrary = fc.tuple(paramsFor(type), children).map(([params, below]) => node(type.type, params, ...below));
    return { arbitrary, weight: type.minChildren === 0 ? 1 : 6 };
  });
  return fc.oneof(...options);
}

const weight = valueFor({ min: 0, max: 1000, default: 1 });
const blend = fc
  .tuple(
    paramsFor(gameManifest.nodes.find(({ type }) => type === "drive")),
    fc.array(branch(2), { minLength: 1, maxLength: 3 }),
    fc.infiniteStream(weight),
  )
  .map(([limits, children, weights]) => {
    const graph = { ...tree("mix", node("drive", limits, ...children)), kind: "steering" };
    for (const each of Object.values(graph.nodes).filter(({ type }) => type === "blend")) {
      each.params = { weights: Object.fromEntries(each.children.map((child) => [child, weights.next().value])) };
    }
    return graph;
  });

const MAZE = {
  width: 20,
  height: 20,
  walls: [
    { x: 8, y: 4, width: 0.1, height: 12 },
    { x: 2, y: 15, width: 14, height: 0.3, angle: 12 },
  ],
  floors: [{ x: 13, y: 2, width: 5, height: 5, z: 1 }],
  ramps: [{ x: 10, y: 3, width: 3, height: 2, toZ: 1 }],
};

test("under random blends and reloads, all stays finite and on the mesh, and a restored or watched run is the same", () => {
  const holds = (first, second, places, seed) => {
    const spawns = [at("hero", 10, 10), ...places.map(([x, y], index) => at("rat", x, y, { name: `rat${index}` }))];
    const cast = [first, actor("rat", { graph: "mix", solid: true }), actor("hero", { solid: true })];
    const [world, copy] = [0, 1].map(() => new TestWorld(game(cast, { spawns, player: "hero" }, MAZE), seed));
    const watched = copy.watch("rat0");
    for (let tick = 0; tick < 90; tick++) {
      if (tick === 20) copy.restore(world.snapshot());
      for (const each of [world, copy]) {
        if (tick === 45) expect(each.edit({ "steering:mix": second }).applied).toBe(true);
        if (tick >= 20 || each === world) each.step();
      }
      watched("drive");
      for (const { x, y, z, heading, speed } of world.views()) {
        if (!Number.isFinite(x + y + z + heading + speed)) throw new Error(`Not finite on tick ${tick}.`);
        if (!world.stage.navigation.isWalkable({ x, y, z })) throw new Error(`Off the mesh on tick ${tick}.`);
      }
    }
    expect(copy.hash()).toBe(world.hash());
    expect(world.notes.filter(({ text }) => !/NaN|not finite/.test(text))).toEqual([]);
  };
  fc.assert(fc.property(blend, blend, fc.array(place, { minLength: 2, maxLength: 8 }), fc.nat(), holds), {
    seed: 3,
    numRuns: 100,
  });
});

test("an actor cannot be driven by a formation", () => {
  const wedge = { ...tree("wedge", node("vShape")), kind: "formation" };
  expect(() => play([wedge, actor("dog", { graph: "wedge" })], { spawns: [at("dog", 5, 5)] })).toThrow(
    '"graph" is a formation, which cannot drive an actor.',
  );
});

test("a state and an order can each steer, beside others in the same batch, and stop when they end", () => {
  const steer = node("steer", { steering: "east" });
  const machine = node(
    "machine",
    {},
    node("state", {}, steer, node("timedTransition", { seconds: 1, to: "state2" })),
    node("state"),
  );
  const errand = node("commandSequence", { timeLimit: 1 }, steer);
  const world = play(
    [
      steering("east", node("seek", { target: expr("self + point(9, 0)") })),
      { ...tree("pacer", machine), kind: "machine" },
      { ...tree("errand", errand), kind: "commands" },
      actor("pacer", { graph: "pacer" }),
      actor("idler"),
    ],
    { spawns: [at("pacer", 5, 5), at("idler", 5, 10), at("idler", 5, 15, { name: "quitter" })] },
  );
  for (const name of ["quitter", "idler"]) world.runtime.order(world.named(name), { sequence: "errand" });
  world.run(30).runtime.cancelOrders(world.named("quitter"));
  const [quitAt] = world.place("quitter");
  const [endsAt] = world.run(30).place("pacer");
  world.run(60);
  expect(endsAt).toBeGreaterThan(quitAt + 2);
  expect(["pacer", "idler", "quitter"].map((name) => world.place(name)[0])).toEqual([endsAt, endsAt, quitAt]);
  expect(world.notes).toEqual([]);
});
