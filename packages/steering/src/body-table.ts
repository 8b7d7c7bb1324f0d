import { type Entity, type Point, setPoint, slotOf, TICKS_PER_SECOND, withRoom, wrapDegrees } from "@rehearse/bt-core";
import type { Bodies, BodyColumns } from "./bodies.ts";

export type BodyValues = { [Name in Exclude<keyof BodyColumns, "slots">]: number };

const NEW_BODY: BodyValues = {
  x: 0,
  y: 0,
  z: 0,
  velocityX: 0,
  velocityY: 0,
  heading: 0,
  turnRate: 0,
  radius: 0.5,
  topSpeed: 1,
  sort: 0,
  team: 1,
  tangible: 1,
};

const TICK_SECONDS = 1 / TICKS_PER_SECOND;

const NAMES = Object.keys(NEW_BODY) as (keyof BodyValues)[];

function createColumns<Name extends string>(names: readonly Name[]): Record<Name, Float64Array> {
  return Object.fromEntries(names.map((name) => [name, new Float64Array()])) as Record<string, Float64Array>;
}

/** Bodies for a game that keeps none of its own. Call `advance` after each step of the runtime. */
export class BodyTable implements Bodies {
  private readonly values = createColumns(NAMES);
  private readonly wanted = createColumns(["velocityX", "velocityY", "turnRate"]);
  /** By slot, 1 for a body. */
  private present: Uint8Array = new Uint8Array();
  private slots: Int32Array | undefined;
  /** The columns have spare room beyond this. */
  private slotCount = 0;

  /** Adds a body, or changes the values that are given. */
  set(entity: Entity, given: Partial<BodyValues>): void {
    const slot = slotOf(entity);
    const isNew = !this.has(entity);
    for (const name of NAMES) {
      const value = given[name] ?? (isNew ? NEW_BODY[name] : undefined);
      this.values[name] = withRoom(this.values[name], slot + 1);
      if (value !== undefined) this.values[name][slot] = value;
    }
    for (const name of ["velocityX", "velocityY", "turnRate"] as const) {
      this.wanted[name] = withRoom(this.wanted[name], slot + 1);
      if (isNew || given[name] !== undefined) this.wanted[name][slot] = given[name] ?? 0;
    }
    if (isNew) this.slots = undefined;
    this.present = withRoom(this.present, slot + 1);
    this.present[slot] = 1;
    this.slotCount = Math.max(this.slotCount, slot + 1);
  }

  has(entity: Entity): boolean {
    return this.present[slotOf(entity)] === 1;
  }

  /** Gives the function that goes back to this moment. */
  save(): () => void {
    const arrays = () => [this.present, ...Object.values(this.values), ...Object.values(this.wanted)];
    const saved = arrays().map((array) => array.slice());
    return () => {
      for (const [index, array] of arrays().entries()) array.fill(0).set(saved[index] as ArrayLike<number>);
      this.slots = undefined;
    };
  }

  get(entity: Entity): BodyValues {
    return Object.fromEntries(NAMES.map((name) => [name, this.values[name][slotOf(entity)]])) as BodyValues;
  }

  remove(entity: Entity): void {
    if (!this.has(entity)) return;
    this.present[slotOf(entity)] = 0;
    this.slots = undefined;
  }

  /** For the host's function of the same name. */
  locate(entity: Entity, out: Point): void {
    const { x, y, z } = this.values;
    const slot = slotOf(entity);
    setPoint(out, x[slot] ?? 0, y[slot] ?? 0, z[slot] ?? 0);
  }

  private listSlots(): Int32Array {
    const slots = new Int32Array(this.slotCount);
    let count = 0;
    for (let slot = 0; slot < slots.length; slot++) if (this.present[slot] === 1) slots[count++] = slot;
    return slots.subarray(0, count);
  }

  columns(): BodyColumns {
    this.slots ??= this.listSlots();
    return { slots: this.slots, ...this.values };
  }

  move(entity: Entity, velocityX: number, velocityY: number, turnRate: number): void {
    const slot = slotOf(entity);
    this.wanted.velocityX[slot] = velocityX;
    this.wanted.velocityY[slot] = velocityY;
    this.wanted.turnRate[slot] = turnRate;
  }

  stop(entity: Entity): void {
    this.move(entity, 0, 0, 0);
  }

  /** Moves and turns every body by one tick, as it was last told to. */
  advance(): void {
    const { x, y, velocityX, velocityY, heading, turnRate } = this.values;
    velocityX.set(this.wanted.velocityX);
    velocityY.set(this.wanted.velocityY);
    turnRate.set(this.wanted.turnRate);
    for (let slot = 0, { slotCount } = this; slot < slotCount; slot++) {
      (x[slot] as number) += (velocityX[slot] as number) * TICK_SECONDS;
      (y[slot] as number) += (velocityY[slot] as number) * TICK_SECONDS;
      if (turnRate[slot] !== 0)
        heading[slot] = wrapDegrees((heading[slot] as number) + (turnRate[slot] as number) * TICK_SECONDS);
    }
  }
}
