import { type Entity, NONE, numbering, slotOf, TICKS_PER_SECOND, withRoom, wrapDegrees } from "@rehearse/bt-core";
import type { Bodies, BodyColumns } from "@rehearse/steering";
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

export interface Surroundings<T> {
  /** The first wall along a ray from its centre, as long as the offset. Without it, Avoid walls has no answer. */
  readonly castAtWalls?: (
    object: T,
    byX: number,
    byY: number,
  ) => { readonly distance: number; readonly normalX: number; readonly normalY: number } | undefined;
  /** Those whom a leader's Hold formation gives slots to. */
  readonly followers?: (leader: T) => Iterable<T>;
}

export interface SteeringOptions<T> extends Surroundings<T> {
  /** Asked of every object on every tick. Undefined for one that is no body. */
  readonly read: (object: T) => Body | undefined;
  /** How it is to move on this tick, and where it is to face. When its steering ends, the velocity is 0. `wish` is valid during the call. */
  readonly move: (object: T, wish: Required<Pick<Body, "velocityX" | "velocityY" | "heading">>) => void;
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
  private readonly numberOf = numbering<string | undefined>();

  constructor(
    private readonly roster: Roster<T>,
    private readonly options: SteeringOptions<T>,
  ) {}

  makeRoom(size: number): void {
    if (size <= this.slots.length) return;
    for (const name of NAMES) this.values[name] = withRoom(this.values[name], size, Number(name === "tangible"));
    this.owners = withRoom(this.owners, size, NONE);
    this.turnedTo = withRoom(this.turnedTo, size);
    this.slots = withRoom(this.slots, size);
  }

  /** Reads every body from the game. */
  refresh(): void {
    const { objects, entities, roles } = this.roster;
    const { owners, turnedTo, slots, options } = this;
    const {
      x,
      y,
      z,
      velocityX,
      velocityY,
      heading,
      turnRate,
      radius,
      topSpeed,
      sort: sorts,
      team: teams,
    } = this.values;
    let count = 0;
    let sort = 0;
    let team = 0;
    let kin: Role | undefined;
    for (let slot = 0; slot < objects.length; slot++) {
      const body = entities[slot] === NONE ? undefined : options.read(objects[slot] as T);
      if (body === undefined || owners[slot] !== entities[slot]) turnRate[slot] = turnedTo[slot] = 0;
      owners[slot] = body === undefined ? NONE : (entities[slot] as Entity);
      if (body === undefined) continue;
      const role = roles[slot] as Role;
      if (kin === undefined || role.graph !== kin.graph || role.team !== kin.team) {
        kin = role;
        sort = this.numberOf(role.graph);
        team = role.team ? this.numberOf(role.team) : 0;
      }
      const place = this.roster.placeAt(slot);
      x[slot] = place.x;
      y[slot] = place.y;
      z[slot] = place.z ?? 0;
      velocityX[slot] = body.velocityX;
      velocityY[slot] = body.velocityY;
      heading[slot] = body.heading ?? (turnedTo[slot] as number);
      radius[slot] = body.radius ?? USUAL_RADIUS;
      topSpeed[slot] = body.topSpeed;
      sorts[slot] = sort;
      teams[slot] = team;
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
