// Adds to the agents' queues, and runs them. An order has a row of its own, beside that of the agent's graph.
import { createPoint, type Entity, slotOf, type Value } from "../basics/values.ts";
import type { Declaration, Declarations, DocumentKey } from "../documents/document.ts";
import { LIMITS } from "../documents/limits.ts";
import type { OrderOptions } from "../nodes/context.ts";
import { fillKeys } from "../runtime/carry-keys.ts";
import type { Frame } from "../runtime/frame.ts";
import { haltNode, isRunning, tickNode } from "../runtime/interpreter.ts";
import type { Library } from "../runtime/library.ts";
import type { Table } from "../runtime/table.ts";
import type { Order, OrderEnd } from "./orders.ts";

const EVENTS = { done: "orderDone", failed: "orderFailed" };

/** The keys of an order that the agent's own graph does not have. */
function keysOfItsOwn(order: Table, graph: Table): Declarations {
  const isShared = ({ name, type }: Declaration): boolean => graph.program.keys.get(name)?.type === type;
  return new Map([...order.program.keys].filter(([, key]) => !isShared(key)));
}

function report(frame: Frame, slot: number, orders: readonly Order[], how: OrderEnd | "running"): void {
  const agent = frame.agents.entities[slot] as Entity;
  for (const order of orders) {
    frame.observerOf(agent)?.ordered?.(order, agent, how);
    if (how !== "running") frame.host.orderEnded?.(agent, how);
  }
}

/** Drops the orders that wait, and marks the one that runs. Halting it is left until no node of it can be ticking. */
export function endOrders(frame: Frame, slot: number, ending: "replaced" | "cancelled"): void {
  const orders = frame.orders.at(slot);
  const [first] = orders;
  const running = first?.started ? [first.ending === "cancelled" ? first : { ...first, ending }] : [];
  frame.orders.put(slot, running);
  report(frame, slot, orders.slice(running.length), "cancelled");
}

function copied(value: Value): Value {
  return typeof value === "object" ? createPoint(value.x, value.y, value.z) : value;
}

/** Checks an order and fixes its values, since a point may be scratch that is about to be used again. */
export function prepareOrder(library: Library, { sequence, args = {} }: OrderOptions, due: number): Order {
  const { document } = library.orderTable(sequence).program.call;
  const values = Object.entries(args).map(([name, value]) => [name, copied(value)]);
  return { sequence: document, args: Object.fromEntries(values), due, started: false, ending: "no" };
}

export function hasRoom(frame: Frame, entity: Entity, { mode }: OrderOptions): boolean {
  return mode !== "append" || frame.ordersOf(entity).length < LIMITS.orders;
}

export function addOrder(frame: Frame, entity: Entity, order: Order, options: OrderOptions): void {
  if (!frame.agents.has(entity) || !hasRoom(frame, entity, options)) return;
  const slot = slotOf(entity);
  if (options.mode !== "append") endOrders(frame, slot, "replaced");
  frame.orders.put(slot, [...frame.orders.at(slot), order]);
}

function release(frame: Frame, slot: number, table: Table, how: OrderEnd): void {
  const [first, ...rest] = frame.orders.at(slot) as [Order, ...Order[]];
  table.releaseSlot(slot);
  frame.orders.tables.delete(slot);
  // What waits behind an order that was on its way out does not depend on it.
  const dropsRest = how === "failed" && first.ending === "no";
  frame.orders.put(slot, dropsRest ? [] : rest);
  report(frame, slot, [first], how);
  if (dropsRest) report(frame, slot, rest, "cancelled");
  if (how !== "cancelled") frame.agents.post(slot, EVENTS[how], frame.self, frame.now + 1);
}

/** Halts the running order, if there is one. */
export function haltOrder(frame: Frame, slot: number): void {
  const table = frame.orders.tables.get(slot);
  if (!table) return;
  frame.enter(slot, table);
  frame.watch();
  if (table.program.root) haltNode(frame, table.program.root);
  release(frame, slot, table, "cancelled");
}

function mayBeReplaced({ frame, registry }: Library, slot: number, table: Table): boolean {
  frame.enter(slot, table);
  return !table.program.nodes.some((node) => {
    try {
      return isRunning(frame, node) && registry.nodes.get(node.type)?.holdsQueue?.(node.context);
    } catch (thrown) {
      frame.caught(node, thrown);
      return false;
    }
  });
}

function startOrder(library: Library, slot: number): Table {
  const { frame } = library;
  const [first, ...rest] = frame.orders.at(slot) as [Order, ...Order[]];
  const table = library.orderTable(first.sequence);
  table.takeSlot(slot);
  frame.orders.tables.set(slot, table);
  frame.orders.put(slot, [{ ...first, started: true }, ...rest]);
  fillKeys(frame, slot, keysOfItsOwn(table, frame.agents.tables[slot] as Table));
  return table;
}

/** Ticks the first order, and each one after it whose turn comes on this tick. */
export function runQueue(library: Library, slot: number): void {
  const { frame } = library;
  const { orders } = frame;
  for (let [first] = orders.at(slot); first !== undefined && first.due <= frame.now; [first] = orders.at(slot)) {
    const table = orders.tables.get(slot) ?? startOrder(library, slot);
    if (first.ending === "cancelled" || (first.ending === "replaced" && mayBeReplaced(library, slot, table))) {
      haltOrder(frame, slot);
      continue;
    }
    frame.enter(slot, table);
    frame.watch();
    frame.observer?.ordered?.(first, frame.self, "running");
    const status = table.program.root ? tickNode(frame, table.program.root) : "failure";
    if (status === "running") return;
    release(frame, slot, table, status === "success" ? "done" : "failed");
  }
}

/** Gives each order the new name of its sequence, and cancels those that wait for one that cannot run any more. */
export function carryQueues(library: Library, renamed: (key: DocumentKey) => DocumentKey): void {
  const { frame } = library;
  for (const [slot, before] of [...frame.orders.queues]) {
    const orders = before.map((order) => ({ ...order, sequence: renamed(order.sequence) }));
    const lost = orders.filter(({ sequence }) => library.errorsOf([sequence]).length > 0);
    frame.orders.put(
      slot,
      orders.filter((order) => !lost.includes(order)),
    );
    report(frame, slot, lost, "cancelled");
  }
}
