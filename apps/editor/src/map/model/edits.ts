// Every edit is a function from a scene to what its document should hold. None knows of the store or the screen.

import {
  type Document,
  type Json,
  type JsonObject,
  type JsonPath,
  objectOr,
  own,
  type Spot,
  sameJson,
  valueAt,
  withValueAt,
} from "@rehearse/bt-core";
import { SCENARIO_FIELDS } from "@rehearse/gameplay";
import { type Pose, rounded } from "./geometry.ts";
import { heightAfterMove, type Slope, slopeBetweenFloors } from "./heights.ts";
import type { Scene } from "./scene.ts";
import { nameFreeIn, readItem, withEntries } from "./stored.ts";
import { type Content, idOf, listAt, outermost, recordPathOf, type Thing, type ThingKind } from "./things.ts";

export interface Edit {
  readonly content: Content;
  /** Left out, the selection stays. */
  readonly selection?: readonly string[];
  /** The tool that made it has more to draw. */
  readonly goesOn?: boolean;
}

export function put(content: Content, path: JsonPath, value: Json): Content {
  return withValueAt(content, path, value) as Content;
}

/**
 * The document that holds an edited content. What was not edited stays inherited, and a list that was is taken over
 * whole. An emptied list is left out, unless that would bring back a base's.
 */
export function documentWith(document: Document, before: Content, after: Content, base?: Content): Document {
  const edited = Object.keys({ ...before, ...after }).filter((name) => !sameJson(own(after, name), own(before, name)));
  const entries = edited.map((name) => {
    const value = own(after, name);
    return [name, sameJson(value, []) && listAt(base ?? {}, [name]).length === 0 ? undefined : value];
  });
  return withEntries(document, Object.fromEntries(entries)) as Document;
}

export function reshape({ content }: Scene, things: readonly Thing[], poseFor: (thing: Thing) => Pose): Edit {
  const write = (whole: Content, thing: Thing): Content =>
    put(whole, thing.path, thing.kind.write(thing.stored, thing.pose, poseFor(thing), { content, path: thing.path }));
  return { content: outermost(things).reduce(write, content) };
}

/** What stands on a point takes the height of the floor there, unless floors move along with it. */
export function move(scene: Scene, things: readonly Thing[], by: Spot): Edit {
  const settles = things.every(({ kind }) => kind.shape === "spot") && (rounded(by.x) !== 0 || rounded(by.y) !== 0);
  return reshape(scene, things, ({ pose }) => {
    const to = { x: pose.x + by.x, y: pose.y + by.y };
    return { ...pose, ...to, z: settles ? heightAfterMove(scene.level, pose, to) : pose.z };
  });
}

export function add(
  content: Content,
  kind: ThingKind,
  list: JsonPath,
  stored: Json,
): Edit & { selection: readonly string[] } {
  const items = listAt(content, list);
  return {
    content: put(content, list, [...items, kind.admit?.(stored, content) ?? stored]),
    selection: [idOf([...list, items.length])],
  };
}

/** The indexes of the things in each list that holds any. */
function byList(paths: readonly JsonPath[]): { list: JsonPath; indexes: Set<number> }[] {
  const groups = new Map<string, { list: JsonPath; indexes: Set<number> }>();
  for (const path of paths) {
    const list = path.slice(0, -1);
    const group = groups.get(idOf(list)) ?? { list, indexes: new Set() };
    groups.set(idOf(list), group);
    group.indexes.add(Number(path.at(-1)));
  }
  return [...groups.values()];
}

function without(content: Content, paths: readonly JsonPath[]): Content {
  return byList(paths).reduce((whole, { list, indexes }) => {
    const kept = listAt(whole, list).filter((_, index) => !indexes.has(index));
    return put(whole, list, kept);
  }, content);
}

export function remove({ content }: Scene, things: readonly Thing[]): Edit {
  const paths = things.map(({ path }) => path);
  // Inner lists go first, while the records round them are still where their paths say.
  const rest = without(
    content,
    paths.filter((path) => path.length > 2),
  );
  const emptied = things.filter(({ kind, path }) => kind.isPart && listAt(rest, path.slice(0, -1)).length === 0);
  return {
    content: without(rest, [...paths.filter((path) => path.length <= 2), ...emptied.map(recordPathOf)]),
    selection: [],
  };
}

/** Moves things along their lists by some places, or to an end by an infinite number. Later ones are drawn on top. */
export function reorder(scene: Scene, things: readonly Thing[], places: number): Edit {
  let { content } = scene;
  const selection: string[] = [];
  for (const { list, indexes } of byList(things.map(({ path }) => path))) {
    const items = listAt(content, list).map((item, index) => ({ item, moves: indexes.has(index) }));
    const ahead = places > 0 ? items : items.toReversed();
    // Each goes on past that many of those that stay.
    let passed = 0;
    const ranked = ahead.map((entry) => {
      const rank = entry.moves ? passed + Math.min(Math.abs(places), items.length) + 0.5 : ++passed;
      return { ...entry, rank };
    });
    ranked.sort((a, b) => a.rank - b.rank);
    const ordered = places > 0 ? ranked : ranked.toReversed();
    selection.push(...ordered.flatMap(({ moves }, index) => (moves ? [idOf([...list, index])] : [])));
    content = put(
      content,
      list,
      ordered.map(({ item }) => item),
    );
  }
  return { content, selection };
}

export function slopeEntries({ z, toZ, towards }: Slope): JsonObject {
  return { z: z || undefined, towards, toZ };
}

/** Gives each ramp the elevations of the floors at its ends. */
export function joinFloors(scene: Scene, ramps: readonly Thing[]): Edit {
  const join = (content: Content, { path, stored, pose }: Thing): Content =>
    put(content, path, withEntries(stored, slopeEntries(slopeBetweenFloors(scene.level, pose, { x: 1, y: 1 }))));
  return { content: ramps.reduce(join, scene.content) };
}

/** A spawn without a name is given one. */
export function makePlayer({ content }: Pick<Scene, "content">, { path }: Pick<Thing, "path">): Edit {
  const stored = objectOr(valueAt(content, path));
  const spawn = readItem(SCENARIO_FIELDS.spawns, stored);
  const name = spawn.name || nameFreeIn(spawn.actor || "player", content, "spawns");
  return { content: { ...put(content, path, { ...stored, name }), player: name } };
}
