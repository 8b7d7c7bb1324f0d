// Formations for a game of any objects. The game says who follows whom, and each follower steers to `self.slot`.
import {
  createPoint,
  definersFor,
  type Entity,
  type Feature,
  field,
  type Host,
  NONE,
  type Point,
  Status,
  wrapDegrees,
} from "@rehearse/bt-core";
import {
  headCountFor,
  layOut,
  matchSlots,
  ON_DEATH,
  PATTERN_PARAMS,
  type PatternSlot,
  type Post,
  type Seats,
  turned,
} from "@rehearse/steering";
import type { Roster } from "./roster.ts";

interface Slot extends Post, Readonly<Point> {
  readonly heading: number;
}

interface Squad {
  readonly formation: string;
  readonly seats: Seats;
  readonly slots: readonly Slot[];
}

export class Squads<T> {
  byLeader = new Map<Entity, Squad>();
  /** Follows from `byLeader`. */
  private readonly slots = new Map<Entity, Slot>();

  constructor(
    private readonly roster: Roster<T>,
    readonly bodies: Record<"headingOf" | "radiusOf", (entity: Entity) => number>,
    private readonly followers: ((leader: T) => Iterable<T>) | undefined,
  ) {}

  followersOf(leader: Entity): Entity[] {
    const { roster, followers } = this;
    if (!followers) throw new Error('The game does not say who follows whom. Give steering() a "followers" function.');
    const entities = Array.from(followers(roster.objectOf(leader) as T), (each) => roster.entityOf(each));
    return entities.filter((entity) => entity !== NONE && entity !== leader);
  }

  placeOf(entity: Entity): Point {
    const place = createPoint();
    this.roster.locate(entity, place);
    return place;
  }

  slotOf(entity: Entity): Slot | undefined {
    return this.slots.get(entity);
  }

  set(leader: Entity, squad: Squad | undefined): void {
    for (const entity of this.byLeader.get(leader)?.seats ?? []) this.slots.delete(entity);
    if (squad) this.byLeader.set(leader, squad);
    else this.byLeader.delete(leader);
    for (const [index, entity] of squad?.seats.entries() ?? []) this.slots.set(entity, squad?.slots[index] as Slot);
  }

  restore(byLeader: ReadonlyMap<Entity, Squad>): void {
    this.byLeader.clear();
    this.slots.clear();
    for (const [leader, squad] of byLeader) this.set(leader, squad);
  }

  /** A pattern's slots round a leader, as it faces. */
  onTheGround(leader: Entity, pattern: readonly PatternSlot[]): Slot[] {
    const [{ x, y, z }, facing] = [this.placeOf(leader), this.bodies.headingOf(leader)];
    return pattern.map((slot) => {
      const { ahead, right } = turned(slot, facing);
      return { x: x + ahead, y: y + right, z, role: slot.role, heading: wrapDegrees(facing + slot.turn) };
    });
  }
}

interface SquadsHost extends Host {
  readonly squads: Squads<unknown>;
}

const { defineCall, defineFunction } = definersFor<SquadsHost>();

const holdFormation = defineCall({
  type: "holdFormation",
  group: "Squads",
  help: "Gives each of this agent's followers a slot of a pattern round it. It runs until it is halted, and fails once there are none. Run it in a parallel beside a move.",
  label: "Hold formation {formation}",
  keywords: ["squad", "pattern", "march", "anchor", "slots"],
  params: {
    ...PATTERN_PARAMS,
    onDeath: field.choice(ON_DEATH, {
      label: "On a death",
      help: "Whether the pattern shrinks, or all keep their slots.",
    }),
  },
  tick({ host: { squads }, self, params: { formation, onDeath }, childCount, tickChild, fail }) {
    const followers = squads.followersOf(self);
    if (followers.length === 0) return fail("it has no followers");
    if (childCount === 0) return fail("its formation is empty");
    const before = squads.byLeader.get(self);
    const kept = before?.formation === formation ? before.seats : [];
    // The leader stands on the anchor, and takes whatever slot lies there.
    const clear = squads.bodies.radiusOf(self) + Math.max(...followers.map((entity) => squads.bodies.radiusOf(entity)));
    const pattern = layOut(headCountFor(followers.length, kept, onDeath), tickChild, clear);
    if (!pattern) return fail("a node of its formation failed");
    const slots = squads.onTheGround(self, pattern);
    const members = followers.map((entity) => ({ entity, ...squads.placeOf(entity), role: "" }));
    squads.set(self, { formation, slots, seats: matchSlots(members, slots, kept.length === slots.length ? kept : []) });
    return Status.Running;
  },
  end: ({ host, self }) => host.squads.set(self, undefined),
});

const params = [{ name: "entity", type: "entity" }] as const;

export const squadsFeature: Feature<SquadsHost> = {
  nodes: [holdFormation],
  functions: [
    defineFunction({
      name: "slot",
      help: "Where its slot is. Without one, where it stands.",
      params,
      returns: "point",
      call: ({ host: { squads } }, entity) => squads.slotOf(entity) ?? squads.placeOf(entity),
    }),
    defineFunction({
      name: "slotHeading",
      help: "Where its slot faces, in degrees. Without one, its own heading.",
      params,
      returns: "number",
      call: ({ host: { squads } }, entity) => squads.slotOf(entity)?.heading ?? squads.bodies.headingOf(entity),
    }),
    defineFunction({
      name: "role",
      help: "The role of its slot.",
      params,
      returns: "text",
      call: ({ host: { squads } }, entity) => squads.slotOf(entity)?.role ?? "",
    }),
  ],
};
