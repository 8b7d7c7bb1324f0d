import { crc32, deflateSync } from "node:zlib";

const SIDE = 16;
export const COLORS = { grass: "#4f9a54", brick: "#a5533f", path: "#d2b77c", leaves: "#1f6a48" };

/** The tiles from 1 on, each as the colour of a pixel. Their middles have the plain colours above. */
const TILES = [
  (x, y) => ((x * 7 + y * 13) % 29 === 0 && Math.abs(x - 8) > 2 ? "#6db865" : COLORS.grass),
  (x, y) => (y % 6 === 5 || (x + 8 * Math.floor(y / 6)) % 16 === 3 ? "#5c2f28" : COLORS.brick),
  (x, y) => ((x * 5 + y * 11) % 31 === 0 && Math.abs(x - 8) > 2 ? "#b79a62" : COLORS.path),
  (x, y) =>
    Math.hypot(x - 7.5, y - 7.5) < 7.8 ? (Math.hypot(x - 4, y - 4) < 2.5 ? "#3f9468" : COLORS.leaves) : undefined,
  (x, y) => ((x < 9 ? x > 1 && Math.abs(y - 7.5) < 2 : Math.abs(y - 7.5) < 15 - x) ? "#ffffff" : undefined),
];

/** A PNG of one row of tiles: grass, brick, path, leaves, and an arrow that points right. */
function tilesetImage(): Buffer {
  const width = SIDE * TILES.length;
  const pixel = (x, y) =>
    `${
      TILES[Math.floor(x / SIDE)](x % SIDE, y)
        ?.slice(1)
        .concat("ff") ?? "00000000"
    }`;
  const rows = Array.from(
    { length: SIDE },
    (_, y) => `00${Array.from({ length: width }, (_, x) => pixel(x, y)).join("")}`,
  );
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(SIDE), Buffer.from([8, 6, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.from(rows.join(""), "hex"))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export const TILESET = {
  type: "tileset",
  name: "garden",
  image: "garden.png",
  tilewidth: SIDE,
  tileheight: SIDE,
  columns: 5,
  tilecount: 5,
};

export const PLAN = [
  "################",
  "#......=.......#",
  "#.TT...=...###.#",
  "#.TT...=...#...#",
  "#======>====...#",
  "#......v...#...#",
  "#..##..<...###.#",
  "#..##..^.....T.#",
  "#......=.......#",
  "################",
];

/** A walled garden with a walker, a marker and a rail. Its tileset is the file `garden.tsj`. */
export function gardenMap(plan = PLAN) {
  const layer = (id: number, name: string, gidOf: (cell: string) => number | undefined) => {
    const data = [...plan.join("")].map((cell) => gidOf(cell) ?? 0);
    return { id, type: "tilelayer", name, width: plan[0].length, height: plan.length, data };
  };
  const arrows = { ">": 5, "<": 0x8000_0005, v: 0xa000_0005, "^": 0x6000_0005 };
  const objects = [
    { id: 1, name: "ada", type: "Walker", point: true, x: 5.5 * SIDE, y: 4.5 * SIDE },
    { id: 2, name: "well", point: true, x: 13 * SIDE, y: 4.5 * SIDE },
    {
      id: 3,
      name: "beat",
      x: 9 * SIDE,
      y: 6 * SIDE,
      polyline: [
        { x: 0, y: 0 },
        { x: 0, y: 2 * SIDE },
        { x: 3 * SIDE, y: 2 * SIDE },
      ],
    },
  ];
  return {
    type: "map",
    orientation: "orthogonal",
    width: plan[0].length,
    height: plan.length,
    tilewidth: SIDE,
    tileheight: SIDE,
    tilesets: [{ firstgid: 1, source: "garden.tsj" }],
    layers: [
      layer(1, "Ground", (cell) => ("=<>v^".includes(cell) ? 3 : 1)),
      layer(2, "Signs", (cell) => arrows[cell]),
      layer(3, "Walls", (cell) => (cell === "#" ? 2 : 0)),
      layer(4, "Above", (cell) => (cell === "T" ? 4 : 0)),
      { id: 5, type: "objectgroup", name: "Things", objects },
    ],
  };
}

export const WALKER = { "walker.actor.json": { format: 1, kind: "actor", id: "walker" } };

/** The garden's files, by their paths below a folder. */
export function gardenIn(folder: string) {
  return {
    [`${folder}/garden.tmj`]: gardenMap(),
    [`${folder}/garden.tsj`]: TILESET,
    [`${folder}/garden.png`]: tilesetImage(),
  };
}
