import {
  clamp,
  distanceInSpace,
  type Entity,
  NONE,
  type Point,
  TICKS_PER_SECOND,
  vectorLength,
  wrapDegrees,
} from "@rehearse/bt-core";
import { type Member, matchSlots, type PatternSlot, type Post } from "@rehearse/steering";
import { headingOf, slotFor } from "../entities/index.ts";
import { spotsInTheOpen, spotsOnTheGround, trailTo } from "./placing.ts";
import { type FormationsHost, type Order, type Place, positionOf, type Squad } from "./squads.ts";
import { giveRole, isStaying, runWeapons } from "./weapons.ts";

/** A slot that moves further than this in a tick has been put elsewhere, and is not followed. */
const JUMP_METRES = 0.4;
/** The squad slows once a member lags by this share of the slack, and stands at the whole. */
const EASY_LAG = 0.25;
/** Below this pace the squad counts as held up. */
const HELD_UP = 0.1;
/** One who is on its way, at this many metres a second or more, tries the squad's patience a quarter as fast. */
const ON_ITS_WAY = 0.2;
/** The least pace in a narrow place while all are on their way. Standing there would plug it with the first to arrive. */
const PACE_IN_NARROWS = 0.4;
const REGROUP_TICKS = 15;

function turn({ entities }: FormationsHost, squad: Squad, { face, turnRate }: Order): void {
  const from = positionOf(entities, squad.anchor);
  const to = entities.isAlive(face) ? positionOf(entities, face) : from;
  const own = entities.body.heading[slotFor(squad.anchor)];
  const wanted = to.x === from.x && to.y === from.y ? own : headingOf(to.x - from.x, to.y - from.y);
  const most = squad.obeyed ? (turnRate * squad.pace) / TICKS_PER_SECOND : 180;
  squad.facing = wrapDegrees(squad.facing + clamp(wrapDegrees(wanted - squad.facing), -most, most));
}

function isSamePattern(before: Order | undefined, { formation, pattern }: Order): boolean {
  const isSame = (old: PatternSlot, index: number): boolean => {
    const { ahead, right, role } = pattern[index] as PatternSlot;
    return role === old.role && vectorLength(ahead - old.ahead, right - old.right) <= JUMP_METRES;
  };
  return before?.formation === formation && before.pattern.length === pattern.length && before.pattern.every(isSame);
}

/** Matches members to slots when either have changed. */
function seat(host: FormationsHost, squad: Squad, order: Order): void {
  const { entities, squads } = host;
  const members = squad.members.map(
    (entity): Member => ({ entity, ...positionOf(entities, entity), role: entities.actorAt(slotFor(entity)).role }),
  );
  const recast = members.some(({ entity, role }) => role !== "" && role !== (squads.kits.get(entity)?.role ?? role));
  const stands = isSamePattern(squad.obeyed, order) && !recast;
  const allSeated = members.every(({ entity }) => squads.membership.seat[slotFor(entity)] >= 0);
  const slots = spotsInTheOpen(host, squad, order.pattern).map(
    ({ x, y }, index): Post => ({ x, y, role: (order.pattern[index] as PatternSlot).role }),
  );
  squad.seats = matchSlots(
    members,
    slots,
    stands && (allSeated || order.onDeath === "leave the gap") ? squad.seats : [],
  );
}

function place(host: FormationsHost, squad: Squad, { pattern }: Order): void {
  squad.places = spotsOnTheGround(host, squad, pattern).map((spot, index): Place => {
    const before = squad.places[index] ?? spot;
    const rate = distanceInSpace(before, spot) <= JUMP_METRES ? TICKS_PER_SECOND : 0;
    return { ...spot, velocityX: (spot.x - before.x) * rate, velocityY: (spot.y - before.y) * rate };
  });
}

/**
 * Sets the pace by whoever lags most. Gives the seats that may be traded, which are not those of members whom the squad
 * has given up on, nor, where gaps are left, of those who are in place.
 */
function wait(
  { entities, squads, motion }: FormationsHost,
  squad: Squad,
  { slack, patience, onDeath }: Order,
): number[] {
  const { late } = squads.membership;
  const tradable: number[] = [];
  const leastPace = squad.places.some(({ squeezed }) => squeezed) ? PACE_IN_NARROWS : 0;
  squad.pace = 1;
  for (const [index, member] of squad.seats.entries()) {
    if (member === NONE) continue;
    const slot = slotFor(member);
    const lag = distanceInSpace(positionOf(entities, member), squad.places[index] as Point) / slack;
    const pace = clamp((1 - lag) / (1 - EASY_LAG), 0, 1);
    if (pace === 1) late[slot] = 0;
    if (late[slot] >= patience) continue;
    const comes = motion.drive.speed[slot] >= ON_ITS_WAY;
    if (pace < 1 && !comes) late[slot]++;
    else if (pace < HELD_UP) late[slot] += 0.25;
    squad.pace = Math.min(squad.pace, comes ? Math.max(pace, leastPace) : pace);
    if (pace < 1 || onDeath === "close ranks") tradable.push(index);
  }
  return tradable;
}

/** Lets those of one role trade slots where that saves walking, so that none has to get past another in a turn or a door. */
function regroup({ entities }: FormationsHost, squad: Squad, { pattern }: Order, tradable: readonly number[]): void {
  const seats = [...squad.seats];
  const roleOf = (index: number): string | undefined => pattern[index]?.role;
  for (const role of new Set(tradable.map(roleOf))) {
    const indexes = tradable.filter((index) => roleOf(index) === role);
    const members = indexes.map((index): Member => {
      const entity = seats[index] as Entity;
      return { entity, ...positionOf(entities, entity), role: "" };
    });
    const slots = indexes.map((index): Post => ({ ...(squad.places[index] as Place), role: "" }));
    for (const [at, entity] of matchSlots(members, slots).entries()) seats[indexes[at] as number] = entity;
  }
  squad.seats = seats;
}

function obey(host: FormationsHost, squad: Squad, order: Order): void {
  const { entities, squads, now } = host;
  turn(host, squad, order);
  seat(host, squad, order);
  place(host, squad, order);
  const tradable = wait(host, squad, order);
  if (squad.pace < 1 && now % REGROUP_TICKS === 0) regroup(host, squad, order, tradable);
  squad.obeyed = order;
  for (const member of squad.members) {
    const index = squad.seats.indexOf(member);
    const role = entities.actorAt(slotFor(member)).role || order.pattern[index]?.role;
    squads.membership.seat[slotFor(member)] = index;
    if (role !== undefined) giveRole(host, member, order.formation, role);
  }
}

/** Runs after all bodies have moved, before the removals. */
export function runSquads(host: FormationsHost): void {
  const { entities, squads, now } = host;
  for (const squad of squads.byAnchor.values()) {
    squad.members = squads.membersOf(squad.anchor).filter((member) => isStaying(host, member));
    if (!isStaying(host, squad.anchor) || squad.members.length === 0) {
      for (const member of squad.members) squads.leave(slotFor(member));
      squads.byAnchor.delete(squad.anchor);
      continue;
    }
    squad.trail = trailTo(squad.trail, positionOf(entities, squad.anchor));
    if (squad.order && squads.isHolding(squad, now)) obey(host, squad, squad.order);
  }
  runWeapons(host);
}
