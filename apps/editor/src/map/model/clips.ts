import {
  isList,
  isObject,
  type Json,
  type JsonObject,
  type JsonPath,
  type Spot,
  sameJson,
  valueAt,
} from "@rehearse/bt-core";
import { add, type Edit, move, put } from "./edits.ts";
import { type Scene, thingsWith } from "./scene.ts";
import { withEntries, withFreeName } from "./stored.ts";
import {
  type Content,
  idOf,
  listAt,
  outermost,
  pathsLike,
  recordPathOf,
  type Thing,
  type ThingKind,
} from "./things.ts";

/** A copied thing. A part brings the rest of its record, for where that is not to be found. */
type Clipping = { readonly kind: string; readonly value: Json; readonly record?: JsonObject; readonly from?: string };

function bare(content: Content, record: JsonPath, list: string | number | undefined): JsonObject {
  return withEntries(valueAt(content, record), { [String(list)]: undefined });
}

function clip({ content }: Scene, things: readonly Thing[]): Clipping[] {
  return outermost(things)
    .toSorted((a, b) => Number(a.path.at(-1)) - Number(b.path.at(-1)))
    .map((thing) => {
      const { kind, stored, path } = thing;
      const record = recordPathOf(thing);
      const whole = kind.isPart && { record: bare(content, record, path.at(-2)), from: idOf(record) };
      const within = path.length > 2 && { from: idOf(path.slice(0, -2)) };
      return { kind: kind.name, value: stored, ...within, ...whole };
    });
}

export function copyAsText(scene: Scene, things: readonly Thing[]): string {
  return JSON.stringify({ mapThings: clip(scene, things) }, null, 2);
}

/** The list that takes a part: that of the record that it came from, or of one like it, which is made if need be. */
function homeOfPart(content: Content, kind: ThingKind, { record = {}, from }: Clipping): [Content, JsonPath] {
  const alike = kind.lists
    .flatMap((pattern) => pathsLike(content, pattern))
    .filter((list) => sameJson(bare(content, list.slice(0, -1), list.at(-1)), record));
  const home = alike.find((list) => idOf(list.slice(0, -1)) === from) ?? alike[0];
  if (home) return [content, home];
  const [records = "", , parts = ""] = kind.lists[0] ?? [];
  const others = listAt(content, [records]);
  return [
    put(content, [records], [...others, withFreeName(record, content, records)]),
    [records, others.length, parts],
  ];
}

function insert(scene: Scene, clippings: readonly Clipping[]): Edit & { selection: readonly string[] } {
  let { content } = scene;
  const selection: string[] = [];
  for (const clipping of clippings) {
    const kind = scene.kinds.find(({ name }) => name === clipping.kind);
    if (!kind) continue;
    const homes = pathsLike(content, kind.lists[0] ?? []);
    const home = homes.find((list) => idOf(list.slice(0, -1)) === clipping.from) ?? homes[0];
    const [ready, list] = kind.isPart ? homeOfPart(content, kind, clipping) : [content, home];
    if (!list) continue;
    const added = add(ready, kind, list, clipping.value);
    content = added.content;
    selection.push(...added.selection);
  }
  return { content, selection };
}

/** The new things step aside for as long as they would hide their like exactly. */
function insertBeside(scene: Scene, clippings: readonly Clipping[], step: Spot): Edit {
  const { content, selection } = insert(scene, clippings);
  const grown = scene.showing(content);
  const added = thingsWith(grown, selection);
  const hides = (steps: number): boolean =>
    added.every(({ kind, pose }) =>
      scene.things.some(
        (other) =>
          other.kind === kind &&
          Math.hypot(other.pose.x - pose.x - steps * step.x, other.pose.y - pose.y - steps * step.y) < 1e-3,
      ),
    );
  let steps = 0;
  while (added.length > 0 && hides(steps)) steps++;
  return { ...move(grown, added, { x: steps * step.x, y: steps * step.y }), selection };
}

export function duplicate(scene: Scene, things: readonly Thing[], step: Spot): Edit {
  return insertBeside(scene, clip(scene, things), step);
}

function isClipping(value: Json): value is Clipping {
  return (
    isObject(value) &&
    typeof value.kind === "string" &&
    value.value !== undefined &&
    (value.record === undefined || isObject(value.record))
  );
}

function readClippings(text: string): readonly Clipping[] {
  try {
    const list = valueAt(JSON.parse(text) as Json, ["mapThings"]);
    return isList(list) ? list.filter(isClipping) : [];
  } catch {
    return [];
  }
}

/** Gives the reason if nothing can be pasted. */
export function paste(scene: Scene, text: string, step: Spot): Edit | string {
  const clippings = readClippings(text);
  const [first] = clippings;
  if (!first) return "The clipboard holds nothing from a map.";
  const edit = insertBeside(scene, clippings, step);
  return edit.selection?.length ? edit : `A ${first.kind} cannot be pasted into this kind of document.`;
}
