/** A handle: a slot in the low bits and the slot's generation above them. A plain array index is a valid handle. */
export type Entity = number;

export const NONE: Entity = -1;

export const SLOT_BITS = 18;

export function slotOf(entity: Entity): number {
  return entity & ((1 << SLOT_BITS) - 1);
}

/** Metres. The ground is (x, y) and z is height. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

export interface ValueOfType {
  number: number;
  boolean: boolean;
  text: string;
  point: Readonly<Point>;
  entity: Entity;
}

export type ValueType = keyof ValueOfType;
export type Value = ValueOfType[ValueType];

export const VALUE_TYPES: readonly ValueType[] = ["number", "boolean", "text", "point", "entity"];

export function isValueType(value: unknown): value is ValueType {
  return VALUE_TYPES.includes(value as ValueType);
}

export function isValueOf(type: ValueType, value: unknown): value is Value {
  if (type === "entity") return Number.isInteger(value);
  if (type !== "point") return typeof value === (type === "text" ? "string" : type);
  const { x, y, z = 0 } = (value ?? {}) as Partial<Point>;
  return typeof x === "number" && typeof y === "number" && typeof z === "number";
}

export function createPoint(x = 0, y = 0, z = 0): Point {
  return { x, y, z };
}

export function setPoint(out: Point, x: number, y: number, z: number): Point {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

/** Reads a value as a document writes it. Anything that does not fit the type gives the type's zero. */
export function toValue(type: ValueType, stored: unknown): Value {
  switch (type) {
    case "number":
      return typeof stored === "number" ? stored : 0;
    case "boolean":
      return stored === true;
    case "text":
      return typeof stored === "string" ? stored : "";
    case "point":
      return Array.isArray(stored) ? createPoint(stored[0], stored[1], stored[2]) : createPoint();
    case "entity":
      return NONE;
  }
}

/** The type with its article, for messages. */
export function typeInWords(type: ValueType): string {
  return { number: "a number", boolean: "true or false", text: "text", point: "a point", entity: "an entity" }[type];
}

/** Numbers things from 1 in the order in which it meets them. Only whether two numbers are equal means anything. */
export function numbering<T>(): (item: T) => number {
  const numbers = new Map<T, number>();
  return (item) => numbers.get(item) ?? numbers.set(item, numbers.size + 1).size;
}
