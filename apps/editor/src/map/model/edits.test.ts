import { describe, expect, test } from "vitest";
import { withLoadsCarried } from "./carrying.ts";
import { copyAsText, duplicate, paste } from "./clips.ts";
import { documentWith, joinFloors, makePlayer, move, remove, reorder, reshape } from "./edits.ts";
import { bridgesOver, topAt } from "./heights.ts";
import { levelScene, pick, projectOf, scenarioScene } from "./maps.fixture.ts";
import { readScene } from "./scene.ts";
import { TOOLS } from "./tools.ts";

const STEP = { x: 1, y: 1 };

function draw(scene, tool, [x, y], [toX, toY] = [x, y], { slanted, ...options } = {}) {
  const stroke = { from: { x, y }, to: { x: toX, y: toY }, slanted };
  return TOOLS[tool].draw(scene, stroke, { elevation: 0, actor: "rat", spawner: "", ...options }).content;
}

describe("drawing", () => {
  const empty = levelScene({});

  test("a floor is the same from any corner, and says no more than it must", () => {
    expect(draw(empty, "floor", [5, 4], [1, 2]).floors).toEqual([{ x: 1, y: 2, width: 4, height: 2 }]);
    expect(draw(empty, "floor", [0, 0], [1, 1], { elevation: 2 }).floors[0].z).toBe(2);
  });

  test("the first spawn that has controls becomes the player", () => {
    const documents = { "controls:pad": {}, "actor:rat": {}, "actor:hero": { controls: "pad" }, "scenario:raid": {} };
    let scene = readScene(projectOf(documents), "scenario:raid");
    for (const actor of ["rat", "hero", "hero"]) scene = scene.showing(draw(scene, "spawn", [1, 1], [1, 1], { actor }));
    expect(scene.content.player).toBe("hero");
    expect(scene.content.spawns.map(({ name }) => name)).toEqual([undefined, "hero", undefined]);
  });

  test("a wall is under the floors that cross it at 2 m or more", () => {
    const floors = [1.9, 2].map((z) => ({ x: 0, y: 2, width: 9, z })).concat({ x: 6, y: 2, width: 3, z: 2 });
    const scene = levelScene({ floors, walls: [{ x: 4, height: 6 }] });
    const bridges = bridgesOver(pick(scene, "walls/0")[0], pick(scene, "floors/0", "floors/1", "floors/2"));
    expect(bridges.map(({ id }) => id)).toEqual(["floors/1"]);
  });

  test("a wall that is drawn as a line gets a thickness, and may slant", () => {
    expect(draw(empty, "wall", [2, 1], [2, 6]).walls).toEqual([{ x: 1.75, y: 1, width: 0.5, height: 5 }]);
    expect(draw(empty, "wall", [0, 0], [3, 4], { slanted: true }).walls).toEqual([
      { x: -1, y: 1.75, width: 5, height: 0.5, angle: 53.1301 },
    ]);
  });

  test("what is drawn on a raised floor stands on it, under a name of its own", () => {
    const scene = levelScene({ floors: [{ width: 9, height: 9, z: 1 }], markers: [{ name: "marker-1" }] });
    expect(draw(scene, "marker", [2, 3]).markers[1]).toEqual({ name: "marker-2", position: [2, 3, 1] });
    expect(draw(scene, "door", [1, 1], [3, 1]).regions[0]).toMatchObject({
      name: "door-1",
      door: true,
      open: false,
      z: 1,
    });
  });
});

describe("a new ramp", () => {
  const floor = (x, y, z, width = 4, height = 4) => ({ x, y, width, height, z });
  const ramp = (level, from, to) => draw(levelScene(level), "ramp", from, to).ramps[0];

  test("joins the floors at its ends, whichever way it is drawn and however wide it is", () => {
    const level = { floors: [floor(0, 0, 3), floor(5, 0, 1)] };
    expect(ramp(level, [4, 0], [5, 4])).toMatchObject({ z: 1, toZ: 3, towards: "left" });
    expect(ramp(level, [5, 4], [4, 0])).toMatchObject({ z: 1, toZ: 3, towards: "left" });
  });

  test("climbs from the ground, also across a small gap", () => {
    const made = ramp({ floors: [floor(0, 5.2, 2)] }, [1, 1], [3, 5]);
    expect(made).toEqual({ x: 1, y: 1, width: 2, height: 4, towards: "down", toZ: 2 });
  });

  test("prefers two floors at its ends to one along its side", () => {
    const floors = [floor(0, 0, 0), floor(0, 6, 1), floor(4, 0, 3, 4, 10)];
    expect(ramp({ floors }, [0, 4], [4, 6])).toMatchObject({ toZ: 1, towards: "down" });
  });

  test("rises the way it is drawn where there is nothing to join, and away from its only floor", () => {
    expect(ramp({}, [8, 1], [2, 3])).toMatchObject({ toZ: 1, towards: "left" });
    const level = { ground: false, floors: [floor(0, 0, 2)] };
    expect(ramp(level, [9, 1], [4, 3])).toMatchObject({ z: 2, toZ: 3, towards: "right" });
  });

  test("is fitted again after its floor was raised, also when it is turned", () => {
    const scene = levelScene({ floors: [floor(0, 5, 2.5)], ramps: [{ x: 0, y: 2, width: 4, height: 2, angle: 90 }] });
    expect(joinFloors(scene, pick(scene, "ramps/0")).content.ramps[0]).toMatchObject({ toZ: 2.5, towards: "right" });
  });
});

