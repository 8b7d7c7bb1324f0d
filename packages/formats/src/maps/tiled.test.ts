import { deflateSync, gzipSync } from "node:zlib";
import { encodeText } from "@rehearse/bt-core";
import { TILE_FLIPS } from "@rehearse/gameplay";
import { describe, expect, test } from "vitest";
import { importOf } from "../import.fixture.ts";
import { destination, flag, levelOf, mapOf, objects, pngOf, SHEET, tiles } from "./maps.fixture.ts";

const { h, v, d } = TILE_FLIPS;
const packed = (bytes: Uint8Array, compression = "") => ({
  encoding: "base64",
  compression,
  data: Buffer.from(bytes).toString("base64"),
});
const pathsOf = ({ files }) => files.map(({ path }) => path);

describe("tile layers", () => {
  const cells = Buffer.from(Uint32Array.from([1, 0, 2 + h, 3 + v + d, 0, 0]).buffer);
  test.each([
    ["numbers", { data: [1, 0, 2 + h, 3 + v + d, 0, 0] }],
    ["base64", packed(cells)],
    ["zlib", packed(deflateSync(cells), "zlib")],
    ["gzip", packed(gzipSync(cells), "gzip")],
  ])("cells in %s become rows, with their flips", (_, stored) => {
    expect(levelOf(mapOf([tiles("Ground", ["...", "..."], stored)])).level.tileLayers[0].rows).toEqual([
      "1 0 2h",
      "3dv",
    ]);
  });

  test("an infinite map is moved to begin at (0, 0), with its objects", () => {
    const chunks = [
      { x: -4, y: -2, width: 2, height: 2, data: [0, 1, 0, 0] },
      { x: 0, y: 0, width: 2, height: 2, data: [0, 0, 2, 0] },
    ];
    const layers = [
      { type: "tilelayer", name: "Walls", chunks },
      objects("Places", [{ name: "well", point: true, x: 0, y: 0 }]),
    ];
    const { level, walls, said } = levelOf(mapOf(layers, { infinite: true }));
    expect([level.width, level.height, walls, level.markers[0].position]).toEqual([
      4,
      4,
      [
        [0, 0, 1, 1],
        [3, 3, 1, 1],
      ],
      [3, 2],
    ]);
    expect(level.tileLayers[0]).toMatchObject({ position: [-1, 0], rows: ["0 1", "", "", "0 0 0 0 2"] });
    expect(said).toContain("moved by (3, 2) m");
  });

  test("groups pass on their offset, opacity and visibility, and cells need not be square", () => {
    const inner = [tiles("Roof", ["1"], { offsetx: 5, opacity: 0.5 })];
    const groups = [
      { type: "group", name: "House", offsetx: 10, offsety: 20, opacity: 0.5, layers: inner },
      { type: "group", name: "Old", visible: false, layers: inner },
    ];
    const { level } = levelOf(mapOf(groups, { tileheight: 5 }), { "stone.png": pngOf() });
    expect([level.height, level.tilesets[0].size]).toEqual([10, [1, 1]]);
    expect(level.tileLayers).toMatchObject([
      { name: "House/Roof", position: [1.5, 2], cell: [1, 0.5], opacity: 0.25, overhead: true },
      { name: "Old/Roof", visible: false },
    ]);
  });

  test("a tile object stands on its bottom left corner, and an image layer is one loose tile", () => {
    const barrel = { gid: 2 + h, x: 30, y: 50, width: 20, height: 10, rotation: 90 };
    const sky = { type: "imagelayer", name: "Sky", image: "sky.png", imagewidth: 60, imageheight: 40, offsetx: 10 };
    const { level } = levelOf(mapOf([sky, objects("Props", [barrel])]), { "sky.png": pngOf() });
    const { first } = level.tilesets.find(({ image }) => image === "sky.png");
    expect(level.tileLayers).toMatchObject([
      { position: [1, 0], loose: [{ tile: String(first), width: 6, height: 4 }] },
      // Turned, it covers x from 3 to 4 and y from 5 to 7.
      { loose: [{ tile: "2h", x: 2.5, y: 5.5, width: 2, height: 1, angle: 90 }] },
    ]);
  });

  test("what has no equivalent is said", () => {
    const layer = tiles("Walls", ["19"], { parallaxx: 0.5, tintcolor: "#ff0000", ...flag("windy") });
    const tilesets = [{ firstgid: 1, ...SHEET, transparentcolor: "#ff00ff", tiles: [{ id: 0, animation: [] }] }];
    const { said } = levelOf(mapOf([layer], { tilesets }), { "stone.png": pngOf() });
    for (const words of ["parallax", "tint", '"windy"', "animation", "transparent colour", "Tile 9: in no tileset"])
      expect(said).toContain(words);
  });
});

