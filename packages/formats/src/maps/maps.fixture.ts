import { encodeText, Project } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { importOf } from "../import.fixture.ts";

/** Enough of a PNG to be taken for one. `mark` tells two apart. */
export const pngOf = (mark = 0) => Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, mark]);

export const SHEET = { name: "stone", image: "stone.png", tilewidth: 10, tileheight: 10, columns: 4, tilecount: 8 };

/** Each character is a cell: a digit its tile, and a dot none. */
export function tiles(name: string, rows: string[], more = {}) {
  const data = [...rows.join("")].map((cell) => Number(cell) || 0);
  return { type: "tilelayer", name, width: rows[0].length, height: rows.length, data, ...more };
}

export function objects(name: string, list: object[], more = {}) {
  return { type: "objectgroup", name, objects: list.map((object, index) => ({ id: index + 1, ...object })), ...more };
}

export const flag = (name: string, value = true) => ({ properties: [{ name, type: "bool", value }] });

/** 20 m a side, at ten pixels a metre. */
export function mapOf(layers: object[], more = {}) {
  const size = { width: 20, height: 20, tilewidth: 10, tileheight: 10 };
  return { type: "map", orientation: "orthogonal", ...size, tilesets: [{ firstgid: 1, ...SHEET }], layers, ...more };
}

/** A project that holds these documents and files. With `holdsSource`, a source's paths are its own. */
export function destination(documents: object[] = [], files: Record<string, object> = {}, holdsSource = false) {
  return {
    project: new Project(
      documents.map((document) => ({ format: 1, ...document })),
      gameRegistry.manifest,
    ),
    assets: Object.keys(files).filter((path) => /\.(png|obj)$/.test(path)),
    read: (path: string) =>
      files[path] instanceof Uint8Array || !files[path] ? files[path] : encodeText(JSON.stringify(files[path])),
    pathOf: (path: string) => (holdsSource && !path.startsWith("..") ? path : undefined),
  };
}

export function levelOf(map: object, files = {}, options = {}) {
  const imported = importOf({ "town.tmj": map, ...files }, options);
  const [level, scenario] = JSON.parse(JSON.stringify(imported.documents));
  const walls = (level.walls ?? []).map(({ x, y, width, height, angle }) => [
    x,
    y,
    width,
    height,
    ...(angle ? [angle] : []),
  ]);
  return { ...imported, level, scenario, walls, said: imported.warnings.join("\n") };
}
