import type { Hasher } from "../basics/hasher.ts";
import { NONE, type Value } from "../basics/values.ts";
import { compareText } from "../basics/words.ts";
import { type Document, type DocumentKey, ownerOfKey } from "../documents/document.ts";
import type { Order } from "../orders/orders.ts";
import type { Agents } from "./agents.ts";
import { type Column, readColumn, type SharedValues } from "./blackboard.ts";
import type { Frame } from "./frame.ts";
import type { Library } from "./library.ts";
import { Table } from "./table.ts";

type TableState = Pick<Table, "marks" | "memory" | "rowCount" | "freeRows" | "rows">;

type AgentsState = Pick<
  Agents,
  "entities" | "rows" | "randomStates" | "undecided" | "teams" | "overrides" | "inboxes" | "eventsSent"
>;

/** A copy of all state, with the documents that it ran. Valid within one version of Rehearse; not a storage format. */
export interface RuntimeSnapshot {
  readonly now: number;
  readonly seed: number;
  readonly documents: ReadonlyMap<DocumentKey, Document>;
  readonly agents: AgentsState;
  readonly graphs: readonly (DocumentKey | undefined)[];
  readonly tables: ReadonlyMap<DocumentKey, TableState>;
  readonly orders: ReadonlyMap<number, readonly Order[]>;
  readonly orderTables: ReadonlyMap<DocumentKey, TableState>;
  readonly columns: ReadonlyMap<string, Column>;
  readonly shared: ReadonlyMap<string, SharedValues>;
}

function mapValues<K, From, To>(entries: Iterable<[K, From]>, copy: (value: From) => To): Map<K, To> {
  return new Map(Array.from(entries, ([key, value]) => [key, copy(value)]));
}

function copyTable({ marks, memory, rowCount, freeRows, rows }: TableState): TableState {
  return { marks: marks.slice(), memory: memory.slice(), rowCount, freeRows: freeRows.slice(), rows: rows?.slice() };
}

function copyColumn({ type, numbers, texts, written }: Column): Column {
  return { type, numbers: numbers.slice(), texts: texts.slice(), written: written.slice() };
}

function copyAgents(agents: AgentsState): AgentsState {
  return {
    entities: agents.entities.slice(),
    rows: agents.rows.slice(),
    randomStates: agents.randomStates.slice(),
    undecided: agents.undecided.slice(),
    teams: agents.teams.slice(),
    overrides: new Map(agents.overrides),
    inboxes: mapValues(agents.inboxes, (inbox) => inbox.slice()),
    eventsSent: agents.eventsSent,
  };
}

function copyTables(tables: ReadonlyMap<DocumentKey, Table>): Map<DocumentKey, TableState> {
  return mapValues(
    [...tables].filter(([, table]) => table.inUse),
    copyTable,
  );
}

function restoreTables(tables: ReadonlyMap<DocumentKey, Table>, states: ReadonlyMap<DocumentKey, TableState>): void {
  for (const [key, table] of tables) {
    const state = states.get(key);
    Object.assign(table, state ? copyTable(state) : new Table(table.program, table.rows !== undefined));
  }
}

export function takeSnapshot({ frame, project, tables, orderTables }: Library, seed: number): RuntimeSnapshot {
  const { agents, blackboard } = frame;
  return {
    now: frame.now,
    seed,
    documents: project.documents,
    agents: copyAgents(agents),
    graphs: agents.tables.map((table) => table?.program.call.document),
    tables: copyTables(tables),
    orders: new Map(frame.orders.queues),
    orderTables: copyTables(orderTables),
    columns: mapValues(blackboard.columns, copyColumn),
    shared: mapValues(blackboard.shared, (values) => new Map(values)),
  };
}

/** The library must hold the snapshot's documents. */
export function restoreSnapshot(library: Library, snapshot: RuntimeSnapshot): void {
  const { frame } = library;
  const { agents, blackboard } = frame;
  for (const key of snapshot.tables.keys()) library.table(key);
  frame.orders.queues = new Map(snapshot.orders);
  frame.orders.tables.clear();
  for (const [slot, [first]] of snapshot.orders) {
    if (first?.started) frame.orders.tables.set(slot, library.orderTable(first.sequence));
  }
  restoreTables(library.tables, snapshot.tables);
  restoreTables(library.orderTables, snapshot.orderTables);
  frame.now = snapshot.now;
  Object.assign(agents, copyAgents(snapshot.agents));
  agents.tables = snapshot.graphs.map((key) => (key === undefined ? undefined : library.table(key)));
  for (const [name, column] of snapshot.columns)
    Object.assign(blackboard.columnNamed(name, column.type), copyColumn(column));
  for (const values of blackboard.shared.values()) values.clear();
  for (const [name, values] of snapshot.shared) {
    for (const [holder, value] of values) blackboard.sharedNamed(name).set(holder, value);
  }
}

function hashRow({ agents, blackboard }: Frame, slot: number, table: Table, hasher: Hasher): void {
  const { program, marks, memory, rows = agents.rows } = table;
  const row = rows[slot] as number;
  for (const node of program.nodes) {
    hasher.number(marks[row * program.markCount + node.mark] as number);
    for (const { offset, size } of node.cells) {
      const start = row * program.blankMemory.length + node.memory + offset;
      for (let at = start; at < start + size; at++) hasher.number(memory[at] as number);
    }
  }
  for (const key of program.keys.values()) {
    if (ownerOfKey(key.name) !== "agent") continue;
    hasher.value(readColumn(blackboard.column(key), slot));
    hasher.number(blackboard.column(key).written[slot] as number);
  }
}

function hashAgent(frame: Frame, slot: number, table: Table, hasher: Hasher): void {
  const { agents, orders } = frame;
  hasher.number(agents.randomStates[slot] as number);
  hasher.number(agents.undecided[slot] as number);
  hasher.text(agents.teams[slot] as string);
  hashRow(frame, slot, table, hasher);
  const running = orders.tables.get(slot);
  if (running) hashRow(frame, slot, running, hasher);
  for (const { sequence, args, due, ending } of orders.at(slot)) {
    for (const value of [sequence, due, ending]) hasher.value(value);
    for (const name of Object.keys(args).sort(compareText)) hasher.value(args[name] as Value);
  }
  for (const { name, sender, due, serial } of agents.inboxes.get(slot) ?? []) {
    for (const value of [name, sender, due, serial]) hasher.value(value);
  }
}

/** Covers live state in an order fixed by ids: never rows, spare capacity, names, layout or unused documents. */
export function hashState(frame: Frame, hasher: Hasher): void {
  const { agents, blackboard } = frame;
  hasher.number(frame.now);
  hasher.number(agents.eventsSent);
  for (const [slot, table] of agents.tables.entries()) {
    if (!table) continue;
    hasher.number(agents.entities[slot] ?? NONE);
    hashAgent(frame, slot, table, hasher);
  }
  const byName = ([a]: [string, unknown], [b]: [string, unknown]): number => compareText(a, b);
  for (const [name, values] of [...blackboard.shared].sort(byName)) {
    for (const [holder, value] of [...values].sort(byName))
      for (const part of [name, holder, value]) hasher.value(part);
  }
}
