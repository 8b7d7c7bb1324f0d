import { distance, type JsonObject, type JsonPath, objectOr, type Spot, valueAt } from "@rehearse/bt-core";
import { closestSpot, pointOnTrack, type Rail, trackOf } from "@rehearse/gameplay";
import { add, type Edit, put } from "./edits.ts";
import type { Pose } from "./geometry.ts";
import { topAt } from "./heights.ts";
import { placeAlong, railDecorationKind, railKind, railPointKind } from "./rail-kinds.ts";
import { type Scene, type Terrain, thingsWith } from "./scene.ts";
import { pointOf, withEntries } from "./stored.ts";
import { type Content, idOf, listAt, type Thing } from "./things.ts";

/** A click this many metres from a rail or a point is on it. No spot of a rail is further from the usual grid. */
const ON_METRES = 0.36;

export type RailThing = Thing & { readonly rail: Rail };
type Place = Pick<Pose, "x" | "y" | "z">;

function railsOf({ things }: Terrain): RailThing[] {
  return things.filter((thing): thing is RailThing => thing.rail !== undefined);
}

/** The rails that some things are, or belong to. */
export function railsAmong({ level }: Scene, things: readonly Thing[]): RailThing[] {
  const ids = new Set(things.map(({ path }) => idOf(path.slice(0, 2))));
  return railsOf(level).filter(({ id }) => ids.has(id));
}

/** The rail that comes nearest to a spot, with its nearest place. */
function nearestRail(
  level: Terrain,
  spot: Spot,
  within = Infinity,
  except?: Thing,
): { thing: RailThing; at: Place } | undefined {
  const point = { x: spot.x, y: spot.y, z: topAt(level, spot) };
  return railsOf(level)
    .filter(({ id }) => id !== except?.id)
    .map((thing) => ({ thing, at: pointOnTrack(trackOf(thing.rail), closestSpot(trackOf(thing.rail), point)) }))
    .filter(({ at }) => distance(at, spot) <= within)
    .sort((a, b) => distance(a.at, spot) - distance(b.at, spot))[0];
}

export interface RailEnd {
  readonly thing: RailThing;
  readonly isStart: boolean;
  readonly at: Place;
}

/** The end of an open rail, if that alone is selected. The rail tool goes on from it. */
export function selectedEnd(scene: Scene, selection: readonly string[]): RailEnd | undefined {
  const [point, other] = thingsWith(scene, selection);
  const [thing] = point?.kind === railPointKind && !other ? railsAmong(scene, [point]) : [];
  if (!point || !thing || thing.rail.closed) return undefined;
  const isLast = point.path.at(-1) === thing.rail.points.length - 1;
  return isLast || point.path.at(-1) === 0 ? { thing, isStart: !isLast, at: point.pose } : undefined;
}

function change(content: Content, path: JsonPath, entries: JsonObject): Content {
  return put(content, path, withEntries(valueAt(content, path), entries));
}

export function insertPoint(content: Content, rail: JsonPath, index: number, at: Place): Edit {
  const points = listAt(content, [...rail, "points"]).toSpliced(index, 0, pointOf(at));
  return { content: change(content, rail, { points }), selection: [idOf([...rail, "points", index])] };
}

/** Half-way between each two points, on the track. `index` is the one that a point added there would have. */
export function middlesOf({ rail }: RailThing): { index: number; at: Place }[] {
  const track = trackOf(rail);
  return track.knots
    .slice(1)
    .map((end, stretch) => ({ index: stretch + 1, at: pointOnTrack(track, ((track.knots[stretch] ?? 0) + end) / 2) }));
}

/** Riders that go to the end move on over a new link, unless the rail already says what they do there. */
function linked(content: Content, { thing, isStart }: RailEnd, to: RailThing): Content {
  const movesOn = !isStart && objectOr(thing.stored).atEnd === undefined && { atEnd: "move to the linked rail" };
  const leads = !isStart && objectOr(thing.stored).behaviour === undefined && { behaviour: "go to the end" };
  return change(content, thing.path, { [isStart ? "startLink" : "endLink"]: to.rail.name, ...movesOn, ...leads });
}

/** Moves an end onto the nearest other rail, and links it there. */
export function linkEnd(scene: Scene, end: RailEnd): Edit | undefined {
  const other = nearestRail(scene.level, end.at, Infinity, end.thing);
  if (!other) return undefined;
  const point = [...end.thing.path, "points", end.isStart ? 0 : end.thing.rail.points.length - 1];
  return { content: put(linked(scene.content, end, other.thing), point, pointOf(other.at)) };
}

