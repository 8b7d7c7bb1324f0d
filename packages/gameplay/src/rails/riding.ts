import {
  cos,
  type Entity,
  NONE,
  RADIANS_PER_DEGREE,
  sin,
  TICKS_PER_SECOND,
  vectorLength,
  wrapDegrees,
} from "@rehearse/bt-core";
import { placeAt, type Slot, slotFor } from "../entities/index.ts";
import { Fate } from "../spawning/index.ts";
import { alight, seat } from "./boarding.ts";
import type { Crossing } from "./network.ts";
import { CLEAR, followedBy, isRiding, NO_RAIL, type RAIL_EVENTS, type RailsHost } from "./rails.ts";
import { sweep } from "./sweep.ts";
import { closestSpot, onTrack, pointOnTrack } from "./track.ts";

/** Of ends and links that a rider passes in one tick, which bounds a very fast one on a very short rail. */
const MOST_LEGS = 64;
/** Nearer than this is there: it absorbs rounding. */
const THERE_METRES = 1e-9;

/** Where on its rail a rider is bound, how far that is, and what happens there. It says whether the rider goes on. */
interface Course {
  readonly to: number;
  readonly by: number;
  readonly reached: () => boolean;
}

function tell(
  { entities, runtime }: RailsHost,
  slot: Slot,
  event: (typeof RAIL_EVENTS)[number],
  sender = entities.body.entity[slot],
): void {
  runtime.send(entities.body.entity[slot], event, sender);
}

/** It goes on away from the end that it enters by, or in the middle of a rail the way that bends least. */
function cross(host: RailsHost, slot: Slot, { from, to }: Crossing): boolean {
  const { network, riders } = host.rails;
  const track = network.track(to.rail);
  const [before, after] = [pointOnTrack(network.track(from.rail), from.distance), pointOnTrack(track, to.distance)];
  if (!track.closed && (to.distance === 0 || to.distance === track.length))
    riders.direction[slot] = to.distance === 0 ? 1 : -1;
  else if (Math.abs(wrapDegrees(after.heading - before.heading)) > 90) riders.direction[slot] *= -1;
  [riders.rail[slot], riders.distance[slot]] = [to.rail, to.distance];
  seat(host, slot, false);
  return true;
}

export function arrive(host: RailsHost, slot: Slot): boolean {
  const { riders } = host.rails;
  [riders.goalRail[slot], riders.moving[slot], riders.arrivedOn[slot]] = [NO_RAIL, 0, riders.journeys[slot]];
  tell(host, slot, "arrived");
  return false;
}

function linkOnward({ rails }: RailsHost, slot: Slot): Crossing | undefined {
  const { rail, direction } = rails.riders;
  const movesOn = rails.ruleOf(rail[slot]).atEnd === "move to the linked rail";
  return movesOn ? rails.network.linkAhead(rail[slot], direction[slot]) : undefined;
}

function finish(host: RailsHost, slot: Slot): boolean {
  const { rail, moving, finished } = host.rails.riders;
  const link = linkOnward(host, slot);
  tell(host, slot, "finished");
  if (link) return cross(host, slot, link);
  if (host.rails.ruleOf(rail[slot]).atEnd === "be destroyed") host.population.life.fate[slot] = Fate.Dies;
  [moving[slot], finished[slot]] = [0, 1];
  return false;
}

function lap(host: RailsHost, slot: Slot): boolean {
  const { rails } = host;
  const { rail, distance, direction } = rails.riders;
  const { length, closed } = rails.network.track(rail[slot]);
  if (length === 0) return false;
  tell(host, slot, "lapped");
  if (rails.ruleOf(rail[slot]).behaviour === "reverse at the ends") direction[slot] *= -1;
  else {
    distance[slot] = direction[slot] > 0 ? 0 : length;
    seat(host, slot, !closed);
  }
  return true;
}

function endAhead({ rails: { network, riders } }: RailsHost, slot: Slot): number {
  return riders.direction[slot] > 0 ? network.track(riders.rail[slot]).length : 0;
}

/** Undefined if it has nowhere to go. */
function courseOf(host: RailsHost, slot: Slot): Course | undefined {
  const { rails, entities } = host;
  const { network, riders } = rails;
  const here = rails.spotOf(slot);
  const towards = (to: number, reached: Course["reached"]): Course => ({
    to,
    by: network.offset(here.rail, here.distance, to),
    reached,
  });
  const goal = rails.goalOf(slot);
  if (goal) {
    const leg = network.legTowards(here, goal);
    if (leg) return towards(leg.distance, () => (leg.crossing ? cross(host, slot, leg.crossing) : arrive(host, slot)));
    [riders.goalRail[slot], riders.moving[slot]] = [NO_RAIL, 0];
    return undefined;
  }
  const { behaviour } = rails.ruleOf(here.rail);
  if (behaviour !== "follow an actor") {
    const to = endAhead(host, slot);
    return { to, by: to - here.distance, reached: () => (behaviour === "go to the end" ? finish : lap)(host, slot) };
  }
  const followed = followedBy(host, slot);
  if (followed === NONE) return undefined;
  return towards(closestSpot(network.track(here.rail), placeAt(entities, slotFor(followed))), () => false);
}

