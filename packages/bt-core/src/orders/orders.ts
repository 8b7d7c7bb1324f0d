import { isValueOf, type Value, type ValueType } from "../basics/values.ts";
import type { DocumentKey } from "../documents/document.ts";
import { own } from "../documents/json.ts";
import type { Table } from "../runtime/table.ts";

/** A command sequence with values for its parameters. */
export interface Order {
  readonly sequence: DocumentKey;
  readonly args: Readonly<Record<string, Value>>;
  /** The first tick on which it can start. */
  readonly due: number;
  readonly started: boolean;
  /** A started order is halted when its queue next runs: a cancelled one at once, and a replaced one if it allows. */
  readonly ending: "no" | "replaced" | "cancelled";
}

export type OrderEnd = "done" | "failed" | "cancelled";

export const NO_ORDERS: readonly Order[] = [];

/** Every agent's queue, by slot. Only the first order of a queue can have started. */
export class Orders {
  /** No queue is empty, and none is changed in place. */
  queues = new Map<number, readonly Order[]>();
  /** The table in which each started order has its row. */
  readonly tables = new Map<number, Table>();

  at(slot: number): readonly Order[] {
    return this.queues.get(slot) ?? NO_ORDERS;
  }

  put(slot: number, orders: readonly Order[]): void {
    if (orders.length > 0) this.queues.set(slot, orders);
    else this.queues.delete(slot);
  }

  /** What the running order gives for a parameter, unless that has since been given another type. */
  argument(slot: number, name: string, type: ValueType): Value | undefined {
    const value = own(this.at(slot)[0]?.args, name);
    return isValueOf(type, value) ? value : undefined;
  }
}
