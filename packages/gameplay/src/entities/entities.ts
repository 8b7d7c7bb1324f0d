import {
  type Entity,
  type Hasher,
  type JsonObject,
  LIMITS,
  NONE,
  type Point,
  SLOT_BITS,
  withCommas,
} from "@rehearse/bt-core";
import { NeighbourGrid } from "@rehearse/steering";
import type { Actor, Cast } from "../actors/index.ts";
import { ColumnStore, type Slot, slotFor } from "./columns.ts";

const NEXT_GENERATION = 1 << SLOT_BITS;
const LAST_HANDLE = 0x7fffffff;

const STOP = "stop";

/** Gives STOP to end the search. */
type Visitor = (slot: Slot) => unknown;

const ENTITY_LIMIT = `the limit of ${withCommas(LIMITS.entities)} entities`;

/** What one entity has in place of its actor's values. */
export interface Particulars {
  readonly team?: string;
  readonly blackboard?: JsonObject;
}

export interface EntitiesSnapshot {
  readonly columns: readonly Float64Array[];
  readonly actors: readonly (string | undefined)[];
  readonly particulars: readonly (Particulars | undefined)[];
  readonly free: readonly Entity[];
  readonly names: ReadonlyMap<string, Entity>;
}

/** Who exists and where. An entity holds only what play has changed, and reads all else from its actor. */
export class Entities {
  readonly columns = new ColumnStore();
  /** `heading` is in degrees. `lastX`, `lastY` and `lastZ` are where it stood before the latest move. Home is where it appeared. */
  readonly body = this.columns.declare({
    entity: NONE,
    x: 0,
    y: 0,
    z: 0,
    lastX: 0,
    lastY: 0,
    lastZ: 0,
    homeX: 0,
    homeY: 0,
    homeZ: 0,
    heading: 0,
    homeHeading: 0,
    owner: NONE,
    bornAt: 0,
  });
  /** The scenario's named spawns, dead ones too. */
  names = new Map<string, Entity>();
  particulars: (Particulars | undefined)[] = [];
  /** No body has a greater radius, once `grid` has been read. */
  widest = 0;
  private actors: (Actor | undefined)[] = [];
  /** The next handle of each free slot. */
  private free: Entity[] = [];

  private readonly places = new NeighbourGrid();
  private gridIsCurrent = false;
  private living: Slot[] | undefined;
  /** The list of the living that `widest` was found among. */
  private measured: readonly Slot[] | undefined;
  private readonly selections = new Map<unknown, Record<"among" | "chosen", readonly Slot[]>>();
  private readonly rosters = new Map<string, Slot[]>();

  constructor(public cast: Cast) {}

  isAlive(entity: Entity): boolean {
    return entity >= 0 && this.body.entity[slotFor(entity)] === entity;
  }

  /** The entity itself while it lives, and otherwise NONE. */
  orNone(entity: Entity | undefined): Entity {
    return entity !== undefined && this.isAlive(entity) ? entity : NONE;
  }

  actorAt(slot: Slot): Actor {
    return this.actors[slot] as Actor;
  }

  teamAt(slot: Slot): string {
    return this.particulars[slot]?.team ?? this.actorAt(slot).team;
  }

  /** The slots of the living, in rising order. A spawn or a removal makes a new list. */
  get slots(): readonly Slot[] {
    if (this.living) return this.living;
    this.living = [];
    for (let slot = 0; slot < this.actors.length; slot++) if (this.actors[slot]) this.living.push(slot as Slot);
    return this.living;
  }

  /** The living of an actor and of all that extend it, in rising order. */
  roster(actor: string): readonly Slot[] {
    const id = this.cast.get(actor)?.id;
    if (id === undefined) return [];
    const roster = this.rosters.get(id) ?? this.slots.filter((slot) => this.actorAt(slot).lineage.includes(id));
    this.rosters.set(id, roster);
    return roster;
  }

  /** The living whose actors pass a test, in rising order. It is kept by the test, so that must be one constant function. */
  having(test: (actor: Actor) => boolean): readonly Slot[] {
    const { slots } = this;
    const known = this.selections.get(test);
    return known?.among === slots ? known.chosen : this.select(test);
  }

  private select(test: (actor: Actor) => boolean): readonly Slot[] {
    const chosen = this.slots.filter((slot) => test(this.actorAt(slot)));
    this.selections.set(test, { among: this.slots, chosen });
    return chosen;
  }

