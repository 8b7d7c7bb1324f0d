import { type Entity, type Hasher, slotOf, withRoom } from "@rehearse/bt-core";

/**
 * An entity's index into every column. It is any whole number at run time. Typing it as a closed set makes `x[slot]` a
 * number that cannot be missing, and makes `x[entity]`, which would be a bug, a compile error.
 */
export type Slot = 0 | 1;

export const slotFor = slotOf as (entity: Entity) => Slot;

/** One number for each entity, in a typed array. A column is replaced when it grows, so never keep one across a spawn. */
type Column = Record<Slot, number>;

export type Columns<Name extends string> = Readonly<Record<Name, Column>>;

interface Registered {
  readonly group: Record<string, Float64Array>;
  readonly name: string;
  readonly blank: number;
  readonly hashed: boolean;
}

function arrayOf({ group, name }: Registered): Float64Array {
  return group[name] as Float64Array;
}

/** The numbers that features keep for each entity. All of them are grown, blanked, copied and hashed from here. */
export class ColumnStore {
  private readonly all: Registered[] = [];

  /** Declares columns by the value that a new entity has in each. Those that only drawing reads are not hashed. */
  declare<Name extends string>(blanks: Readonly<Record<Name, number>>, { hashed = true } = {}): Columns<Name> {
    const entries = Object.entries<number>(blanks);
    const group = Object.fromEntries(entries.map(([name]) => [name, new Float64Array()]));
    for (const [name, blank] of entries) this.all.push({ group, name, blank, hashed });
    return group as unknown as Columns<Name>;
  }

  blank(slot: Slot): void {
    for (const column of this.all) {
      const array = withRoom(arrayOf(column), slot + 1);
      array[slot] = column.blank;
      column.group[column.name] = array;
    }
  }

  snapshot(slotCount: number): Float64Array[] {
    return this.all.map((column) => arrayOf(column).slice(0, slotCount));
  }

  restore(arrays: readonly Float64Array[]): void {
    for (const [index, { group, name }] of this.all.entries()) group[name] = (arrays[index] as Float64Array).slice();
  }

  hash(slot: Slot, hasher: Hasher): void {
    for (const column of this.all) if (column.hashed) hasher.number(arrayOf(column)[slot] as number);
  }
}