describe("tilesets and templates", () => {
  const map = mapOf([tiles("World", ["56"])], { tilesets: [{ firstgid: 5, source: "sets\\stone.ts" }] });
  const XML = `<?xml version="1.0"?><tileset name="stone" tilewidth="10" tileheight="10" spacing="2" margin="1" tilecount="8" columns="4">
    <image source="../art/stone.png" width="48" height="24"/>
    <tile id="1"><objectgroup><object x="0" y="5"><polygon points="0,0 10,0 10,5 0,5"/></object></objectgroup></tile>
    <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>`;
  const lower = { id: 1, objectgroup: { objects: [{ x: 0, y: 5, width: 10, height: 5 }] } };
  const JSON_SET = {
    ...SHEET,
    image: "../art/stone.png",
    spacing: 2,
    margin: 1,
    tiles: [lower, { id: 0, ...flag("solid") }],
  };

  test.each([
    ["XML", XML],
    ["JSON", JSON_SET],
  ])("a tileset of its own in %s gives its image and its collision", (_, tileset) => {
    const imported = levelOf(map, { "sets/stone.ts": tileset, "art/stone.png": pngOf() });
    expect(imported.level.tilesets).toEqual([
      { name: "stone", image: "stone.png", first: 5, count: 8, columns: 4, cut: [10, 10], margin: [1, 1], spacing: 2 },
    ]);
    expect([imported.walls, pathsOf(imported), imported.said]).toEqual([
      [
        [0, 0, 1, 1],
        [1, 0.5, 1, 0.5],
      ],
      ["stone.png"],
      "",
    ]);
  });

  test("one that is missing is a warning, and its tiles keep their numbers", () => {
    const { level, said } = levelOf(map);
    expect([level.tileLayers[0].rows, said]).toEqual([
      ["5 6"],
      expect.stringContaining('The tileset "sets/stone.ts": not found'),
    ]);
  });

  test("no entity is expanded", () => {
    const tileset = `<!DOCTYPE t [<!ENTITY e "grown">]>${XML.replace(/<\?.*?>/, "").replace('"stone"', '"&e;"')}`;
    expect(levelOf(map, { "sets/stone.ts": tileset }).level.tilesets[0].name).toBe("&e;");
  });

  test("of a collection, only the images that are used come along, each at its own size", () => {
    const list = [
      { id: 0, image: "bush.png", imagewidth: 10, imageheight: 10 },
      { id: 3, image: "oak.png", imagewidth: 20, imageheight: 30 },
    ];
    const tilesets = [
      { firstgid: 1, name: "plants", tilewidth: 20, tileheight: 30, columns: 0, tilecount: 2, tiles: list },
    ];
    const imported = levelOf(mapOf([tiles("Trees", ["4"])], { tilesets }), {
      "bush.png": pngOf(1),
      "oak.png": pngOf(2),
    });
    expect([imported.level.tilesets, pathsOf(imported)]).toMatchObject([
      [{ image: "oak.png", first: 4, size: [2, 3] }],
      ["oak.png"],
    ]);
  });

  test("an object takes from its template what it does not say, and without that is a marker", () => {
    const list = [
      { template: "crate.tx", x: 10, y: 30 },
      { template: "yard.tj", x: 50, y: 50, width: 40 },
      { template: "gone.tj", x: 70, y: 70 },
    ];
    const { level, said } = levelOf(mapOf([objects("Things", list)], { tilesets: map.tilesets }), {
      "sets/stone.ts": JSON_SET,
      "crate.tx":
        '<template><tileset firstgid="1" source="sets/stone.ts"/><object gid="3" width="10" height="10"/></template>',
      "yard.tj": { type: "template", object: { name: "yard", width: 20, height: 30 } },
    });
    expect([level.tileLayers[0].loose, level.regions, level.markers]).toEqual([
      [{ tile: "7", x: 1, y: 2, width: 1, height: 1 }],
      [{ name: "yard", x: 5, y: 5, width: 4, height: 3 }],
      [{ name: "marker-3", position: [7, 7] }],
    ]);
    expect(said).toContain('The template "gone.tj": not found');
  });
});