export function toggleLoop({ content }: Scene, { path, rail }: RailThing): Edit {
  return { content: change(content, path, { closed: rail.closed ? undefined : true }) };
}

/**
 * One click of the rail tool. It starts a rail, or goes on from the selected end. A click on the rail's other end closes
 * it, one on another rail links it, and one on the same point ends it. With `plain` a click only adds a point.
 */
export function drawRail(scene: Scene, from: Spot, to: Spot, selection: readonly string[], plain: boolean): Edit {
  const { content, level } = scene;
  const end = selectedEnd(scene, selection);
  const placeOf = (spot: Spot): Place => ({ x: spot.x, y: spot.y, z: topAt(level, spot) });
  const under = (spot: Spot): ReturnType<typeof nearestRail> =>
    plain ? undefined : nearestRail(level, spot, ON_METRES, end?.thing);
  if (!end) {
    const other = under(from);
    const points = [other?.at ?? placeOf(from), ...(distance(from, to) > 0 ? [placeOf(to)] : [])].map(pointOf);
    const added = add(
      content,
      railKind,
      ["rails"],
      withEntries({ name: "rail-1", points }, { startLink: other?.thing.rail.name }),
    );
    return { content: added.content, selection: [`${added.selection[0]}/points/${points.length - 1}`], goesOn: true };
  }
  const { thing, isStart } = end;
  const { points } = thing.rail;
  const done = { selection: [thing.id] };
  if (distance(end.at, to) < 1e-3) return { content, ...done };
  if (!plain && points.length > 2 && distance(points.at(isStart ? -1 : 0) as Place, to) <= ON_METRES)
    return { ...toggleLoop(scene, thing), ...done };
  const other = under(to);
  const longer = insertPoint(content, thing.path, isStart ? 0 : points.length, other?.at ?? placeOf(to));
  return other ? { content: linked(longer.content, end, other.thing), ...done } : { ...longer, goesOn: true };
}

/** On the nearest rail. Without any, nothing is added. */
export function drawRailDecoration({ content, level }: Scene, spot: Spot): Edit {
  const { thing, at } = nearestRail(level, spot) ?? {};
  if (!thing || !at) return { content };
  const { distance: along, aside } = placeAlong(thing.rail, { ...spot, z: at.z });
  return add(content, railDecorationKind, [...thing.path, "decorations"], {
    distance: along,
    ...(Math.abs(aside) > ON_METRES && { aside }),
  });
}

/** What makes a spawn at a spot ride the rail there, or with `within` one further off. */
export function ridingAt(
  level: Terrain,
  spot: Spot,
  ride: JsonObject = {},
  within = ON_METRES,
): JsonObject | undefined {
  const found = nearestRail(level, spot, within);
  return found && { position: pointOf(found.at), ride: { ...ride, rail: found.thing.rail.name } };
}

export function putOnRails({ content, level }: Scene, spawns: readonly Thing[]): Edit {
  const board = (whole: Content, { path, pose, stored }: Thing): Content =>
    change(whole, path, ridingAt(level, pose, objectOr(objectOr(stored).ride), Infinity) ?? {});
  return { content: spawns.reduce(board, content) };
}

/** What stays selected when one point of a longer rail is deleted: its neighbour, so that work on the rail can go on. */
export function pointBefore(scene: Scene, [point, other]: readonly Thing[]): string[] {
  const [thing] = point?.kind === railPointKind && !other ? railsAmong(scene, [point]) : [];
  if (!point || !thing || thing.rail.points.length < 2) return [];
  return [idOf([...thing.path, "points", Math.max(0, Number(point.path.at(-1)) - 1)])];
}

/** Each linked end of a rail, and the spot of the other rail that it leads to. */
export function linksOf(level: Terrain, rail: Rail): (readonly [Place, Place])[] {
  const track = trackOf(rail);
  return [rail.startLink, rail.endLink].flatMap((link, end) => {
    const other = railsOf(level).find(({ rail: { name } }) => link !== "" && name === link);
    const from = pointOnTrack(track, end * track.length);
    return other ? [[from, pointOnTrack(trackOf(other.rail), closestSpot(trackOf(other.rail), from))] as const] : [];
  });
}
