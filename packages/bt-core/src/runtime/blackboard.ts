import { withRoom } from "../basics/growth.ts";
import { createPoint, type Point, setPoint, toValue, type Value, type ValueType } from "../basics/values.ts";
import { type Declaration, ownerOfKey } from "../documents/document.ts";
import type { KeyAccess } from "../nodes/context.ts";

/** One key's values for all agents, by slot. Text lies in `texts`, and all else in `numbers`, a point as three. */
export interface Column {
  readonly type: ValueType;
  numbers: Float64Array;
  texts: string[];
  /** 1 where play has written the value, so that a new default or override no longer reaches it. */
  written: Uint8Array;
}

/** One shared key's written values, by team name. The world's is under "". */
export type SharedValues = Map<string, Value>;

/** Keys are told apart by name and type, since two games in one project may give one name different types. */
export function storageName({ name, type }: Pick<Declaration, "name" | "type">): string {
  return `${name} ${type}`;
}

export function parseStorageName(stored: string): Pick<Declaration, "name" | "type"> {
  const space = stored.lastIndexOf(" ");
  return { name: stored.slice(0, space), type: stored.slice(space + 1) as ValueType };
}

export function readColumn(column: Column, slot: number): Value {
  const { type, numbers } = column;
  if (type === "text") return column.texts[slot] ?? "";
  if (type === "point") return createPoint(numbers[slot * 3], numbers[slot * 3 + 1], numbers[slot * 3 + 2]);
  return type === "boolean" ? numbers[slot] === 1 : (numbers[slot] as number);
}

export function writeColumn(column: Column, slot: number, value: Value, written: boolean): void {
  if (slot >= column.written.length) {
    column.written = withRoom(column.written, slot + 1);
    column.numbers = withRoom(
      column.numbers,
      column.written.length * { text: 0, point: 3, number: 1, boolean: 1, entity: 1 }[column.type],
    );
  }
  column.written[slot] = written ? 1 : 0;
  if (typeof value === "string") column.texts[slot] = value;
  else if (typeof value !== "object") column.numbers[slot] = Number(value);
  else {
    column.numbers[slot * 3] = value.x;
    column.numbers[slot * 3 + 1] = value.y;
    column.numbers[slot * 3 + 2] = value.z ?? 0;
  }
}

/** Whose values an access reads: the agent that is being ticked. */
export interface Cursor {
  readonly slot: number;
  readonly team: string;
}

/** Every blackboard value. Compiled expressions hold on to columns and shared maps, so those are never replaced. */
export class Blackboard {
  readonly columns = new Map<string, Column>();
  readonly shared = new Map<string, SharedValues>();

  column(key: Pick<Declaration, "name" | "type">): Column {
    return this.columnNamed(storageName(key), key.type);
  }

  columnNamed(name: string, type: ValueType): Column {
    const column = this.columns.get(name) ?? {
      type,
      numbers: new Float64Array(),
      texts: [],
      written: new Uint8Array(),
    };
    this.columns.set(name, column);
    return column;
  }

  sharedNamed(name: string): SharedValues {
    const values = this.shared.get(name) ?? new Map();
    this.shared.set(name, values);
    return values;
  }

  access(key: Declaration, cursor: Cursor): KeyAccess {
    const { type } = key;
    const owner = ownerOfKey(key.name);
    const fallback = toValue(type, key.default);
    if (owner !== "agent") {
      const values = this.sharedNamed(storageName(key));
      const holder = owner === "team" ? (): string => cursor.team : (): string => "";
      const set = (value: Value): void =>
        void values.set(holder(), typeof value === "object" ? createPoint(value.x, value.y, value.z) : value);
      return { type, get: () => values.get(holder()) ?? fallback, set };
    }
    const column = this.column(key);
    const set = (value: Value): void => writeColumn(column, cursor.slot, value, true);
    if (type === "point") return { type, get: pointReader(column, cursor, fallback as Point), set };
    if (type === "text") return { type, get: () => column.texts[cursor.slot] ?? fallback, set };
    if (type === "boolean") return { type, get: () => (column.numbers[cursor.slot] ?? Number(fallback)) === 1, set };
    return { type, get: () => column.numbers[cursor.slot] ?? fallback, set };
  }
}

const columnsByReader = new WeakMap<object, Column>();

/** The column of points that a reader does nothing but read, if that is all that it does. */
export function pointsBehind(read: object): Column | undefined {
  return columnsByReader.get(read);
}

function pointReader(column: Column, cursor: Cursor, { x, y, z }: Point): () => Point {
  const out = createPoint();
  const read = (): Point => {
    const { numbers } = column;
    const at = cursor.slot * 3;
    return setPoint(out, numbers[at] ?? x, numbers[at + 1] ?? y, numbers[at + 2] ?? z);
  };
  columnsByReader.set(read, column);
  return read;
}
