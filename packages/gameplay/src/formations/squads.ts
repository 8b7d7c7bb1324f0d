import {
  type DocumentKey,
  type Entity,
  type Hasher,
  NONE,
  type Point,
  type Rename,
  type Runtime,
  renamedDocument,
  renamedName,
} from "@rehearse/bt-core";
import type { OnDeath, PatternSlot, Seats } from "@rehearse/steering";
import { type Columns, type Entities, type Slot, slotFor } from "../entities/index.ts";
import type { MovementHost } from "../movement/index.ts";

/** Matching takes time in the cube of this. */
export const MOST_MEMBERS = 200;

/** What the node that holds a pattern asks of its squad, on one tick. */
export interface Order {
  readonly givenAt: number;
  readonly formation: DocumentKey;
  readonly pattern: readonly PatternSlot[];
  readonly onDeath: OnDeath;
  /** Whom to face, or NONE for the anchor's own heading. */
  readonly face: Entity;
  /** Degrees a second. */
  readonly turnRate: number;
  /** Metres by which a member may lag, and ticks for which the squad stands still for it. */
  readonly slack: number;
  readonly patience: number;
}

/** Where a slot of the pattern is in the world. Its velocity is in metres a second. */
export interface Place extends Readonly<Point> {
  readonly heading: number;
  readonly squeezed: boolean;
  readonly velocityX: number;
  readonly velocityY: number;
}

/** Its fields are replaced and never changed in place, so a shallow copy is a snapshot. */
export interface Squad {
  readonly anchor: Entity;
  members: readonly Entity[];
  order: Order | undefined;
  /** The order that `seats` and `places` were made for. */
  obeyed: Order | undefined;
  seats: Seats;
  places: readonly Place[];
  facing: number;
  /** The share of its speed at which it can walk and turn, and lose nobody. */
  pace: number;
  /** Where the anchor has walked, latest first. */
  trail: readonly Readonly<Point>[];
}

/** What a slot has given a member, which it keeps when its squad is gone. */
export interface Kit {
  readonly formation: DocumentKey;
  readonly role: string;
  /** The actor that it was last armed with, and that entity. */
  readonly arms: DocumentKey | undefined;
  readonly weapon: Entity;
}

export interface SquadsSnapshot {
  readonly squads: readonly Squad[];
  readonly kits: ReadonlyMap<Entity, Kit>;
}

/** A tree that starts again, or goes from one pattern to the next, may give no order for a tick. */
const ORDER_LASTS_TICKS = 2;

export class Squads {
  /** `seat` indexes the squad's seats. `late` counts the ticks for which the member has held its squad up. */
  readonly membership: Columns<"anchor" | "seat" | "late">;
  byAnchor = new Map<Entity, Squad>();
  kits = new Map<Entity, Kit>();

  constructor(private readonly entities: Entities) {
    this.membership = entities.columns.declare({ anchor: NONE, seat: -1, late: 0 });
  }

  /** The squad that it is a member of. */
  squadOf(slot: Slot): Squad | undefined {
    return this.byAnchor.get(this.entities.orNone(this.membership.anchor[slot]));
  }

  /** Without those who have died or left since the squads last ran. */
  membersOf(anchor: Entity): Entity[] {
    const belongs = (member: Entity): boolean =>
      this.entities.isAlive(member) && this.membership.anchor[slotFor(member)] === anchor;
    return this.byAnchor.get(anchor)?.members.filter(belongs) ?? [];
  }

  isHolding({ order }: Squad, now: number): boolean {
    return order !== undefined && now - order.givenAt <= ORDER_LASTS_TICKS;
  }

  /** A member's slot, while its squad holds a pattern. */
  placeOf(slot: Slot, now: number): Place | undefined {
    const squad = this.squadOf(slot);
    return squad && this.isHolding(squad, now) ? squad.places[this.membership.seat[slot]] : undefined;
  }

  join(anchor: Entity, member: Entity): void {
    const members = [...this.membersOf(anchor), member];
    const blank = { order: undefined, obeyed: undefined, seats: [], places: [], facing: 0, pace: 1, trail: [] };
    this.byAnchor.set(anchor, { anchor, ...blank, ...this.byAnchor.get(anchor), members });
    this.leave(slotFor(member));
    this.membership.anchor[slotFor(member)] = anchor;
  }

  leave(slot: Slot): void {
    this.membership.anchor[slot] = NONE;
    this.membership.seat[slot] = -1;
    this.membership.late[slot] = 0;
  }

  snapshot(): SquadsSnapshot {
    return { squads: [...this.byAnchor.values()].map((squad) => ({ ...squad })), kits: new Map(this.kits) };
  }

  restore({ squads, kits }: SquadsSnapshot): void {
    this.byAnchor = new Map(squads.map((squad) => [squad.anchor, { ...squad }]));
    this.kits = new Map(kits);
  }

  hash(hasher: Hasher): void {
    for (const { anchor, members, order, seats, places, facing, pace, trail } of this.byAnchor.values()) {
      const pattern = order?.pattern.flatMap(({ ahead, right, turn, role }) => [ahead, right, turn, role]) ?? [];
      const moves = places.flatMap(({ heading, velocityX, velocityY }) => [heading, velocityX, velocityY]);
      for (const list of [
        [anchor, facing, pace, order?.givenAt ?? -1],
        members,
        seats,
        pattern,
        places,
        moves,
        trail,
      ]) {
        hasher.number(list.length);
        for (const value of list) hasher.value(value);
      }
    }
    for (const [member, { role, weapon }] of this.kits) for (const value of [member, role, weapon]) hasher.value(value);
  }

  /** After a reload. `scenario` is the key that the scenario had before it. */
  carry(renames: readonly Rename[], scenario: DocumentKey): void {
    const renamed = (key: DocumentKey): DocumentKey => renamedDocument(key, renames);
    for (const squad of this.byAnchor.values()) {
      squad.order &&= { ...squad.order, formation: renamed(squad.order.formation) };
      squad.obeyed &&= { ...squad.obeyed, formation: renamed(squad.obeyed.formation) };
    }
    for (const [member, kit] of this.kits)
      this.kits.set(member, {
        ...kit,
        role: renamedName(kit.role, "role", scenario, renames),
        formation: renamed(kit.formation),
        arms: kit.arms && renamed(kit.arms),
      });
  }
}

export interface FormationsHost extends MovementHost {
  readonly squads: Squads;
  readonly runtime: MovementHost["runtime"] & Pick<Runtime, "project">;
  /** Reports a fault once for each version of the documents. */
  complain(text: string): void;
}

export function positionOf({ body: { x, y, z } }: Entities, entity: Entity): Point {
  const slot = slotFor(entity);
  return { x: x[slot], y: y[slot], z: z[slot] };
}