describe("objects", () => {
  const line = [
    { x: 0, y: 0 },
    { x: 20, y: 0 },
    { x: 20, y: 10 },
  ];

  test("polylines are rails, points are markers with names of their own, and text is a sign", () => {
    const list = [
      { name: "beat", x: 50, y: 50, rotation: 90, polyline: line },
      { name: "round", type: "Patrol", x: 0, y: 0, polygon: line },
      { name: "post", x: 10, y: 10, point: true },
      { name: "post", x: 20, y: 10, width: 0, height: 0 },
      { x: 0, y: 0, width: 40, height: 20, text: { text: "Inn", pixelsize: 5, color: "#80ff0000" } },
    ];
    const { level, said } = levelOf(mapOf([objects("Things", list, { offsetx: 10 })]));
    expect(level.rails).toEqual([
      {
        name: "beat",
        smooth: false,
        points: [
          [6, 5],
          [6, 7],
          [5, 7],
        ],
      },
      {
        name: "round",
        closed: true,
        smooth: false,
        points: [
          [1, 0],
          [3, 0],
          [3, 1],
        ],
      },
    ]);
    expect(level.markers).toEqual([
      { name: "post", position: [2, 1] },
      { name: "post-2", position: [3, 1] },
    ]);
    expect(level.decorations).toMatchObject([
      { text: "Inn", position: [3, 1], look: { color: "#ff0000", scale: 0.5 } },
    ]);
    expect(said).toContain('"post-2": so named since markers cannot share a name');
  });

  test("an object whose type or class names an actor is a spawn, and the first with controls is the player", () => {
    const into = destination([
      { kind: "actor", id: "cave-bat" },
      { kind: "actor", id: "hero", controls: "keys" },
      { kind: "controls", id: "keys" },
    ]);
    const list = [
      { class: "CaveBat", x: 10, y: 10, width: 20, height: 20 },
      { name: "me", type: "hero", point: true, x: 50, y: 60, rotation: 270 },
      { type: "dragon", point: true, x: 5, y: 5 },
    ];
    const { scenario, level, said } = levelOf(mapOf([objects("Cast", list)]), {}, { into });
    expect(scenario).toMatchObject({
      level: "town",
      player: "me",
      spawns: [
        { actor: "cave-bat", position: [2, 2] },
        { name: "me", actor: "hero", position: [5, 6], heading: -90 },
      ],
    });
    expect([level.markers[0].name, said]).toEqual(["dragon-3", expect.stringContaining('The type "dragon": no actor')]);
    expect(said).not.toContain("needs mending");
  });
});

describe("the files that come along", () => {
  const map = mapOf([tiles("Walls", ["1"])]);
  const imageOf = (held, options = {}, files = { "stone.png": pngOf(1) }) => {
    const imported = levelOf(map, files, { into: destination([], held), ...options });
    return [imported.level.tilesets[0].image, pathsOf(imported)];
  };

  test("an image that the project has is shared, and another of its name is left alone", () => {
    expect(imageOf({ "art/stone.png": pngOf(1) })).toEqual(["stone.png", []]);
    expect(imageOf({ "art/Stone.png": pngOf(2) })).toEqual(["stone-2.png", ["stone-2.png"]]);
    expect(imageOf({ "art/stone.png": pngOf(2) }, {}, {})).toEqual(["stone.png", []]);
  });

  test("a file that is no image is not copied, whatever the map calls it", () => {
    expect(imageOf({}, { link: true }, { "stone.png": "a secret" })).toEqual([undefined, ["tiled/town.tmj"]]);
  });

  test("a link copies the map's files as far apart as they were, and all inside the project", () => {
    const far = mapOf(map.layers, { tilesets: [{ firstgid: 1, source: "../../sets/a.tsj" }] });
    const files = { "../../sets/a.tsj": { ...SHEET, image: "art/stone.png" }, "../../sets/art/stone.png": pngOf() };
    const imported = levelOf(far, files, { link: true });
    expect(pathsOf(imported)).toEqual(["tiled/maps/maps/town.tmj", "tiled/sets/a.tsj", "tiled/sets/art/stone.png"]);
    expect(imported.level.source.file).toBe("tiled/maps/maps/town.tmj");
    const inside = levelOf(far, files, { into: destination([], {}, true) });
    expect([inside.level.source, inside.said]).toEqual([undefined, expect.stringContaining("the level is not linked")]);
  });

  test("a link is refused if its copies would replace a file, or leave a document's image in doubt", () => {
    expect(() => imageOf({ "tiled/stone.png": pngOf(2) }, { link: true })).toThrow('another "tiled/stone.png"');
    const into = destination([{ kind: "actor", id: "rock", look: { image: "stone.png" } }], {
      "art/stone.png": pngOf(2),
    });
    expect(() => imageOf({}, { link: true, into })).toThrow('could not tell "art/stone.png"');
  });
});