describe("moving", () => {
  const level = {
    floors: [
      { x: 4, width: 2, height: 9, z: 1 },
      { x: 8, width: 4, height: 9, z: 3 },
    ],
    ramps: [{ x: 14, width: 4, height: 9, toZ: 2 }],
  };
  const carried = (position, x) => {
    const scene = scenarioScene({ spawns: [{ actor: "rat", position }] }, level);
    return move(scene, scene.things, { x, y: 0 }).content.spawns[0].position;
  };

  test("a spawn takes the height of a floor or a ramp, and drops it again", () => {
    expect(carried([1, 1], 4)).toEqual([5, 1, 1]);
    expect(carried([1, 1], 14)).toEqual([15, 1, 0.5]);
    expect(carried([5, 1, 1], -3)).toEqual([2, 1]);
  });

  test("what is under a bridge stays under it, and what is in the air stays there", () => {
    expect(carried([9, 1], 1)).toEqual([10, 1]);
    expect(carried([1, 1, 0.5], 4)).toEqual([5, 1, 1.5]);
  });

  test("a spawn without a position starts from the middle of the level", () => {
    expect(carried(undefined, -9)).toEqual([1, 6.5]);
  });

  test("a mesh gives the height, at negative coordinates too", () => {
    const vertices = Float64Array.of(-8, -8, 0, -4, -8, 2, -8, -4, 0);
    const terrain = { ...levelScene({}).level, mesh: { vertices, triangles: Uint32Array.of(0, 2, 1) } };
    expect(topAt(terrain, { x: -7, y: -7 })).toBe(0.5);
  });

  test("only what moved is written, and unknown or wrong fields are kept", () => {
    const wall = { x: 0.1, y: 1.234567, width: "wide", name: { odd: true }, mood: "grim" };
    const scene = levelScene({ walls: [wall, 7] });
    expect(scene.things.map(({ name }) => name)).toEqual(["Wall 1", "Wall 2"]);
    expect(move(scene, pick(scene, "walls/0"), { x: 0.2, y: 0 }).content.walls).toEqual([{ ...wall, x: 0.3 }, 7]);
  });

  test("a raised ramp keeps its slope", () => {
    const scene = levelScene({ ramps: [{}] });
    expect(reshape(scene, scene.things, ({ pose }) => ({ ...pose, z: 2 })).content.ramps).toEqual([{ z: 2, toZ: 3 }]);
  });
});

test("a raised floor takes along what stands on it and the end of its ramp, and nothing else", () => {
  const scene = levelScene({
    floors: [{ x: 4, width: 4, height: 4, z: 1 }],
    ramps: [{ width: 4, height: 2, toZ: 1 }],
    walls: [
      { x: 5, z: 1 },
      { x: 5, width: 9, z: 1 },
    ],
    markers: [{ position: [5, 1, 1] }, { position: [5, 1] }],
  });
  const raised = reshape(scene, pick(scene, "floors/0"), ({ pose }) => ({ ...pose, z: 3 }));
  expect(withLoadsCarried(scene, raised.content)).toEqual({
    ...raised.content,
    ramps: [{ width: 4, height: 2, toZ: 3 }],
    walls: [
      { x: 5, z: 3 },
      { x: 5, width: 9, z: 1 },
    ],
    markers: [{ position: [5, 1, 3] }, { position: [5, 1] }],
  });
});

