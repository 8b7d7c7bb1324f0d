import { type Entity, NONE } from "@rehearse/bt-core";
import { cheapestAssignment } from "./assignment.ts";

/** Where a member or a slot is in the world, with its role or "". */
export interface Post {
  readonly x: number;
  readonly y: number;
  readonly role: string;
}

export interface Member extends Post {
  readonly entity: Entity;
}

/** Who has each slot, with NONE for a gap. */
export type Seats = readonly Entity[];

export const ON_DEATH = ["close ranks", "leave the gap"] as const;
export type OnDeath = (typeof ON_DEATH)[number];

/** How many slots to lay out for the living. */
export function headCountFor(living: number, seats: Seats, onDeath: OnDeath): number {
  return onDeath === "leave the gap" ? Math.max(living, seats.length) : living;
}

/** A member without a role fits anywhere. One with a role would rather take a plain slot than another role's. */
function misfit(member: Post, slot: Post): number {
  if (member.role === "" || member.role === slot.role) return 0;
  return slot.role === "" ? 1 : 2;
}

/**
 * Seats members by role first, and then by the least sum of squared distances. Squares make many short moves cheaper
 * than one long one, so a gap is closed by neighbours, and paths do not cross. Those in `kept` stay where they are.
 * Members beyond the number of slots, from the last, get none.
 */
export function matchSlots(members: readonly Member[], slots: readonly Post[], kept: Seats = []): Entity[] {
  const present = new Set(members.map(({ entity }) => entity));
  const seats = slots.map((_, index) => (present.delete(kept[index] ?? NONE) ? (kept[index] as Entity) : NONE));
  const free = [...seats.keys()].filter((index) => seats[index] === NONE);
  const movers = members.filter(({ entity }) => present.has(entity)).slice(0, free.length);
  const travel = (a: Post, b: Post): number => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
  let anyTravel = 1;
  for (const member of movers) anyTravel += slots.reduce((most, slot) => Math.max(most, travel(member, slot)), 0);
  if (!Number.isFinite(anyTravel)) throw new Error("A member or a slot is at no finite place.");
  const costs = movers.map((member) =>
    free.map((index) => misfit(member, slots[index] as Post) * anyTravel + travel(member, slots[index] as Post)),
  );
  const columns = cheapestAssignment(costs);
  for (const [row, column] of columns.entries()) seats[free[column] as number] = (movers[row] as Member).entity;
  return seats;
}
