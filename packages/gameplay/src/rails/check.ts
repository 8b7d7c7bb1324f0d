import { curveOf, type JsonPath, quote, roundTo, spell, valueAt } from "@rehearse/bt-core";
import type { Actor } from "../actors/index.ts";
import type { Report } from "../items/index.ts";
import { doorsOf, type Level, type Rail, type Ride } from "../level/index.ts";
import { Barriers, createWallHit } from "../navigation/index.ts";
import { trackOf } from "./track.ts";

const PLACE_ON_RAIL = /^\s*(self\.rail(Share|Distance)|rail(Share|Distance)\(self\))\s*$/;

/** A speed that depends on the place alone never changes once it is 0. */
function strandsRiders({ speed }: Rail): boolean {
  const source = valueAt(speed, ["expr"]);
  return (
    typeof source === "string" &&
    PLACE_ON_RAIL.test(source) &&
    curveOf(speed)?.some(([, result]) => result <= 0) === true
  );
}

export function checkRails({ rails }: Level, report: Report): void {
  for (const [index, rail] of rails.entries()) {
    const { name, behaviour, atEnd, startLink, endLink } = rail;
    const warn = (field: keyof Rail, fault: string): void => report(["rails", index, field], fault, "warning");
    for (const link of ["startLink", "endLink"] as const)
      if (name !== "" && rail[link] === name) warn(link, 'names its own rail. To join its ends, turn on "closed".');
    if (behaviour === "go to the end" && atEnd === "move to the linked rail" && startLink === "" && endLink === "")
      warn("atEnd", "moves riders on, but the rail has no link, so they stop. Link its end to another.");
    if (strandsRiders(rail))
      warn("speed", "falls to 0 along the rail, so riders never get past that spot. Keep the curve above 0.");
  }
}

export interface Passenger {
  readonly actor: Actor | undefined;
  readonly ride: Ride;
  readonly path: JsonPath;
}

/** The distance at which a body on a rail first meets a wall. Doors count as open, since play may open them. */
function firstWall(level: Level, barriers: Barriers, rail: Rail, radius: number): number | undefined {
  const { corners, distances } = trackOf(rail);
  const [hit, closed] = [createWallHit(), doorsOf(level).map(() => false)];
  const piece = corners.findIndex((from, index) => {
    const to = corners[index + 1];
    return to && barriers.cast({ ...from, byX: to.x - from.x, byY: to.y - from.y, byZ: 0, radius }, closed, hit);
  });
  return piece < 0 ? undefined : (distances[piece] ?? 0) + hit.distance;
}

/** Warns of riders that would wait at a wall for ever, once for each rail and actor. */
export function checkPassengers(level: Level, passengers: readonly Passenger[], report: Report): void {
  const barriers = new Barriers(level);
  const checked = new Set<string>();
  for (const { actor, ride, path } of passengers) {
    const rail = level.rails.find(({ name }) => name === ride.rail);
    const pair = JSON.stringify([ride.rail, actor?.id]);
    if (!actor?.blockedByWalls || rail?.onHit !== "wait" || checked.has(pair)) continue;
    checked.add(pair);
    const metres = firstWall(level, barriers, rail, actor.radius);
    if (metres === undefined) continue;
    const where = `${quote(rail.name)}, where ${actor.title} meets a wall after ${spell(roundTo(metres, 1))} m`;
    report(
      [...path, "ride", "rail"],
      `is ${where} and waits for ever. Move the track, or change what the rail does when blocked.`,
      "warning",
    );
  }
}
