import { type Entity, NONE, slotOf, TICKS_PER_SECOND, withRoom, wrapDegrees } from "@rehearse/bt-core";
import type { Bodies, BodyColumns, WallHit } from "@rehearse/steering";
import type { Role } from "./director.ts";
import type { Roster } from "./roster.ts";

/** Metres, seconds, and degrees from +x towards +y. */
export interface Body {
  /** As it really moves. */
  readonly velocityX: number;
  readonly velocityY: number;
  readonly topSpeed: number;
  /** Defaults to 0.5. */
  readonly radius?: number;
  /** Left out, it starts at 0 and turns as steering asks. */
  readonly heading?: number;
}

export interface SteeringOptions<T> {
  /** Asked of every object on every tick. Undefined for one that is no body. */
  readonly read: (object: T) => Body | undefined;
  /** How it is to move on this tick, and where it is to face. When its steering ends, the velocity is 0. `wish` is valid during the call. */
  readonly move: (object: T, wish: Required<Pick<Body, "velocityX" | "velocityY" | "heading">>) => void;
  /** The first wall along a ray from its centre, as long as the offset. Without it, Avoid walls has no answer. */
  readonly castAtWalls?: (
    object: T,
    byX: number,
    byY: number,
  ) => { readonly distance: number; readonly normalX: number; readonly normalY: number } | undefined;
  /** Those whom a leader's Hold formation gives slots to. */
  readonly followers?: (leader: T) => Iterable<T>;
}

const NAMES = [
  "x",
  "y",
  "z",
  "velocityX",
  "velocityY",
  "heading",
  "turnRate",
  "radius",
  "topSpeed",
  "sort",
  "team",
  "tangible",
] as const;
const USUAL_RADIUS = 0.5;

const wish = { velocityX: 0, velocityY: 0, heading: 0 };

/** A game's objects, as steering sees them. Few games keep a rate of turn, so that and the heading are state here. */
export class ObjectBodies<T> implements Bodies {
  private readonly values = Object.fromEntries(NAMES.map((name) => [name, new Float64Array()])) as Record<
    (typeof NAMES)[number],
    Float64Array
  >;
  /** By slot: whose values those are, or NONE for no body, and the heading that steering has turned it to. */
  private owners: Int32Array = new Int32Array();
  private turnedTo: Float64Array = new Float64Array();
  private slots: Int32Array = new Int32Array();
  private count = 0;
  private readonly numbers = new Map<string | undefined, number>();

  constructor(
    private readonly roster: Roster<T>,
    private readonly options: SteeringOptions<T>,
  ) {}

  private numberOf(text: string | undefined): number {
    return this.numbers.get(text) ?? this.numbers.set(text, this.numbers.size + 1).size;
  }

  private makeRoom(size: number): void {
    for (const name of NAMES) this.values[name] = withRoom(this.values[name], size, Number(name === "tangible"));
    this.owners = withRoom(this.owners, size, NONE);
    this.turnedTo = withRoom(this.turnedTo, size);
    this.slots = withRoom(this.slots, size);
  }

  /** Reads every body from the game. */
  refresh(): void {
    const { objects, entities, roles } = this.roster;
    if (objects.length > this.slots.length) this.makeRoom(objects.length);
    const { values, owners, turnedTo, slots, options } = this;
    let count = 0;
    let sort = 0;
    let team = 0;
    let kin: Role | undefined;
    for (let slot = 0; slot < objects.length; slot++) {
      const body = entities[slot] === NONE ? undefined : options.read(objects[slot] as T);
      if (body === undefined || owners[slot] !== entities[slot]) values.turnRate[slot] = turnedTo[slot] = 0;
      owners[slot] = body === undefined ? NONE : (entities[slot] as Entity);
      if (body === undefined) continue;
      const role = roles[slot] as Role;
      if (kin === undefined || role.graph !== kin.graph || role.team !== kin.team) {
        kin = role;
        sort = this.numberOf(role.graph);
        team = role.team ? this.numberOf(role.team) : 0;
      }
      const place = this.roster.placeAt(slot);
      values.x[slot] = place.x;
      values.y[slot] = place.y;
      values.z[slot] = place.z ?? 0;
      values.velocityX[slot] = body.velocityX;
      values.velocityY[slot] = body.velocityY;
      values.heading[slot] = body.heading ?? (turnedTo[slot] as number);
      values.radius[slot] = body.radius ?? USUAL_RADIUS;
      values.topSpeed[slot] = body.topSpeed;
      values.sort[slot] = sort;
      values.team[slot] = team;
      slots[count++] = slot;
    }
    this.count = count;
  }

  columns(): BodyColumns {
    return { slots: this.slots.subarray(0, this.count), ...this.values };
  }

  has(entity: Entity): boolean {
    return entity !== NONE && this.owners[slotOf(entity)] === entity;
  }

  headingOf(entity: Entity): number {
    return this.has(entity) ? (this.values.heading[slotOf(entity)] as number) : 0;
  }

  radiusOf(entity: Entity): number {
    return this.has(entity) ? (this.values.radius[slotOf(entity)] as number) : 0;
  }

  move(entity: Entity, velocityX: number, velocityY: number, turnRate: number): void {
    const slot = slotOf(entity);
    const heading = this.values.heading[slot] as number;
    this.values.turnRate[slot] = turnRate;
    wish.velocityX = velocityX;
    wish.velocityY = velocityY;
    wish.heading = this.turnedTo[slot] = turnRate === 0 ? heading : wrapDegrees(heading + turnRate / TICKS_PER_SECOND);
    this.options.move(this.roster.objects[slot] as T, wish);
  }

  stop(entity: Entity): void {
    if (this.roster.isAlive(entity)) this.move(entity, 0, 0, 0);
  }

  castAtWalls(entity: Entity, byX: number, byY: number, hit: WallHit): boolean {
    const found = this.options.castAtWalls?.(this.roster.objectOf(entity) as T, byX, byY);
    Object.assign(hit, found);
    return found !== undefined;
  }

  /** Gives the function that goes back to this moment. */
  save(): () => void {
    const [owners, turnedTo, turnRate] = [this.owners.slice(), this.turnedTo.slice(), this.values.turnRate.slice()];
    return () => {
      this.owners.fill(NONE).set(owners);
      this.turnedTo.set(turnedTo);
      this.values.turnRate.set(turnRate);
    };
  }
}
