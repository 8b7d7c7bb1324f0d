// Brings a map's changes into a document that has been edited since. It is a three-way merge, whose base is a
// fingerprint of each field that the map last gave. So items carry no mark of where they came from, and a copy of one is
// the designer's own. What has changed in the map comes in, and everything else stays as it is here.
import { type Document, Hasher, isList, type Json, type JsonObject, objectOr, own, quote } from "@rehearse/bt-core";
import { type Draft, namer, type Part } from "./draft.ts";

/** By the kind of document, the list and the key of a part: the print of its identity, and one for each other field. */
export type Seen = Readonly<Record<string, string>>;

type Warn = (subject: string, remark: string) => void;

const PLACE = ["x", "y", "width", "height", "angle"];
const NAME = ["name"];
/** The lists whose items have nothing but their place to be known by. */
const PLACED = ["walls", "floors"];

export function printOf(value: Json | undefined, digits = 6): string {
  const hasher = new Hasher();
  hasher.text(
    JSON.stringify(value ?? null, (_, inner) =>
      inner === objectOr(inner)
        ? Object.entries(inner)
            .filter(([, each]) => each !== undefined)
            .sort()
        : inner,
    ),
  );
  return hasher.digest().slice(0, digits);
}

function identityOf(item: JsonObject, by: readonly string[]): string {
  return printOf(
    by.map((name) => item[name] ?? 0),
    12,
  );
}

function printsOf(item: JsonObject, except: readonly string[]): string[] {
  const names = Object.keys(item).filter((name) => item[name] !== undefined && !except.includes(name));
  return names.sort().map((name) => `${name}=${printOf(item[name])}`);
}

/** The fields in which two lists of prints differ. */
function differing(a: readonly string[], b: readonly string[]): string[] {
  const only = (these: readonly string[], others: readonly string[]): string[] =>
    these.filter((each) => !others.includes(each));
  return [...only(a, b), ...only(b, a)].map((print) => print.slice(0, print.indexOf("=")));
}

function withFields(item: JsonObject, from: JsonObject, names: readonly string[]): JsonObject {
  const entries = Object.entries({ ...item, ...Object.fromEntries(names.map((name) => [name, own(from, name)])) });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

class Follower {
  readonly seen: Record<string, string> = {};

  constructor(
    private readonly before: Seen,
    private readonly warn: Warn,
  ) {}

  fields(key: string, item: JsonObject, given: JsonObject): JsonObject {
    const prints = printsOf(given, []);
    this.seen[key] = prints.join(" ");
    return withFields(item, given, differing(own(this.before, key)?.split(" ").filter(Boolean) ?? [], prints));
  }

  list(list: string, items: readonly Json[], parts: readonly Part[]): Json[] {
    const by = PLACED.includes(list) ? PLACE : NAME;
    const places = new Map<string, number[]>();
    for (const [index, item] of items.entries()) {
      const identity = identityOf(objectOr(item), by);
      places.set(identity, [...(places.get(identity) ?? []), index]);
    }
    const known = new Map(
      Object.entries(this.before)
        .filter(([key]) => key.startsWith(`${list} `))
        .map(([key, text]) => {
          const [identity = "", ...prints] = text.split(" ");
          return [key, { identity, prints, index: places.get(identity)?.shift() }] as const;
        }),
    );
    const ownIndexes = new Set([...places.values()].flat());
    const freeKey = namer();
    const made: { readonly index: number; readonly item: JsonObject }[] = [];
    const keys: string[] = [];
    for (const { key: given, value } of parts) {
      const [identity, prints] = [identityOf(value, by), printsOf(value, by)];
      const key = freeKey(`${list} ${given ?? identity}`);
      const last = known.get(key);
      // One that was added here may have the name that the map now uses, or be the very wall.
      if (last?.index === undefined || last.identity !== identity) {
        const isTaken = places.get(identity)?.some((index) => ownIndexes.has(index));
        if (isTaken && by === NAME)
          this.warn(
            `${quote(String(value.name))} among the ${list}`,
            "one that was added here has that name, so the map's is left out. Rename either.",
          );
        if (isTaken) continue;
      }
      known.delete(key);
      keys.push(key);
      this.seen[key] = [identity, ...prints].join(" ");
      const changed = last && [...(last.identity === identity ? [] : by), ...differing(last.prints, prints)];
      if (changed && last.index !== undefined)
        made.push({ index: last.index, item: withFields(objectOr(items[last.index]), value, changed) });
      // What was deleted here stays away until the map changes it.
      else if (changed?.length !== 0) made.push({ index: items.length, item: withFields(value, value, []) });
    }
    for (const { prints, index } of known.values()) {
      const item = index === undefined ? undefined : objectOr(items[index]);
      if (!item || differing(prints, printsOf(item, by)).length === 0) continue;
      const title = item.name ? quote(String(item.name)) : `the one at (${item.x}, ${item.y})`;
      this.warn(
        `${title} among the ${list}`,
        "the map no longer has it, so it is gone with the edits that were made here.",
      );
    }
    const order = `order of ${list}`;
    if (keys.length > 0) this.seen[order] = printOf(keys);
    if (this.seen[order] === this.before[order]) made.sort((a, b) => a.index - b.index);
    // The map's items take the places that its items had, so those added here keep theirs.
    const queue = made.map(({ item }) => item).reverse();
    const last = items.findLastIndex((_, index) => !ownIndexes.has(index));
    const kept = items.flatMap((item, index): Json[] => {
      if (ownIndexes.has(index)) return [item];
      return index === last ? queue.splice(0).reverse() : queue.splice(-1);
    });
    return [...queue.reverse(), ...kept];
  }
}

/** Documents with the changes of their drafts since `before`, and what to remember for the next time. */
export function follow(
  pairs: readonly (readonly [Document, Draft])[],
  before: Seen,
  warn: Warn,
): { documents: Document[]; seen: Seen } {
  const follower = new Follower(before, warn);
  const documents = pairs.map(([document, { fields, lists }]) => {
    const merged = Object.entries(lists).map(([list, parts]) => {
      const held = own<Json | undefined>(document, list);
      const items = follower.list(list, isList(held) ? held : [], parts);
      return [list, items.length > 0 ? items : isList(held) && held.length > 0 ? undefined : held] as const;
    });
    return withFields(
      follower.fields(document.kind, document, fields),
      Object.fromEntries(merged),
      Object.keys(lists),
    ) as Document;
  });
  return { documents, seen: follower.seen };
}