test("floors change their order, and the selection goes with them", () => {
  const scene = levelScene({ floors: [..."abcd"].map((name) => ({ name })) });
  const order = (places, ...indexes) => {
    const { content, selection } = reorder(scene, pick(scene, ...indexes.map((index) => `floors/${index}`)), places);
    return [content.floors.map(({ name }) => name).join(""), ...selection];
  };
  expect(order(1, 0, 1)).toEqual(["cabd", "floors/1", "floors/2"]);
  expect(order(-1, 0, 2)).toEqual(["acbd", "floors/0", "floors/1"]);
  expect(order(Infinity, 0, 2)).toEqual(["bdac", "floors/2", "floors/3"]);
  expect(order(-Infinity, 3)).toEqual(["dabc", "floors/0"]);
});

describe("copies", () => {
  const scene = levelScene({ markers: [{ name: "post", position: [1, 1] }] });
  const text = copyAsText(scene, scene.things);

  test("each paste steps further aside and takes a free name, but lands in place in another level", () => {
    const twice = paste(scene.showing(paste(scene, text, STEP).content), text, STEP);
    expect(twice.content.markers.slice(1)).toEqual([
      { name: "post-2", position: [2, 2] },
      { name: "post-3", position: [3, 3] },
    ]);
    expect(twice.selection).toEqual(["markers/2"]);
    expect(paste(levelScene({}), text, STEP).content.markers).toEqual(scene.content.markers);
  });

  test("what does not fit is refused with the reason", () => {
    expect(paste(scene, "Buy milk", STEP)).toMatch(/nothing from a map/);
    expect(paste(scenarioScene({}), text, STEP)).toMatch(/A marker cannot be pasted/);
  });
});

describe("a scenario", () => {
  const spawner = {
    actor: "rat",
    interval: 1,
    places: [
      [1, 1],
      [5, 5],
    ],
  };
  const raid = scenarioScene({ waves: [{ name: "Dusk", spawners: [spawner] }] });
  const [first, second] = ["waves/0/spawners/0/places/0", "waves/0/spawners/0/places/1"];

  test("a place joins a spawner, a new one of a wave, or a new wave", () => {
    const placed = (choice) => draw(raid, "place", [2, 3], undefined, { spawner: choice });
    const fresh = { actor: "rat", places: [[2, 3]] };
    expect(placed("waves/0/spawners/0").waves[0].spawners[0].places).toEqual([...spawner.places, [2, 3]]);
    expect(placed("new waves/0/spawners").waves[0].spawners).toEqual([spawner, fresh]);
    expect(placed("new waves/1/spawners").waves[1]).toEqual({ spawners: [fresh] });
    expect(placed("").spawners).toEqual([fresh]);
  });

  test("a spawner goes with its last place", () => {
    expect(remove(raid, pick(raid, first)).content.waves[0].spawners[0].places).toEqual([[5, 5]]);
    expect(remove(raid, pick(raid, first, second)).content.waves[0].spawners).toEqual([]);
  });

  test("a copied place stays with its spawner, and brings it along to another scenario", () => {
    expect(duplicate(raid, pick(raid, first), STEP).content.waves[0].spawners[0].places[2]).toEqual([2, 2]);
    expect(paste(scenarioScene({}), copyAsText(raid, raid.things), STEP).content.spawners).toEqual([spawner]);
  });

  test("the player stays the player when its spawn is copied, and another can take its place", () => {
    const scene = scenarioScene({ player: "rat", spawns: [{ actor: "rat", position: [1, 1] }] });
    const project = (content) => scenarioScene(content).things.map(({ isPlayer }) => isPlayer);
    const copied = scenarioScene(duplicate(scene, scene.things, STEP).content);
    expect(project(copied.content)).toEqual([true, false]);
    expect(project(makePlayer(copied, pick(copied, "spawns/1")[0]).content)).toEqual([false, true]);
  });

  test("an heir takes over the one list that is edited, and keeps it when it is emptied", () => {
    const spawns = [1, 2].map((x) => ({ actor: "rat", position: [x, x] }));
    const project = projectOf({ "scenario:base": { spawns, seed: 4 }, "scenario:heir": { extends: "base" } });
    const scene = readScene(project, "scenario:heir");
    const heir = project.documents.get("scenario:heir");
    const after = ({ content }) => documentWith(heir, scene.content, content, project.inherited("scenario:base"));
    expect(after(move(scene, pick(scene, "spawns/1"), STEP))).toEqual({
      ...heir,
      spawns: [spawns[0], { actor: "rat", position: [3, 3] }],
    });
    expect(after(remove(scene, scene.things))).toEqual({ ...heir, spawns: [] });
  });
});