test.each([
  ["an isometric map", mapOf([], { orientation: "isometric" }), 'Its orientation is "isometric"'],
  ["zstd", mapOf([tiles("A", ["1"], packed(new Uint8Array(4), "zstd"))]), "choose CSV, zlib or gzip"],
  ["too few cells", mapOf([tiles("A", ["11"], { data: [1] })]), 'The layer "A" has 1 cells, where its size needs 2'],
  ["a word for a tile", mapOf([tiles("A", ["1"], { data: ["x"] })]), "where a tile's number belongs"],
  ["damaged data", mapOf([tiles("A", ["1"], { data: "!!" })]), "damaged data"],
  ["a bomb", mapOf([tiles("A", ["1"], packed(deflateSync(new Uint8Array(5e7)), "zlib"))]), "more than 1 cells"],
  ["a vast layer", mapOf([tiles("A", ["1"], { width: 1e5, height: 1e5 })]), "limit of 8,000,000 cells"],
  ["a vast map", mapOf([], { width: 1e9 }), "limit of 100,000 m a side"],
  ["tiles of no size", mapOf([], { tilewidth: 0 }), '"tilewidth" must be 1 or more'],
  ["a word for a place", mapOf([objects("A", [{ name: "well", x: "left" }])]), 'The "x" of "well"'],
  ["null for a place", mapOf([objects("A", [{ name: "well", x: null }])]), 'The "x" of "well" is "null"'],
  ["a map in XML", '<?xml version="1.0"?>\n<map version="1.10"></map>', "save it as a JSON map file"],
  ["a tileset alone", { type: "tileset", ...SHEET }, "Import a map that uses it"],
])("%s is refused with its cause", (_, file, cause) => {
  expect(() => importOf({ "town.tmj": file })).toThrow(cause);
});

describe("OBJ", () => {
  const OBJ = "mtllib a.mtl\nv 0 0 0\nv 4 0 0\nv 0 0 4\nf 1 2 3\n";

  test("whatever its ending, it is copied as a mesh, with a level and a scenario on it", () => {
    const imported = importOf({ "cave.txt": OBJ });
    expect(imported.documents).toMatchObject([
      { kind: "level", id: "cave", mesh: "cave" },
      { kind: "scenario", level: "cave" },
    ]);
    expect([imported.files, imported.warnings]).toEqual([
      [{ path: "cave.obj", bytes: encodeText(OBJ) }],
      [expect.stringContaining("materials")],
    ]);
  });

  test("the project's own copy is used, another of that name refuses it, and so does a broken line", () => {
    const into = (text: string) => ({ into: destination([], { "meshes/cave.obj": encodeText(text) }) });
    expect(importOf({ "cave.obj": OBJ }, into(OBJ)).files).toEqual([]);
    expect(() => importOf({ "cave.obj": OBJ }, into("v 1 1 1"))).toThrow('another "meshes/cave.obj"');
    expect(() => importOf({ "cave.obj": `${OBJ}f 1 2 9\n` })).toThrow(expect.objectContaining({ line: 6 }));
  });
});
