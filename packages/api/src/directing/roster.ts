import {
  type Entity,
  type Host,
  NONE,
  type Point,
  SLOT_BITS,
  setPoint,
  slotOf,
  splitKey,
  titleOf,
} from "@rehearse/bt-core";
import type { Place, Role } from "./director.ts";

export interface Member<T> extends Role {
  readonly entity: Entity;
  readonly object: T;
  readonly label: string;
}

interface RosterState<T> {
  readonly members: Map<Entity, Member<T>>;
  /** The handles that the free slots give out next. */
  readonly free: Entity[];
  /** How many have been given each title. */
  readonly counts: Map<string, number>;
}

const HANDLE_MASK = 0x7fffffff;

function copyOf<T>({ members, free, counts }: RosterState<T>): RosterState<T> {
  return { members: new Map(members), free: [...free], counts: new Map(counts) };
}

/** A game's objects under their handles. It is the `host` of that game's nodes. */
export class Roster<T> implements Host {
  private state: RosterState<T> = { members: new Map(), free: [], counts: new Map() };
  private readonly byObject = new Map<T, Entity>();
  private readonly byName = new Map<string | undefined, Entity>();

  constructor(private readonly placeOf: (object: T) => Partial<Place>) {}

  get members(): ReadonlyMap<Entity, Member<T>> {
    return this.state.members;
  }

  entityOf(object: T): Entity {
    return this.byObject.get(object) ?? NONE;
  }

  /** The handle that `enter` would give. */
  handleFor(object: T): Entity {
    return this.byObject.get(object) ?? this.state.free.at(-1) ?? this.members.size;
  }

  enter(object: T, role: Role): void {
    const { members, free, counts } = this.state;
    const entity = this.handleFor(object);
    const old = members.get(entity);
    if (old) this.unname(old);
    else free.pop();
    const title = titleOf(role.graph?.includes(":") ? splitKey(role.graph).id : (role.graph ?? "object"));
    if (!old && role.name === undefined) counts.set(title, (counts.get(title) ?? 0) + 1);
    const member = { ...role, entity, object, label: role.name ?? old?.label ?? `${title} ${counts.get(title)}` };
    members.set(entity, member);
    this.index(member);
  }

  private index({ object, name, entity }: Member<T>): void {
    this.byObject.set(object, entity);
    this.byName.set(name, entity);
  }

  private unname({ name, entity }: Member<T>): void {
    if (this.byName.get(name) === entity) this.byName.delete(name);
  }

  leave(entity: Entity): void {
    const member = this.members.get(entity);
    if (!member) return;
    this.unname(member);
    this.byObject.delete(member.object);
    this.state.members.delete(entity);
    this.state.free.push((entity + (1 << SLOT_BITS)) & HANDLE_MASK);
  }

  /** In the order of their slots, which is the order in which they think. */
  inOrder(): Member<T>[] {
    return [...this.members.values()].sort((a, b) => slotOf(a.entity) - slotOf(b.entity));
  }

  isAlive(entity: Entity): boolean {
    return this.members.has(entity);
  }

  locate(entity: Entity, out: Point): void {
    const { object, label } = this.members.get(entity) as Member<T>;
    const { x, y, z = 0 } = this.placeOf(object);
    if (typeof x !== "number" || typeof y !== "number")
      throw new Error(`${label} has no x and y. Give createDirector a "locate" function.`);
    setPoint(out, x, y, z);
  }

  labelOf(entity: Entity): string | undefined {
    return this.members.get(entity)?.label;
  }

  named(name: string): Entity {
    return this.byName.get(name) ?? NONE;
  }

  /** Gives the function that goes back to this moment. */
  save(): () => void {
    const saved = copyOf(this.state);
    return () => {
      this.state = copyOf(saved);
      this.byObject.clear();
      this.byName.clear();
      for (const member of this.members.values()) this.index(member);
    };
  }
}