  /** Throws at the limit. */
  create(actor: Actor, { x, y, z }: Readonly<Point>, particulars?: Particulars): Entity {
    const entity = this.free.pop() ?? this.actors.length;
    const slot = slotFor(entity);
    if (slot >= LIMITS.entities) throw new Error(`The world is at ${ENTITY_LIMIT}. Spawn fewer, or remove some.`);
    const { body } = this;
    this.columns.blank(slot);
    this.actors[slot] = actor;
    this.particulars[slot] = particulars;
    body.entity[slot] = entity;
    body.x[slot] = body.lastX[slot] = body.homeX[slot] = x;
    body.y[slot] = body.lastY[slot] = body.homeY[slot] = y;
    body.z[slot] = body.lastZ[slot] = body.homeZ[slot] = z;
    this.living = undefined;
    if (this.rosters.size > 0) for (const id of actor.lineage) this.rosters.delete(id);
    this.widest = Math.max(this.widest, actor.radius);
    if (this.gridIsCurrent) this.places.add(slot);
    return entity;
  }

  /** A slot whose generations are used up is retired, so that no handle ever means two entities. */
  destroy(slot: Slot): void {
    const next = this.body.entity[slot] + NEXT_GENERATION;
    if (next <= LAST_HANDLE) this.free.push(next);
    this.body.entity[slot] = NONE;
    this.actors[slot] = undefined;
    this.particulars[slot] = undefined;
    this.forgetCaches();
  }

  /** Whoever changes positions says so. */
  moved(): void {
    this.gridIsCurrent = false;
  }

  /** A grid that is built before a spawn has another order than one built after, so an onlooker leaves none behind. */
  aside<T>(read: () => T): T {
    const { gridIsCurrent } = this;
    try {
      return read();
    } finally {
      this.gridIsCurrent &&= gridIsCurrent;
    }
  }

  private forgetCaches(): void {
    this.living = undefined;
    this.rosters.clear();
    this.moved();
  }

  /** Everyone's place, as it now is. */
  get grid(): NeighbourGrid {
    if (!this.gridIsCurrent) {
      const { slots } = this;
      this.places.rebuild(slots, this.body);
      if (slots !== this.measured)
        this.widest = slots.reduce<number>((most, slot) => Math.max(most, this.actorAt(slot).radius), 0);
      this.measured = slots;
      this.gridIsCurrent = true;
    }
    return this.places;
  }

  /**
   * Visits all whose bodies come within `range` of an entity's centre, itself included, and perhaps more, in any order.
   * The visitor must not search in its turn.
   */
  near(slot: Slot, range: number, visit: Visitor): void {
    const { grid, body } = this;
    const { slots, runs } = grid;
    const { x, y } = body;
    const reach = range + this.widest;
    for (let run = 0, end = grid.search(x[slot], y[slot], reach); run < end; run += 2) {
      for (let at = runs[run] as number, last = runs[run + 1] as number; at < last; at++) {
        const other = slots[at] as Slot;
        if (Math.abs(x[other] - x[slot]) > reach || Math.abs(y[other] - y[slot]) > reach) continue;
        if (visit(other) === STOP) return;
      }
    }
  }

  /** The living, by their actors. */
  byActor(): Map<Actor, Slot[]> {
    const groups = new Map<Actor, Slot[]>();
    for (const slot of this.slots) {
      const group = groups.get(this.actorAt(slot));
      if (group) group.push(slot);
      else groups.set(this.actorAt(slot), [slot]);
    }
    return groups;
  }

  /** Points the living at another version of their actors. */
  recast(cast: Cast, successors: ReadonlyMap<Actor, Actor>): void {
    this.cast = cast;
    this.actors = this.actors.map((actor) => actor && successors.get(actor));
    this.forgetCaches();
  }

  snapshot(): EntitiesSnapshot {
    return {
      columns: this.columns.snapshot(this.actors.length),
      actors: this.actors.map((actor) => actor?.id),
      particulars: this.particulars.slice(),
      free: this.free.slice(),
      names: new Map(this.names),
    };
  }

  restore(snapshot: EntitiesSnapshot, cast: Cast): void {
    this.columns.restore(snapshot.columns);
    this.particulars = snapshot.particulars.slice();
    this.free = snapshot.free.slice();
    this.names = new Map(snapshot.names);
    this.cast = cast;
    this.actors = snapshot.actors.map((id) => (id === undefined ? undefined : cast.get(id)));
    this.forgetCaches();
  }

  hash(hasher: Hasher): void {
    for (const slot of this.slots) {
      hasher.text(this.actorAt(slot).id);
      hasher.text(this.teamAt(slot));
      this.columns.hash(slot, hasher);
    }
    for (const entity of this.free) hasher.number(entity);
  }
}
