import { describe, expect, test } from "vitest";
import { actor, at, expr, node, once, play, sequence } from "../world/world.fixture.ts";

const shootOnFire = node(
  "keepRunningUntilFailure",
  {},
  node("forceSuccess", {}, sequence(node("onInput", { action: "fire" }), node("takePhoto"))),
);

/** The photographer stands at (10, 10) and faces +x. Oddities are anomalies of radius 0.1. */
function studio(spawns, { camera = {}, level = {}, root = shootOnFire, documents = [], scenario = {} } = {}) {
  const cast = [
    actor("eye", { controls: "pad", root, camera: { film: 3, range: 6, angle: 60, sweepRadius: 0, ...camera } }),
    actor("oddity", {
      radius: 0.1,
      solid: true,
      speed: 0,
      draggable: true,
      anomaly: { active: true, description: "Odd", points: 50 },
    }),
    actor("chair", { radius: 0.1 }),
    ...documents,
  ];
  const world = play(cast, { spawns: [at("eye", 10, 10), ...spawns], player: "eye", ...scenario }, level);
  const nameOf = ({ entity }) => world.listEntities().find(({ id }) => id === entity)?.name;
  const shoot = () => {
    world.step([
      { type: "press", action: "fire" },
      { type: "release", action: "fire" },
    ]);
    const { anomalies, subjects } = world.cameraGear.photos.at(-1);
    return { anomalies: anomalies.map(nameOf), subjects: subjects.map(nameOf) };
  };
  return Object.assign(world, { shoot });
}

const odd = (name: string, x: number, y: number) => at("oddity", x, y, { name });

describe("the sweep", () => {
  test("finds every anomaly in view once, even one behind another, and nothing ordinary", () => {
    const world = studio([
      odd("near", 12, 10),
      odd("behind", 14, 10),
      odd("aside", 14, 12),
      at("chair", 13, 9),
      odd("back", 8, 10),
    ]);
    expect(world.shoot()).toEqual({
      anomalies: ["near", "behind", "aside"],
      subjects: ["near", "behind", "aside", "chair"],
    });
  });

  // The cone's edge runs at 30°, so (13, 13) lies 3 * sqrt(2) * sin(15°) = 1.1 m outside it.
  test.each([
    [{}, []],
    [{ range: 6.95 }, ["far"]],
    [{ angle: 90 }, ["wide"]],
    [{ sweepRadius: 0.95 }, ["far"]],
    [{ sweepRadius: 1.05 }, ["far", "wide"]],
  ])("with %j finds %j", (camera, found) => {
    expect(studio([odd("far", 17, 10), odd("wide", 13, 13)], { camera }).shoot().anomalies).toEqual(found);
  });

  const screen = { x: 12, y: 9, width: 0.2, height: 2 };

  test.each([
    ["a wall", { walls: [screen] }, ["clear"]],
    ["a closed door", { regions: [{ ...screen, name: "door", door: true, open: false }] }, ["clear"]],
    ["an open door", { regions: [{ ...screen, name: "door", door: true }] }, ["hidden", "clear"]],
  ])("and the picture agree on what lies behind %s", (_, level, seen) => {
    const world = studio([odd("hidden", 14, 10), odd("clear", 14, 12.2)], { level, camera: { sweepRadius: 2 } });
    expect(world.shoot()).toEqual({ anomalies: seen, subjects: seen });
    const ahead = world.cameraGear.photos[0].outline.find(({ x, y }) => x > 10 && y === 10);
    expect(ahead.x).toBeCloseTo(seen.includes("hidden") ? 18 : 12);
  });

  test("leaves out standing decorations that a wall hides", () => {
    const decorations = [
      { name: "hidden", position: [14, 10] },
      { name: "clear", position: [11.5, 10] },
    ];
    const world = studio([], { level: { walls: [screen], decorations } });
    world.shoot();
    expect(world.cameraGear.photos[0].decorations.map(({ name }) => name)).toEqual(["clear"]);
  });
});

test("a node makes any actor an anomaly, or takes that away from one", () => {
  const haunted = actor("haunted", { root: once(node("setAnomaly", { description: "It hums" })) });
  const cured = actor("cured", { extends: "oddity", root: once(node("setAnomaly", { active: false })) });
  const world = studio([at("haunted", 12, 10), at("cured", 13, 11)], { documents: [haunted, cured] }).run(1);
  expect(["haunted", "cured"].map((name) => world.value("self.isAnomaly", name))).toEqual([true, false]);
  world.shoot();
  expect(world.cameraGear.photos[0].anomalies).toEqual([
    { entity: world.named("haunted"), description: "It hums", points: 100 },
  ]);
});

