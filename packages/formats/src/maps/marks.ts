// The names and properties by which Tiled's users say what a layer, a tile or an object is for.
import { didYouMean, quote } from "@rehearse/bt-core";
import { listed, type Properties, type Reading } from "./reading.ts";
import type { Layer } from "./tiled-map.ts";

const BLOCKS =
  /^(ge|is|has|can)?(collides?|collision|collidable|collider|solid|blocked|blocks|blocking|wall|obstacle|impassable)$/;
const LETS_THROUGH = /^(is)?(walkable|passable)$/;
const OVERHEAD = /^(gealwaystop|alwaystop|above|overhead)$/;

const COLLISION_WORD = /^(collisions?|colliders?|collides?|collidables?|blocked|blocking|blockers?|impassable)$/;
const WALL_WORD = /^(walls?|solids?|obstacles?)$/;
/** "No collision" and "Wall shadows" are no walls. */
const DENYING_WORD = /^(no|non|not|without|deco\w*|shadows?|details?)$/;

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

function says(label: string, ...patterns: RegExp[]): boolean {
  const words = label
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/);
  return (
    !words.some((word) => DENYING_WORD.test(word)) && words.some((word) => patterns.some((each) => each.test(word)))
  );
}

function layerSays({ labels }: Layer, ...patterns: RegExp[]): boolean {
  return labels.some((label) => !label.includes("/") && says(label, ...patterns));
}

/** Old maps, and tilesets in XML, have only text. */
function flagIn(properties: Properties, pattern: RegExp): boolean | undefined {
  const values = [...properties].flatMap(([name, value]) =>
    pattern.test(plain(name)) ? String(value).toLowerCase() : [],
  );
  if (values.some((value) => /^(true|1|yes)$/.test(value))) return true;
  return values.some((value) => /^(false|0|no)$/.test(value)) ? false : undefined;
}

export function isMark(property: string): boolean {
  return [BLOCKS, LETS_THROUGH, OVERHEAD].some((pattern) => pattern.test(plain(property)));
}

/** Whether a tile or an object says that it blocks. Undefined if it does not say. */
export function blocks({
  type,
  properties,
}: {
  readonly type: string;
  readonly properties: Properties;
}): boolean | undefined {
  const letsThrough = flagIn(properties, LETS_THROUGH);
  const flag = flagIn(properties, BLOCKS) ?? (letsThrough === undefined ? undefined : !letsThrough);
  return flag ?? ([COLLISION_WORD, WALL_WORD].some((word) => word.test(plain(type))) || undefined);
}

/** The layers that are named, or else those that are marked as walls. */
export function wallLayersOf(reading: Reading, layers: readonly Layer[], named: readonly string[]): Set<Layer> {
  const candidates = layers.filter(({ image }) => !image);
  if (named.length === 0)
    return new Set(
      candidates.filter((layer) => blocks({ ...layer, type: "" }) ?? layerSays(layer, COLLISION_WORD, WALL_WORD)),
    );
  return new Set(
    named.flatMap((name) => {
      const meant = [
        candidates.filter((layer) => layer.name === name),
        candidates.filter(({ labels }) => labels.some((label) => label.toLowerCase() === name.toLowerCase())),
      ].find(({ length }) => length > 0);
      const names = candidates.map((layer) => layer.name);
      return (
        meant ??
        reading.refuse(
          `It has no layer ${quote(name)} to make walls of.${didYouMean(name, names, `It has ${listed(names.map(quote)) || "none"}.`)}`,
        )
      );
    }),
  );
}

export const isNamedForCollision = (layer: Layer): boolean => layerSays(layer, COLLISION_WORD);

export const isOverhead = (layer: Layer): boolean =>
  flagIn(layer.properties, OVERHEAD) ?? layerSays(layer, /^(above|overhead|roofs?)$/);

export const isWalkable = (layer: Layer): boolean =>
  layer.labels.some((label) => /^(nav(igation)?mesh|walkable(areas?)?)$/.test(plain(label)));

export const isRoute = (layer: Layer, type: string): boolean =>
  [type, ...layer.labels].some((label) => says(label, /^(paths?|rails?|routes?|tracks?|patrols?)$/));