/** Whether it is up to the rider's own direction where it goes, and its rail would have it turn round. */
function turnsRound({ rails }: RailsHost, slot: Slot): boolean {
  const { rail, goalRail } = rails.riders;
  const isFree = goalRail[slot] === NO_RAIL && rails.ruleOf(rail[slot]).behaviour !== "follow an actor";
  return isFree && rails.network.rail(rail[slot]).onHit === "turn round";
}

function isComingAt(host: RailsHost, slot: Slot, other: Slot): boolean {
  const { network, riders } = host.rails;
  const { x, y } = host.entities.body;
  const radians = pointOnTrack(network.track(riders.rail[slot]), riders.distance[slot]).heading * RADIANS_PER_DEGREE;
  const ahead = cos(radians) * (x[other] - x[slot]) + sin(radians) * (y[other] - y[slot]);
  return riders.moving[slot] === 1 && ahead * riders.direction[slot] > 0;
}

/** Both are told once, however long the rider is held up. Of two that meet head on, both answer. */
function respond(host: RailsHost, slot: Slot, blocker: Entity): void {
  const { network, riders } = host.rails;
  const answer = (rider: Slot, to: Entity): void => {
    if (riders.blocker[rider] !== to) tell(host, rider, "blocked", to);
    riders.blocker[rider] = to;
    if (turnsRound(host, rider)) riders.direction[rider] *= -1;
    else if (network.rail(riders.rail[rider]).onHit === "stop")
      [riders.moving[rider], riders.goalRail[rider]] = [0, NO_RAIL];
  };
  const [self, other] = [host.entities.body.entity[slot], slotFor(blocker)];
  const isNew = riders.blocker[slot] !== blocker;
  answer(slot, blocker);
  if (blocker === NONE) return;
  if (isRiding(host, other) && isComingAt(host, other, slot)) answer(other, self);
  else if (isNew) tell(host, other, "bumped", self);
}

/** Gives the metres that it has gone. `slack` is how far others may have moved since the grid was built. */
function ride(host: RailsHost, slot: Slot, metres: number, slack: number): number {
  const { network, riders } = host.rails;
  let gone = 0;
  for (let legs = 0; legs < MOST_LEGS; legs++) {
    const course = courseOf(host, slot);
    if (!course) break;
    const rail = riders.rail[slot];
    const getsThere = Math.abs(course.by) <= metres - gone + THERE_METRES;
    const by = getsThere ? course.by : Math.sign(course.by) * Math.max(0, metres - gone);
    if (Math.abs(by) > THERE_METRES) {
      riders.direction[slot] = Math.sign(by);
      const blocker = network.rail(rail).onHit === "pass through" ? CLEAR : sweep(host, slot, by, slack);
      if (blocker !== CLEAR) {
        respond(host, slot, blocker);
        break;
      }
      riders.blocker[slot] = CLEAR;
      gone += Math.abs(by);
    }
    riders.distance[slot] = getsThere ? course.to : onTrack(network.track(rail), riders.distance[slot] + by);
    seat(host, slot, false);
    if (!getsThere || !course.reached()) break;
  }
  return gone;
}

function hasMoreToRide(host: RailsHost, slot: Slot): boolean {
  const { behaviour, atEnd } = host.rails.ruleOf(host.rails.riders.rail[slot]);
  const isAtEnd = host.rails.riders.distance[slot] === endAhead(host, slot);
  return behaviour !== "go to the end" || !isAtEnd || atEnd === "be destroyed" || linkOnward(host, slot) !== undefined;
}

/** Moves the riders one after another, each against the others as they then stand. */
export function runRails(host: RailsHost): void {
  const { entities, rails, combat, motion, now } = host;
  if (rails.network.rails.length === 0) return;
  const { entity, x, y, lastX, lastY } = entities.body;
  const { rail, moving, finished } = rails.riders;
  let slack = 0;
  for (const slot of entities.slots) {
    if (rail[slot] === NO_RAIL) continue;
    // A leap, a jump or a teleport has taken it off.
    if (!isRiding(host, slot)) {
      alight(host, slot);
      continue;
    }
    if (finished[slot] && hasMoreToRide(host, slot)) [moving[slot], finished[slot]] = [1, 0];
    const goes = moving[slot] === 1 && !combat.isStunned(slot, now);
    const speed = goes ? (host.ofLevel(rails.network.rail(rail[slot]).speed, "number", entity[slot]) ?? 0) : 0;
    const from = placeAt(entities, slot);
    if (speed > 0) motion.drive.speed[slot] = ride(host, slot, speed / TICKS_PER_SECOND, slack) * TICKS_PER_SECOND;
    else seat(host, slot, false);
    motion.drive.madeX[slot] = (x[slot] - lastX[slot]) * TICKS_PER_SECOND;
    motion.drive.madeY[slot] = (y[slot] - lastY[slot]) * TICKS_PER_SECOND;
    slack = Math.max(slack, vectorLength(x[slot] - from.x, y[slot] - from.y));
  }
  entities.moved();
}
