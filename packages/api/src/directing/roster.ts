import {
  type Entity,
  type Host,
  NONE,
  type Point,
  SLOT_BITS,
  slotOf,
  splitKey,
  titleOf,
  withRoom,
} from "@rehearse/bt-core";
import type { Place, Role } from "./director.ts";

/** No entity has this handle, and it is not NONE either. */
const UNASKED = -2;
const HANDLE_MASK = 0x7fffffff;

function isSameRole(a: Role, b: Role): boolean {
  return a.graph === b.graph && a.name === b.name && a.team === b.team && a.values === b.values;
}

function titleFor({ graph = "object" }: Role): string {
  return titleOf(graph.includes(":") ? splitKey(graph).id : graph);
}

/** A game's objects under their handles, in arrays by slot. It is the `host` of that game's nodes. */
export class Roster<T> implements Host {
  objects: (T | undefined)[] = [];
  /** NONE in a free slot. */
  entities: Int32Array = new Int32Array();
  /** Those that were added in a row with the same role share one. */
  roles: Role[] = [];
  /** The latest that `objectOf` was asked for, since the leaves of one agent ask in a row. */
  askedEntity: Entity = UNASKED;
  askedObject: T | undefined = undefined;
  /** Its number among those of its graph. */
  private ordinals: Int32Array = new Int32Array();
  /** The handles that the free slots give out next. */
  private free: Entity[] = [];
  private counts = new Map<string | undefined, number>();
  private latestRole: Role = {};
  private readonly byObject = new Map<T, Entity>();
  private readonly byName = new Map<string | undefined, Entity>();

  constructor(private readonly placeOf: ((object: T) => Place) | undefined) {}

  entityOf(object: T): Entity {
    return this.byObject.get(object) ?? NONE;
  }

  objectOf(entity: Entity): T | undefined {
    return this.isAlive(entity) ? this.objects[slotOf(entity)] : undefined;
  }

  roleOf(entity: Entity): Role {
    return (this.isAlive(entity) && this.roles[slotOf(entity)]) || {};
  }

  /** In the order of their slots, which is the order in which they think. */
  get living(): Entity[] {
    return [...this.entities].filter((entity) => entity !== NONE);
  }

  /** The handle that `enter` would give. */
  handleFor(object: T): Entity {
    return this.byObject.get(object) ?? this.free.at(-1) ?? this.objects.length;
  }

  enter(object: T, role: Role): void {
    const entity = this.handleFor(object);
    const slot = slotOf(entity);
    const isNew = !this.isAlive(entity);
    if (isNew) this.free.pop();
    else this.unname(entity);
    this.entities = withRoom(this.entities, slot + 1, NONE);
    this.ordinals = withRoom(this.ordinals, slot + 1);
    if (isNew || this.roleOf(entity).graph !== role.graph) {
      this.ordinals[slot] = (this.counts.get(role.graph) ?? 0) + 1;
      this.counts.set(role.graph, this.ordinals[slot]);
    }
    if (!isSameRole(role, this.latestRole)) this.latestRole = { ...role };
    this.entities[slot] = entity;
    this.objects[slot] = object;
    this.roles[slot] = this.latestRole;
    this.index(entity);
  }

  private index(entity: Entity): void {
    this.byObject.set(this.objectOf(entity) as T, entity);
    this.byName.set(this.roleOf(entity).name, entity);
  }

  private unname(entity: Entity): void {
    const { name } = this.roleOf(entity);
    if (this.byName.get(name) === entity) this.byName.delete(name);
  }

  leave(entity: Entity): void {
    if (!this.isAlive(entity)) return;
    this.askedEntity = UNASKED;
    this.unname(entity);
    this.byObject.delete(this.objectOf(entity) as T);
    this.objects[slotOf(entity)] = undefined;
    this.entities[slotOf(entity)] = NONE;
    this.free.push((entity + (1 << SLOT_BITS)) & HANDLE_MASK);
  }

  isAlive(entity: Entity): boolean {
    return entity !== NONE && this.entities[slotOf(entity)] === entity;
  }

  placeAt(slot: number): Place {
    const object = this.objects[slot] as T;
    const place = this.placeOf ? this.placeOf(object) : (object as Place);
    if (typeof place.x === "number" && typeof place.y === "number") return place;
    throw new Error(
      `${this.labelOf(this.entities[slot] as Entity)} has no x and y. Give createDirector a "locate" function.`,
    );
  }

  locate(entity: Entity, out: Point): void {
    const place = this.placeAt(slotOf(entity));
    out.x = place.x;
    out.y = place.y;
    out.z = place.z ?? 0;
  }

  labelOf(entity: Entity): string | undefined {
    const role = this.roleOf(entity);
    return this.isAlive(entity) ? (role.name ?? `${titleFor(role)} ${this.ordinals[slotOf(entity)]}`) : undefined;
  }

  named(name: string): Entity {
    return this.byName.get(name) ?? NONE;
  }

  /** Gives the function that goes back to this moment. */
  save(): () => void {
    const copy = (from: Pick<Roster<T>, "objects" | "entities" | "roles">, ordinals: Int32Array, free: Entity[]) => ({
      objects: from.objects.slice(),
      entities: from.entities.slice(),
      roles: from.roles.slice(),
      ordinals: ordinals.slice(),
      free: free.slice(),
    });
    const [saved, counts] = [copy(this, this.ordinals, this.free), new Map(this.counts)];
    return () => {
      Object.assign(this, copy(saved, saved.ordinals, saved.free), { counts: new Map(counts) });
      this.askedEntity = UNASKED;
      this.byObject.clear();
      this.byName.clear();
      for (const entity of this.living) this.index(entity);
    };
  }
}
