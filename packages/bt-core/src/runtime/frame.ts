import { nextRandom } from "../basics/random.ts";
import { Status } from "../basics/status.ts";
import { type Entity, NONE, slotOf } from "../basics/values.ts";
import { messageOf } from "../basics/words.ts";
import { ReadThroughNone } from "../expressions/bind.ts";
import type { Row } from "../machines/queries.ts";
import type { Mail, Queues } from "../nodes/context.ts";
import type { Host } from "../nodes/host.ts";
import type { Pen } from "../nodes/sketch.ts";
import { NO_ORDERS, type Order, Orders } from "../orders/orders.ts";
import { Agents } from "./agents.ts";
import { Batches } from "./batches.ts";
import { Blackboard } from "./blackboard.ts";
import type { Audience, Observer } from "./observers.ts";
import type { CompiledNode, NodePlace, Program } from "./program.ts";
import type { Note } from "./reports.ts";
import type { Table } from "./table.ts";

/** The runtime's state, with a cursor on the agent that is being ticked. Compiled nodes and expressions read it. */
export class Frame {
  now = 0;
  self: Entity = NONE;
  slot = 0;
  table: Table | undefined = undefined;
  marks: Uint16Array = new Uint16Array();
  markBase = 0;
  memory: Float64Array = new Float64Array();
  memoryBase = 0;
  /** Undefined while nobody watches. */
  watching: Audience | undefined = undefined;
  /** Who watches the agent under the cursor. */
  observer: Observer | null = null;
  /** Set while a sketch is taken. */
  penOf: ((node: CompiledNode) => Pen) | null = null;
  /** Why the node that is being ticked failed. */
  reason: string | undefined = undefined;
  /** False while a graph that decides less often is between two decisions. */
  decides = true;
  readonly agents = new Agents();
  readonly orders = new Orders();
  readonly batches: Batches = new Batches(this);
  readonly blackboard = new Blackboard();
  /** The nodes that have thrown since the last reload, by document and id. */
  readonly faulty = new Set<string>();

  constructor(
    readonly host: Host,
    readonly queues: Queues,
    private readonly onNote: (note: Note) => void,
  ) {}

  get team(): string {
    return this.agents.teams[this.slot] ?? "";
  }

  /** Points the cursor at the agent in a slot. */
  enter(slot: number, table: Table): void {
    const row = (table.rows ?? this.agents.rows)[slot] as number;
    this.slot = slot;
    this.self = this.agents.entities[slot] as number;
    // Neighbours mostly share a table, and comparing a reference is cheaper than storing one.
    if (this.table !== table) this.table = table;
    if (this.marks !== table.marks) this.marks = table.marks;
    if (this.memory !== table.memory) this.memory = table.memory;
    this.markBase = row * table.program.markCount;
    this.memoryBase = row * table.program.blankMemory.length;
  }

  /** Sets the observer for the agent under the cursor. */
  watch(): void {
    this.observer = this.observerOf(this.self);
  }

  observerOf(agent: Entity): Observer | null {
    return this.watching === undefined ? null : this.watching.of(agent);
  }

  /** The table of the agent's own graph, and that of its running order. */
  tablesOf(entity: Entity): Table[] {
    if (!this.agents.has(entity)) return [];
    return [this.agents.tables[slotOf(entity)], this.orders.tables.get(slotOf(entity))].filter(
      (table) => table !== undefined,
    );
  }

  /** The machines in an agent's own graph with its marks, unless it has none. */
  rowOf(entity: Entity): (Row & Pick<Program, "charts">) | undefined {
    const table = this.agents.has(entity) ? this.agents.tables[slotOf(entity)] : undefined;
    if (!table?.program.charts.length) return undefined;
    const { charts, markCount } = table.program;
    return { charts, marks: table.marks, markBase: (this.agents.rows[slotOf(entity)] as number) * markCount };
  }

  ordersOf(entity: Entity): readonly Order[] {
    return this.agents.has(entity) ? this.orders.at(slotOf(entity)) : NO_ORDERS;
  }

  /** Reads with the cursor on any entity, agent or not, and puts the cursor back. */
  readAs<T>(entity: Entity, read: () => T): T {
    const { self, slot } = this;
    this.self = entity;
    this.slot = this.agents.has(entity) ? slotOf(entity) : -1;
    try {
      return read();
    } finally {
      this.self = self;
      this.slot = slot;
    }
  }

  note(kind: Note["kind"], { document, node }: NodePlace, text: string): void {
    this.onNote({ kind, tick: this.now, agent: this.self, document, node, text });
  }

  /** Turns what a node threw into its failure. A real fault is reported once for the node, not on every tick. */
  caught({ place }: CompiledNode, thrown: unknown): "failure" {
    if (thrown instanceof ReadThroughNone) return this.fail(thrown.reason);
    const message = messageOf(thrown);
    if (this.penOf !== null) return Status.Failure;
    const name = JSON.stringify([place.document, place.node]);
    if (!this.faulty.has(name)) this.note("fault", place, message);
    this.faulty.add(name);
    return this.fail(`it threw: ${message}`);
  }

  readonly fail = (reason: string): "failure" => {
    this.reason = reason;
    return Status.Failure;
  };

  readonly random = (): number => nextRandom(this.agents.randomStates, this.slot);

  readonly send = (to: Entity | "team" | "everyone", name: string): void => {
    const { agents, self, team } = this;
    this.host.hear?.(name, self);
    if (typeof to === "number") {
      if (agents.has(to)) agents.post(slotOf(to), name, self, this.now + 1);
      return;
    }
    for (let slot = 0; slot < agents.slotCount; slot++) {
      if (agents.tables[slot] && (to === "everyone" || agents.teams[slot] === team))
        agents.post(slot, name, self, this.now + 1);
    }
  };

  readonly received = (name: string, after = 0): Mail | undefined => {
    const inbox = this.agents.inboxes.get(this.slot);
    return inbox?.find((mail) => mail.name === name && mail.due <= this.now && mail.serial > after);
  };
}
