import { expect, test } from "vitest";
import { followSource } from "../index.ts";
import { destination, flag, levelOf, mapOf, objects, SHEET, tiles } from "./maps.fixture.ts";

const BAT = { kind: "actor", id: "bat" };
const WELL = { id: 1, name: "well", point: true, x: 10, y: 10 };
const BEAT = {
  id: 2,
  name: "beat",
  x: 0,
  y: 0,
  polyline: [
    { x: 0, y: 0 },
    { x: 50, y: 0 },
  ],
};
const town = (row: string, ...list: object[]) => mapOf([tiles("Walls", [row]), objects("Things", list)]);

/** Imports a map that lies in the project. `save` then writes another version of it, and follows that. */
function linked(map: object) {
  const { level, scenario } = levelOf(map, {}, { into: destination([BAT], {}, true) });
  const held = { level, scenario };
  const save = (next: object) => {
    const into = destination([BAT, held.level, held.scenario].filter(Boolean), { "town.tmj": next }, true);
    const { documents, diagnostics } = followSource(held.level, "town.tmj", into);
    for (const document of documents) held[document.kind] = JSON.parse(JSON.stringify(document));
    return { changed: documents.map(({ kind }) => kind), said: diagnostics.map(({ message }) => message) };
  };
  return { held, save };
}

test("a map that has not changed changes nothing, whatever has been edited, deleted or reordered here", () => {
  const map = town("1.1.1", WELL, BEAT);
  const { held, save } = linked(map);
  held.level.walls.pop();
  held.level.walls.reverse()[0].color = "#ff0000";
  held.level.markers[0].position = [9, 9];
  held.level.width = 30;
  delete held.level.rails;
  expect(save(map)).toEqual({ changed: [], said: [] });
});

test("what was added here stays, a copy of the map's own too, while the map's things come and go", () => {
  const { held, save } = linked(town("1.1", WELL));
  const own = [
    { x: 7, y: 7, width: 2 },
    { ...held.level.walls[1], y: 5 },
  ];
  held.level.walls.push(...own);
  held.level.markers.push({ name: "mine", position: [3, 3] });
  held.level.ramps = [{ x: 12 }];
  save(town("1...11", BEAT));
  expect(held.level.walls).toEqual([{ x: 0, y: 0, width: 1, height: 1 }, { x: 4, y: 0, width: 2, height: 1 }, ...own]);
  expect(held.level).toMatchObject({
    markers: [{ name: "mine" }],
    rails: [{ name: "beat" }],
    ramps: [{ x: 12 }],
    tileLayers: [{ rows: ["1 0 0 0 1 1"] }],
  });
});

test("a rail that is moved and renamed in the map keeps the fields that were set here", () => {
  const { held, save } = linked(town("1", BEAT));
  Object.assign(held.level.rails[0], { speed: 5, smooth: true });
  save(town("1", { ...BEAT, name: "round", y: 20 }));
  expect(held.level.rails).toEqual([
    {
      name: "round",
      speed: 5,
      smooth: true,
      points: [
        [0, 2],
        [5, 2],
      ],
    },
  ]);
});

test("a thing that was deleted here comes back when the map changes it, and edits that go with a thing are reported", () => {
  const { held, save } = linked(town("1", WELL, BEAT));
  held.level.markers = [];
  held.level.rails[0].speed = 5;
  const { said } = save(town("1", { ...WELL, x: 20 }));
  expect([held.level.markers, held.level.rails]).toEqual([[{ name: "well", position: [2, 1] }], undefined]);
  expect(said).toEqual([expect.stringMatching(/"beat" among the rails: .* gone with the edits/)]);
});

test("a name that was taken here first stays with its owner, until that gives it up", () => {
  const { held, save } = linked(town("1"));
  held.level.markers = [{ name: "well", position: [9, 9] }];
  expect(save(town("1", WELL)).said).toEqual([expect.stringContaining("has that name")]);
  expect(held.level.markers).toEqual([{ name: "well", position: [9, 9] }]);
  held.level.markers[0].name = "spring";
  save(town("1", WELL));
  expect(held.level.markers.map(({ name }) => name)).toEqual(["well", "spring"]);
});

test("spawns follow in the scenario, also after a time in which it could not be read", () => {
  const bat = (x: number) => ({ id: 3, type: "bat", point: true, x, y: 10 });
  const { held, save } = linked(town("1", bat(10)));
  const { scenario } = held;
  scenario.spawns = [{ ...scenario.spawns[0], team: "night" }, { actor: "bat" }];
  held.scenario = undefined;
  expect(save(town("1", bat(20))).said).toEqual([expect.stringContaining("the spawns are left out")]);
  held.scenario = scenario;
  save(town("1", bat(30)));
  expect(held.scenario.spawns).toEqual([
    { name: "bat-3", actor: "bat", position: [3, 1], team: "night" },
    { actor: "bat" },
  ]);
});

test("the wall layers of the link decide, and only a new warning is given", () => {
  const map = mapOf([tiles("Walls", ["1"]), tiles("Hedge", ["..1"])]);
  const { held, save } = linked(map);
  held.level.source.walls = ["Hedge"];
  const tinted = mapOf([map.layers[0], { ...map.layers[1], tintcolor: "#ff0000" }]);
  expect([save(tinted).said, save(tinted).said]).toEqual([[expect.stringContaining("tint")], []]);
  expect(held.level.walls).toEqual([{ x: 2, y: 0, width: 1, height: 1 }]);
});

test("a tileset or a template that goes missing holds the update back, and one that was never there does not", () => {
  const tilesets = [{ firstgid: 1, source: "stone.tsj" }];
  const map = mapOf([tiles("Ground", ["1"]), objects("Things", [{ template: "well.tj", x: 10, y: 10 }])], { tilesets });
  const files = {
    "stone.tsj": { ...SHEET, type: "tileset", tiles: [{ id: 0, ...flag("collides") }] },
    "well.tj": { type: "template", object: WELL },
  };
  const imported = (held) => levelOf(map, held, { into: destination([], held, true) }).level;
  const follow = (level, held) =>
    followSource(level, "town.tmj", destination([level], { ...held, "town.tmj": map }, true));
  const whole = imported(files);
  expect([whole.walls.length, whole.markers.length]).toEqual([1, 1]);
  for (const name of Object.keys(files)) {
    const { [name]: _, ...rest } = files;
    expect(() => follow(whole, rest)).toThrow(`needs "${name}"`);
    expect(follow(imported(rest), rest).documents).toEqual([]);
  }
});