test("an anomaly scores once however often it is taken, and those in a photo are told", () => {
  const world = studio([odd("one", 12, 10), odd("unseen", 2, 2)]);
  const heard = [];
  world.stage.hear = (event) => heard.push(event);
  expect(["one", "unseen"].map((name) => world.value(`inViewfinder(player(), self)`, name))).toEqual([true, false]);
  const nearest = () => world.value("self.nearestAnomaly", "eye");
  expect(nearest()).toBe(world.named("one"));
  world.shoot();
  world.shoot();
  expect(nearest()).toBe(world.named("unseen"));
  const counts = ["photoCount", "filmLeft", "anomaliesFound", "anomaliesMissed", "photoScore"];
  expect(counts.map((name) => world.value(`self.${name}`, "eye"))).toEqual([2, 1, 1, 1, 50]);
  expect(["one", "unseen"].map((name) => world.value("self.isPhotographed", name))).toEqual([true, false]);
  expect(heard.slice(0, 2)).toEqual(["photoTaken", "photographed"]);
});

test("film runs out, and both an edit and a node give more", () => {
  const shop = actor("shop", { root: once(node("addFilm", { amount: 4, target: expr("player()") })) });
  const world = studio([], { camera: { film: 1 }, documents: [shop] });
  const read = world.watch("eye");
  world.shoot();
  world.shoot();
  expect([read("takePhoto").reason, world.cameraGear.photos.length]).toEqual(["its film is used up", 1]);
  world.edit({ "actor:eye": { camera: { film: 3 } } });
  world.apply({ type: "drop", actor: "shop", x: 1, y: 1 });
  expect(world.run(1).cameraGear.filmLeft).toBe(6);
});

describe("after a photo of an anomaly and one of nothing", () => {
  const afterBoth = (last, scenario = {}) => {
    const root = once(node("takePhoto"), node("face", { target: [0, 10] }), node("takePhoto"), last);
    return studio([odd("one", 12, 10), odd("unseen", 40, 40)], { root, scenario }).run(2);
  };
  const idsOf = ({ photos }) => photos.map(({ id }) => id);
  const forAWhile = (shown) => node("timeout", { seconds: 1 }, shown);

  test("the day clipboard holds both, unmarked, for as long as its node runs", () => {
    const world = afterBoth(forAWhile(node("showClipboard")));
    expect([idsOf(world.cameraGear.clipboard), world.cameraGear.clipboard.verdict]).toEqual([[1, 2], undefined]);
    expect(world.run(60).cameraGear.clipboard).toBeUndefined();
  });

  test.each([
    ["by its node", node("showClipboard", { clipboard: "results" }), {}],
    ["at the end", node("succeed"), { win: { when: true } }],
    ["after the photographer's death", node("die"), { loss: { when: expr("not exists(player())") } }],
  ])("the result clipboard holds the first and the score, %s", (_, last, scenario) => {
    const { clipboard } = afterBoth(last, scenario).cameraGear;
    expect([idsOf(clipboard), clipboard.verdict.score, clipboard.verdict.missed.length]).toEqual([[1], 50, 1]);
  });

  test("the viewfinder shows for as long as its node runs", () => {
    const world = afterBoth(forAWhile(node("showViewfinder")));
    expect([world.viewfinder.heading, world.run(60).viewfinder]).toEqual([180, undefined]);
  });

  test.each([
    ["all photos", []],
    ["the latest photo", [1]],
    ["photos without anomalies", [1]],
  ])("discarding %s leaves %j", (which, left) => {
    expect(idsOf(afterBoth(node("discardPhotos", { which })).cameraGear)).toEqual(left);
  });
});

test("a restore keeps the very photos of that moment, and drops the later ones", () => {
  const world = studio([odd("one", 12, 10)]);
  world.shoot();
  const [snapshot, hash, [first]] = [world.snapshot(), world.hash(), world.cameraGear.photos];
  world.shoot();
  world.restore(snapshot);
  expect([world.cameraGear.photos.length, world.cameraGear.filmLeft, world.hash()]).toEqual([1, 2, hash]);
  expect(world.cameraGear.photos[0]).toBe(first);
});

test("Spawn a copy makes another of the agent's own actor", () => {
  const root = once(node("condition", { when: expr("not exists(self.owner)") }), node("spawnCopy", { at: [5, 6] }));
  const world = play([actor("twin", { root })], { spawns: [at("twin", 1, 1)] }).run(5);
  expect(world.listEntities()).toMatchObject([{ actor: "twin" }, { actor: "twin", x: 5, y: 6 }]);
});
