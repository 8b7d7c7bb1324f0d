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

/**
 * Bodies for a game that has no columns of its own. After each step of the runtime, call `advance` and copy the bodies to
 * the game's objects. A game with its own physics also writes back where they ended up.
 */
export class BodyTable implements Bodies {
  private readonly values = createColumns(NAMES);
  private readonly wanted = createColumns(["velocityX", "velocityY", "turnRate"]);
  private readonly present = new Set<number>();
  private slots: number[] | undefined;
  /** The columns have spare room beyond this. */
  private slotCount = 0;

  /** Adds a body, or changes the values that are given. */
  set(entity: Entity, given: Partial<BodyValues>): void {
    const slot = slotOf(entity);
    const isNew = !this.present.has(slot);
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
    this.present.add(slot);
    this.slotCount = Math.max(this.slotCount, slot + 1);
  }

  get(entity: Entity): BodyValues {
    return Object.fromEntries(NAMES.map((name) => [name, this.values[name][slotOf(entity)]])) as BodyValues;
  }

  remove(entity: Entity): void {
    if (this.present.delete(slotOf(entity))) this.slots = undefined;
  }

  /** For the host's function of the same name. */
  locate(entity: Entity, out: Point): void {
    const { x, y, z } = this.values;
    const slot = slotOf(entity);
    setPoint(out, x[slot] ?? 0, y[slot] ?? 0, z[slot] ?? 0);
  }

  columns(): BodyColumns {
    this.slots ??= [...this.present].sort((a, b) => a - b);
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
