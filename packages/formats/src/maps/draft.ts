import type { JsonObject, Spot } from "@rehearse/bt-core";
import type { Reading } from "./reading.ts";
import type { TiledMap } from "./tiled-map.ts";

/** An item for one of a document's lists. */
export interface Part {
  /** Tells it from the list's others in every version of the map. Left out, its place and size do. */
  readonly key?: string;
  readonly value: JsonObject;
}

/** What a map gives a document: some of its own fields, and items for its lists. */
export interface Draft {
  readonly fields: JsonObject;
  readonly lists: Readonly<Record<string, readonly Part[]>>;
}

/** What every step from a map to a level needs. */
export interface Conversion {
  readonly reading: Reading;
  readonly map: TiledMap;
  /** Where the map's (0, 0) lies in the level. */
  readonly origin: Spot;
}

/** Gives each name once, and after that with a number. */
export function namer(): (wanted: string) => string {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return (wanted) => {
    let [name, count] = [wanted, counts.get(wanted) ?? 1];
    while (taken.has(name)) name = `${wanted}-${++count}`;
    counts.set(wanted, count);
    taken.add(name);
    return name;
  };
}
