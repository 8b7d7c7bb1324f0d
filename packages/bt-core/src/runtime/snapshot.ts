import type { Hasher } from "../basics/hasher.ts";
import { NONE } from "../basics/values.ts";
import { compareText } from "../basics/words.ts";
import { type Document, type DocumentKey, ownerOfKey } from "../documents/document.ts";
import type { Agents } from "./agents.ts";
import { type Column, readColumn, type SharedValues } from "./blackboard.ts";
import type { Frame } from "./frame.ts";
import type { Library } from "./library.ts";
import type { Table } from "./table.ts";

type TableState = Pick<Table, "marks" | "memory" | "rowCount" | "freeRows">;

type AgentsState = Pick<
  Agents,
  "entities" | "rows" | "randomStates" | "teams" | "overrides" | "inboxes" | "eventsSent"
>;

/** A copy of all state, with the documents that it ran. Valid within one version of Rehearse; not a storage format. */
export interface RuntimeSnapshot {
  readonly now: number;
  readonly seed: number;
  readonly documents: ReadonlyMap<DocumentKey, Document>;
  readonly agents: AgentsState;
  readonly graphs: readonly (DocumentKey | undefined)[];
  readonly tables: ReadonlyMap<DocumentKey, TableState>;
  readonly columns: ReadonlyMap<string, Column>;
  readonly shared: ReadonlyMap<string, SharedValues>;
}

function mapValues<K, From, To>(entries: Iterable<[K, From]>, copy: (value: From) => To): Map<K, To> {
  return new Map(Array.from(entries, ([key, value]) => [key, copy(value)]));
}

function copyTable({ marks, memory, rowCount, freeRows }: TableState): TableState {
  return { marks: marks.slice(), memory: memory.slice(), rowCount, freeRows: freeRows.slice() };
}

function copyColumn({ type, numbers, texts, written }: Column): Column {
  return { type, numbers: numbers.slice(), texts: texts.slice(), written: written.slice() };
}

function copyAgents(agents: AgentsState): AgentsState {
  return {
    entities: agents.entities.slice(),
    rows: agents.rows.slice(),
    randomStates: agents.randomStates.slice(),
    teams: agents.teams.slice(),
    overrides: new Map(agents.overrides),
    inboxes: mapValues(agents.inboxes, (inbox) => inbox.slice()),
    eventsSent: agents.eventsSent,
  };
}

export function takeSnapshot({ frame, project, tables }: Library, seed: number): RuntimeSnapshot {
  const { agents, blackboard } = frame;
  const inUse = [...tables].filter(([, table]) => table.inUse);
  return {
    now: frame.now,
    seed,
    documents: project.documents,
    agents: copyAgents(agents),
    graphs: agents.tables.map((table) => table?.program.call.document),
    tables: mapValues(inUse, copyTable),
    columns: mapValues(blackboard.columns, copyColumn),
    shared: mapValues(blackboard.shared, (values) => new Map(values)),
  };
}

/** The library must hold the snapshot's documents. */
export function restoreSnapshot(library: Library, snapshot: RuntimeSnapshot): void {
  const { frame } = library;
  const { agents, blackboard } = frame;
  const empty = { marks: new Uint16Array(), memory: new Float64Array(), rowCount: 0, freeRows: [] };
  for (const key of snapshot.tables.keys()) library.table(key);
  for (const [key, table] of library.tables) Object.assign(table, copyTable(snapshot.tables.get(key) ?? empty));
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

function hashAgent(frame: Frame, slot: number, { program, marks, memory }: Table, hasher: Hasher): void {
  const { agents, blackboard } = frame;
  const row = agents.rows[slot] as number;
  hasher.number(agents.randomStates[slot] as number);
  hasher.text(agents.teams[slot] as string);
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
